const RATE = 8000;
const LOUDNESS = 0.47;

/** Each is a fading glide between pitches. Clangour bends the wave: 0 is pure, 1 a bell, and 8 a rasp. */
const TONES = {
  Jump: { from: 280, to: 560, seconds: 0.08, clangour: 0 },
  Land: { from: 120, to: 60, seconds: 0.04, clangour: 3 },
  Swing: { from: 500, to: 180, seconds: 0.06, clangour: 8 },
  Dash: { from: 200, to: 700, seconds: 0.1, clangour: 8 },
  Refuse: { from: 140, to: 120, seconds: 0.08, clangour: 1 },
  Hit: { from: 260, to: 140, seconds: 0.06, clangour: 3 },
  Slay: { from: 420, to: 70, seconds: 0.14, clangour: 4 },
  Clang: { from: 900, to: 880, seconds: 0.12, clangour: 2 },
  Hurt: { from: 330, to: 110, seconds: 0.14, clangour: 2 },
  Death: { from: 300, to: 50, seconds: 0.35, clangour: 1 },
  Screech: { from: 1500, to: 1900, seconds: 0.08, clangour: 1 },
  Spit: { from: 180, to: 360, seconds: 0.08, clangour: 6 },
  Cog: { from: 990, to: 1480, seconds: 0.06, clangour: 0 },
  Heart: { from: 520, to: 780, seconds: 0.14, clangour: 0 },
  Hourglass: { from: 1200, to: 800, seconds: 0.14, clangour: 0 },
  Purse: { from: 660, to: 1320, seconds: 0.16, clangour: 1 },
  Lantern: { from: 390, to: 590, seconds: 0.22, clangour: 0 },
  ExtraLife: { from: 520, to: 1560, seconds: 0.25, clangour: 0 },
  Lever: { from: 200, to: 150, seconds: 0.05, clangour: 4 },
  Chime: { from: 1320, to: 1320, seconds: 0.25, clangour: 1 },
  Gate: { from: 90, to: 130, seconds: 0.15, clangour: 5 },
  Creak: { from: 160, to: 210, seconds: 0.1, clangour: 3 },
  Bellows: { from: 120, to: 620, seconds: 0.14, clangour: 2 },
  Crumble: { from: 140, to: 50, seconds: 0.18, clangour: 8 },
  Bell: { from: 330, to: 328, seconds: 0.7, clangour: 1 },
  Victory: { from: 390, to: 1170, seconds: 0.6, clangour: 1 },
  Defeat: { from: 220, to: 80, seconds: 0.5, clangour: 1 },
};

const buffers = new Map();
let context;
let muted = false;

export function toggleMute() {
  muted = !muted;
}

export function play(name) {
  if (muted) return;
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
  if (!buffers.has(name)) buffers.set(name, synthesise(TONES[name]));
  const source = context.createBufferSource();
  source.buffer = buffers.get(name);
  source.gbName = name;
  source.connect(context.destination);
  source.start();
}

function synthesise({ from, to, seconds, clangour }) {
  const buffer = context.createBuffer(1, Math.floor(seconds * RATE), RATE);
  const samples = buffer.getChannelData(0);
  let angle = 0;
  for (let index = 0; index < samples.length; index++) {
    const share = index / samples.length;
    angle += (2 * Math.PI * (from + (to - from) * share)) / RATE;
    samples[index] = Math.sin(angle + clangour * Math.sin(angle * 1.41)) * LOUDNESS * (1 - share);
  }
  return buffer;
}
