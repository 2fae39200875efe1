import { PAINT } from "./palette.js";
import { FINISH } from "./renderer.js";

const { alarm, amber, beam, brass, bubble, coral, crimson, cyan, fire, ink, ivory, mint, rock, steel, stone } = PAINT;
const GLOW = { finish: FINISH.glowing };
const UPRIGHT = { pitch: Math.PI / 2 };
const SIDES = [-1, 1];

const round = (width, height = width) => [width, height, width];
const bob = (time) => 0.8 + 0.1 * Math.sin(Math.PI * time);

function tree(part, needles) {
  part("tube", rock, [0, 0.5, 0], round(0.45, 1));
  for (const tier of [0, 1, 2]) part("cone", needles, [0, 1.5 + 0.75 * tier, 0], round(2.1 - 0.5 * tier, 1.5));
}

function deck(part, trim) {
  part("box", steel, [0, -0.2, 0], [2.98, 0.4, 2.98]);
  part("box", trim, [0, 0, 0], [1.6, 0.04, 1.6]);
  part("spike", cyan, [0, -0.8, 0], round(1, 0.8), GLOW);
}

function zone(part, { kind, size: [width, depth] }) {
  part("box", PAINT[kind], [0, 0.01, 0], [width, 0.02, depth], GLOW);
}

function halo(part, { cues }) {
  if (cues.Halo) part("ring", amber, [0, 1.6, 0], round(0.9, 0.1), GLOW);
}

/**
 * How each kind of thing looks. `part(mesh, colour, place, size, options)` draws in the thing's own frame, in which it
 * looks towards -z. The options are `yaw`, `pitch`, `finish`, and `drop`, which hangs the part below its pivot.
 * @type {Record<string, (part: Function, thing: object, time: number, theme: object) => void>}
 */
