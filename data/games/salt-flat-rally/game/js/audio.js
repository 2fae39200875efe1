/** A wave, the seconds that each note lasts, and the notes in Hz. */
const TUNES = {
  count: ["square", 0.15, [440]],
  go: ["square", 0.4, [880]],
  gate: ["sine", 0.07, [660, 990]],
  lap: ["triangle", 0.1, [520, 660, 780]],
  pickup: ["sine", 0.05, [1050, 1320, 1570]],
  boost: ["sawtooth", 0.05, [200, 260, 340, 440]],
  jump: ["triangle", 0.06, [300, 400, 500]],
  hit: ["square", 0.07, [150, 100]],
  blast: ["sawtooth", 0.12, [90, 60, 40]],
  takedown: ["square", 0.06, [330, 250, 500]],
  hurry: ["sine", 0.1, [1400]],
  tow: ["triangle", 0.12, [240, 180]],
  wreck: ["sawtooth", 0.2, [130, 98, 73, 49]],
  finish: ["triangle", 0.14, [780, 660, 780, 1040]],
  lose: ["sine", 0.25, [290, 260, 220, 145]],
};

const TUNE_VOLUME = 0.12;
const DRONE_VOLUME = 0.025;
const IDLE_PITCH = 45;
const PITCH_PER_SPEED = 2.5;

export class Audio {
  constructor() {
    this.muted = false;
    /** @type {AudioContext | null} Browsers allow one only after a key press. */
    this.context = null;
    this.drone = null;
  }

  voice(wave, pitch, volume) {
    this.context ??= new AudioContext();
    const oscillator = this.context.createOscillator();
    const gain = this.context.createGain();
    oscillator.type = wave;
    oscillator.frequency.value = pitch;
    gain.gain.value = volume;
    oscillator.connect(gain).connect(this.context.destination);
    return { oscillator, gain };
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    if (this.muted) return;
    const [wave, beat, notes] = TUNES[name];
    const { oscillator, gain } = this.voice(wave, notes[0], TUNE_VOLUME);
    const now = this.context.currentTime;
    const end = now + beat * (notes.length + 1);
    notes.forEach((pitch, index) => oscillator.frequency.setValueAtTime(pitch, now + beat * index));
    gain.gain.setValueAtTime(TUNE_VOLUME, now);
    gain.gain.linearRampToValueAtTime(0, end);
    oscillator.start(now);
    oscillator.stop(end);
  }

  /** The engine's note rises with the speed. */
  hum(running, speed) {
    if (!running || this.muted) {
      this.drone?.stop();
      this.drone = null;
      return;
    }
    if (!this.drone) {
      this.drone = this.voice("sawtooth", IDLE_PITCH, DRONE_VOLUME).oscillator;
      this.drone.start();
    }
    this.drone.detune.value = 1200 * Math.log2(1 + (Math.abs(speed) * PITCH_PER_SPEED) / IDLE_PITCH);
  }
}
