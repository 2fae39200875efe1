const SOUNDS = {
  dive: ["triangle", 330, 660, 0.4],
  fire: ["sawtooth", 220, 90, 0.2],
  click: ["square", 110, 100, 0.04],
  ping: ["sine", 1320, 1250, 0.7],
  salvage: ["sine", 660, 990, 0.15],
  supply: ["triangle", 520, 780, 0.15],
  deliver: ["sine", 880, 1320, 0.2],
  hit: ["square", 160, 60, 0.2],
  alarm: ["square", 740, 700, 0.15],
  arm: ["square", 1200, 1250, 0.08],
  blast: ["sawtooth", 80, 30, 0.5],
  kill: ["triangle", 400, 120, 0.25],
  wreck: ["sawtooth", 140, 35, 0.9],
  extra: ["sine", 1040, 1560, 0.5],
  clear: ["triangle", 590, 1180, 0.7],
};

export const speaker = { muted: false, context: null };

export function play(name) {
  if (speaker.muted || !window.AudioContext) return;
  const context = (speaker.context ??= new window.AudioContext());
  if (context.state === "suspended") context.resume();
  const [wave, from, to, length] = SOUNDS[name];
  const now = context.currentTime;
  const oscillator = context.createOscillator();
  const volume = context.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(from, now);
  oscillator.frequency.exponentialRampToValueAtTime(to, now + length);
  volume.gain.setValueAtTime(0.1, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + length);
  oscillator.connect(volume);
  volume.connect(context.destination);
  oscillator.start(now);
  oscillator.stop(now + length);
}