export const MODELS = {
  courier(part, { cues, limbs }) {
    if (cues.Bubble) part("ball", bubble, [0, 0.85, 0], round(2.1), GLOW);
    if (!cues.Figure) return;
    part("taper", coral, [0, 0.82, 0], round(0.76, 0.7));
    part("tube", amber, [0, 1.16, 0], round(0.56, 0.1));
    part("ball", ivory, [0, 1.4, 0], round(0.52));
    part("box", ink, [0, 1.42, -0.2], [0.34, 0.14, 0.14]);
    part("box", steel, [0, 0.88, 0.32], [0.42, 0.46, 0.22]);
    part("box", cyan, [0, 0.95, 0.44], [0.22, 0.08, 0.02], GLOW);
    SIDES.forEach((side, index) => {
      part("box", ink, [0.15 * side, 0.52, 0], [0.2, 0.52, 0.22], { pitch: limbs[2 * index], drop: 0.26 });
      part("box", ivory, [0.38 * side, 1.08, 0], [0.14, 0.56, 0.16], { pitch: limbs[2 * index + 1], drop: 0.28 });
    });
  },
  island(part, { shape }, time, { turf }) {
    const [width, depth] = [2 * shape.halfX, 2 * shape.halfZ];
    const keel = Math.min(width, depth, 14) / 2;
    part("box", turf, [0, -0.15, 0], [width, 0.3, depth], { finish: FINISH.tiled });
    part("box", stone, [0, -0.75, 0], [width - 0.2, 0.9, depth - 0.2]);
    part("keel", rock, [0, -1.2 - keel / 2, 0], [width - 0.6, keel, depth - 0.6]);
  },
  pillar(part) {
    part("box", stone, [0, 1.6, 0], [1, 3.2, 1]);
    part("box", ivory, [0, 3.28, 0], [1.2, 0.24, 1.2]);
  },
  pine: (part) => tree(part, PAINT.leaf),
  snow_pine: (part) => tree(part, PAINT.snow),
  chimney(part, _, time) {
    part("taper", rock, [0, 1.5, 0], round(1.2, 3));
    part("tube", brass, [0, 2.7, 0], round(0.95, 0.25));
    part("cone", fire, [0, 3.35, 0], round(0.55, 0.8 + 0.15 * Math.sin(9 * time)), GLOW);
  },
  cell(part, { cues }, time) {
    if (!cues.Core) return;
    part("tube", amber, [0, 0.4, 0], round(0.46, 0.42), { ...GLOW, yaw: 2 * time });
    part("spike", ink, [0, 0.1, 0], round(0.6, 0.2));
    part("cone", ink, [0, 0.72, 0], round(0.6, 0.24));
    part("tube", ivory, [0, 0.9, 0], round(0.05, 0.22));
    if (cues.Spark) part("gem", alarm, [0, 1.08, 0], round(0.28 + 0.07 * Math.sin(25 * time)), GLOW);
  },
  cradle(part) {
    part("tube", steel, [0, 0.03, 0], round(1.3, 0.06));
    part("ring", brass, [0, 0.08, 0], round(1.1, 0.16));
  },
  beacon(part, { cues }, time) {
    part("ring", amber, [0, 0.02, 0], round(3.2, 0.05), GLOW);
    part("tube", stone, [0, 0.15, 0], round(1.3, 0.3));
    part("taper", ivory, [0, 1.4, 0], round(1, 2.4));
    part("tube", coral, [0, 1.4, 0], round(0.86, 0.4));
    part("spike", brass, [0, 2.6, 0], round(1.3, 0.5));
    if (!cues.Beam) return;
    part("gem", amber, [0, 3.35, 0], round(0.8, 1), { ...GLOW, yaw: 2 * time });
    part("tube", beam, [0, 15, 0], round(0.7, 24), GLOW);
  },
  heat: zone,
  frost: zone,
  blast: (part, { radius }) => part("ball", fire, [0, 0, 0], round(2 * radius), GLOW),
  patrol(part, patrol, time) {
    part("ball", crimson, [0, 0.75, 0], round(1, 0.8));
    part("box", amber, [0, 0.85, -0.44], [0.4, 0.12, 0.12], GLOW);
    for (const turn of [0, Math.PI / 2]) part("box", steel, [0, 0.66, 0], [1.5, 0.05, 0.18], { yaw: 9 * time + turn });
    halo(part, patrol);
  },
  chaser(part, chaser, time) {
    const isAsleep = chaser.mood === "asleep";
    const y = isAsleep ? 0.5 : 0.7 + 0.06 * Math.sin(14 * time);
    part("ball", ink, [0, y, 0], [1, 0.9, 1.2]);
    part("cone", crimson, [0, y, 0.75], round(0.4, 0.6), UPRIGHT);
    for (const side of SIDES) {
      part("cone", ivory, [0.28 * side, y + 0.55, -0.1], round(0.22, 0.5));
      part("box", alarm, [0.2 * side, y + 0.1, -0.52], [0.18, isAsleep ? 0.03 : 0.16, 0.1], GLOW);
    }
    halo(part, chaser);
  },
  turret(part, turret) {
    part("taper", steel, [0, 0.3, 0], round(1.1, 0.6));
    part("ball", crimson, [0, 0.9, 0], round(0.85));
    part("tube", ink, [0, 0.9, -0.5], round(0.28, 0.7), UPRIGHT);
    part("ball", alarm, [0, 0.9, -0.88], round(0.12 + (0.3 * turret.charge) / turret.chargeTicks), GLOW);
    halo(part, turret);
  },
  bolt: (part) => part("ball", alarm, [0, 0, 0], round(0.4), GLOW),
  vent(part, { cues }, time) {
    part("tube", ink, [0, 0.04, 0], round(1.6, 0.08));
    part("ring", coral, [0, 0.08, 0], round(1, 0.08), GLOW);
    if (!cues.Flame) return;
    part("cone", amber, [0, 0.7, 0], round(0.6, 1.3), GLOW);
    part("cone", fire, [0, 1.3, 0], round(1.4, 2.5), { ...GLOW, yaw: 8 * time });
  },
  sweeper(part) {
    part("tube", steel, [0, 0.6, 0], round(0.8, 1.2));
    part("ball", alarm, [0, 1.25, 0], round(0.45), GLOW);
    for (let band = 0; band < 6; band++) {
      part("box", band % 2 ? crimson : amber, [0.25 + band / 2, 0.35, 0], [0.5, 0.3, 0.3]);
    }
  },
  ferry: (part) => deck(part, brass),
  lift: (part) => deck(part, mint),
  spring(part, { stretch }) {
    part("tube", ink, [0, 0.05, 0], round(1.5, 0.1));
    part("tube", steel, [0, 0.1 + stretch / 2, 0], round(0.5, 0.2 + stretch));
    part("tube", mint, [0, 0.24 + stretch, 0], round(1.3, 0.12));
  },
  gate(part) {
    for (const y of [0.4, 2.85]) part("box", brass, [0, y, 0], [4, 0.3, 0.4]);
    for (let bar = -3; bar <= 3; bar++) part("box", steel, [0.55 * bar, 1.45, 0], [0.14, 2.9, 0.14]);
  },
  shard: (part, _, time) => part("gem", PAINT.violet, [0, bob(time), 0], round(0.65, 0.85), { yaw: 2 * time }),
  coolant(part, _, time) {
    part("ball", cyan, [0, bob(time), 0], round(0.55), GLOW);
    part("tube", ivory, [0, bob(time) + 0.33, 0], round(0.2, 0.26));
  },
  repair(part, _, time) {
    const spin = { yaw: 2 * time };
    part("box", ivory, [0, bob(time), 0], [0.6, 0.5, 0.3], spin);
    part("box", alarm, [0, bob(time), 0], [0.38, 0.12, 0.34], spin);
    part("box", alarm, [0, bob(time), 0], [0.12, 0.38, 0.34], spin);
  },
  checkpoint(part, { cues }) {
    part("ring", cues.Flag ? mint : ivory, [0, 0.02, 0], round(2.2, 0.05));
    part("tube", ivory, [1, 1.2, 0], round(0.1, 2.4));
    if (cues.Flag) part("box", mint, [1.42, 2.05, 0], [0.8, 0.5, 0.04], GLOW);
  },
  portal(part, { cues }) {
    part("box", stone, [0, 0.05, 0], [3.2, 0.1, 1.2]);
    part("ring", ivory, [0, 1.5, 0], round(3.1, 0.5), UPRIGHT);
    part("gem", cues.Veil ? cyan : steel, [0, 3.3, 0], round(0.5, 0.7));
    if (cues.Veil) part("disc", PAINT.veil, [0, 1.5, 0], round(2.8, 0.06), { ...UPRIGHT, ...GLOW });
  },
};
