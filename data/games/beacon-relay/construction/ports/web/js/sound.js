/** Each is a fading sweep: its wave, its first and last pitch, and its seconds. */
const TONES = {
  Jump: ["sine", 300, 620, 0.1],
  Land: ["sine", 130, 60, 0.06],
  Shield: ["sine", 220, 440, 0.1],
  ShieldBreak: ["sawtooth", 700, 90, 0.2],
  Parry: ["square", 1200, 1800, 0.1],
  Block: ["square", 260, 200, 0.07],
  Hurt: ["sawtooth", 320, 110, 0.14],
  Down: ["sawtooth", 400, 50, 0.35],
  Take: ["square", 440, 660, 0.07],
  Release: ["square", 440, 280, 0.07],
  Warning: ["square", 1000, 1000, 0.15],
  Cool: ["sine", 1500, 700, 0.15],
  Burst: ["sawtooth", 160, 30, 0.3],
  Deliver: ["sine", 520, 1040, 0.14],
  Ignite: ["sawtooth", 260, 780, 0.25],
  PortalOpen: ["sine", 200, 1200, 0.3],
  Shard: ["sine", 1200, 1700, 0.07],
  Flask: ["sine", 800, 1100, 0.08],
  Repair: ["sine", 500, 900, 0.14],
  Flag: ["square", 600, 900, 0.12],
  Tick: ["square", 800, 800, 0.03],
  Clear: ["square", 400, 1200, 0.3],
  Victory: ["sine", 500, 1500, 0.5],
  Defeat: ["sawtooth", 260, 60, 0.5],
  Rumble: ["sawtooth", 70, 45, 0.3],
  Boing: ["sine", 180, 800, 0.18],
  Growl: ["sawtooth", 130, 70, 0.2],
  Shot: ["square", 900, 300, 0.08],
};
const VOLUME = 0.15;

let context = null;

/**
 * No sound is due before a key is pressed, so the browser lets the context run.
 * @param {keyof TONES} name
 */
export function playSound(name) {
  context ??= new AudioContext();
  const [wave, firstPitch, lastPitch, seconds] = TONES[name];
  const [start, end] = [context.currentTime, context.currentTime + seconds];
  const oscillator = context.createOscillator();
  const fader = context.createGain();
  oscillator.gbName = name;
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(firstPitch, start);
  oscillator.frequency.linearRampToValueAtTime(lastPitch, end);
  fader.gain.setValueAtTime(VOLUME, start);
  fader.gain.linearRampToValueAtTime(0, end);
  oscillator.connect(fader).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
