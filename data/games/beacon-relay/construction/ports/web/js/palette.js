/** @returns {number[]} Red, green, blue and opacity, from 0 to 1. */
const colour = (hex, opacity = 1) => [...[16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255), opacity];

export const PAINT = {
  alarm: colour(0xff4f5e),
  amber: colour(0xffd45e),
  beam: colour(0xffe9a0, 0.4),
  brass: colour(0xd9a441),
  bubble: colour(0x6ff0ff, 0.28),
  cloud: colour(0xfff1ee, 0.4),
  coral: colour(0xf2704b),
  crimson: colour(0xb92f52),
  cyan: colour(0x6ff0ff),
  fire: colour(0xff8a2b, 0.7),
  frost: colour(0x8ff4ff, 0.6),
  heat: colour(0xff5a1f, 0.5),
  ink: colour(0x2b2a45),
  ivory: colour(0xf4ead5),
  leaf: colour(0x2f8a6b),
  mint: colour(0x7dffa8),
  rock: colour(0x6f5a72),
  shadow: colour(0x15142a, 0.3),
  snow: colour(0xdfeaf7),
  steel: colour(0x66708f),
  stone: colour(0xc9b59c),
  veil: colour(0x6ff0ff, 0.75),
  violet: colour(0xd79bff),
};

function theme(turf, ...sky) {
  const [zenith, horizon, nadir] = sky.map((hex) => colour(hex).slice(0, 3));
  return { turf: colour(turf), sky: { zenith, horizon, nadir } };
}

export const THEMES = {
  dawn: theme(0x7cc46e, 0x4a6fc0, 0xffd2b0, 0x6f7fc4),
  ember: theme(0x85708c, 0x2d1f4d, 0xf08a5d, 0x4a2450),
  night: theme(0xa9c6e8, 0x0d1238, 0x5d6fb5, 0x161a4a),
};
