const MUTED_KEY = "ember-crypt.muted";
const VOLUME = 0.08;
const SILENCE = 0.001;

/** @type {Record<string, {shape: OscillatorType, notes: number[], beat: number}>} Hertz, and seconds a note. */
const SOUNDS = {
  step: { shape: "triangle", notes: [110], beat: 0.05 },
  bump: { shape: "square", notes: [70], beat: 0.07 },
  push: { shape: "sawtooth", notes: [90, 80], beat: 0.08 },
  door: { shape: "square", notes: [260, 195], beat: 0.08 },
  gate: { shape: "sawtooth", notes: [150, 170, 190, 210], beat: 0.07 },
  gold: { shape: "sine", notes: [990, 1320], beat: 0.07 },
  pickup: { shape: "sine", notes: [660, 880], beat: 0.07 },
  kindle: { shape: "triangle", notes: [300, 450, 600], beat: 0.07 },
  drink: { shape: "sine", notes: [390, 330, 520], beat: 0.08 },
  fuse: { shape: "sawtooth", notes: [1200, 1400], beat: 0.04 },
  blast: { shape: "sawtooth", notes: [60, 48, 36], beat: 0.15 },
  strike: { shape: "square", notes: [330, 220], beat: 0.04 },
  slay: { shape: "square", notes: [500, 250, 125], beat: 0.06 },
  hurt: { shape: "sawtooth", notes: [180, 120], beat: 0.08 },
  charge: { shape: "triangle", notes: [740, 830], beat: 0.08 },
  slam: { shape: "square", notes: [50, 40], beat: 0.16 },
  spawn: { shape: "square", notes: [1500, 1800], beat: 0.04 },
  rankUp: { shape: "triangle", notes: [523, 659, 784, 1047], beat: 0.09 },
  stairs: { shape: "triangle", notes: [440, 370, 294, 220], beat: 0.16 },
  heartbeat: { shape: "sine", notes: [80, 64], beat: 0.12 },
  win: { shape: "sine", notes: [587, 740, 880, 1175, 880, 1175], beat: 0.18 },
  lose: { shape: "sawtooth", notes: [220, 208, 165, 110], beat: 0.28 },
};

/** @type {AudioContext | null} */
let context = null;
let muted = localStorage.getItem(MUTED_KEY) === "true";

/** @returns {boolean} */
export function isMuted() {
  return muted;
}

/** Switches sound off or on, and remembers the choice. */
export function toggleMute() {
  muted = !muted;
  localStorage.setItem(MUTED_KEY, String(muted));
}

/**
 * Plays an effect as one oscillator that steps through its notes while it fades.
 * @param {string} name
 */
export function playSound(name) {
  if (muted) {
    return;
  }
  context ??= new AudioContext();
  const { shape, notes, beat } = SOUNDS[name];
  const start = context.currentTime;
  const end = start + notes.length * beat;

  const oscillator = context.createOscillator();
  oscillator.type = shape;
  notes.forEach((pitch, index) => oscillator.frequency.setValueAtTime(pitch, start + index * beat));

  const envelope = context.createGain();
  envelope.gain.setValueAtTime(VOLUME, start);
  envelope.gain.linearRampToValueAtTime(SILENCE, end);

  oscillator.connect(envelope);
  envelope.connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
