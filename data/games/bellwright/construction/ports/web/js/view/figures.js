import { BELLOWS, CHIME, CRACKED_STONE, GATE, LEVER, LIFT, PLANK, SHUTTER } from "../art/devices.js";
import { BAT, BEETLE, GARGOYLE, SENTINEL, SPARKS } from "../art/foes.js";
import { EMBER, PENDULUM, SPIKES, VENT } from "../art/hazards.js";
import { BELL, COG, GREAT_COG, HEART, HOURGLASS, LANTERN, PURSE } from "../art/items.js";
import { RINGER } from "../art/ringer.js";
import { draw } from "../art/shapes.js";
import { COMBO } from "../rules/hammer.js";
import { SPARK_TICKS } from "../world/foes.js";

const DEGREE = Math.PI / 180;
const FLASH = "#ffe6d5";
const FLICKER_TICKS = 8;
/** Degrees by pose: the body's lean, and how far the legs are apart. */
const STANCES = {
  run: [8, 0],
  jump: [-4, 35],
  fall: [4, 18],
  slide: [-10, 25],
  dash: [28, 55],
  hurt: [-25, 30],
  toll: [10, 25],
  fallen: [-90, 10],
};
/** The hammer's angle from upright in degrees, by phase. */
const SWINGS = {
  tap: { windup: -70, strike: 90, recover: 105 },
  backhand: { windup: 150, strike: 70, recover: 30 },
  toll: { windup: -110, strike: 95, recover: 110 },
  plunge: { windup: 0, strike: 175, recover: 115 },
};
const SHOULDERED = -50;

/** The value at a share of the way through evenly spaced keyframes. */
function tween(frames, share) {
  const at = Math.min(share, 1) * (frames.length - 1);
  const index = Math.min(Math.floor(at), frames.length - 2);
  return frames[index] + (frames[index + 1] - frames[index]) * (at - index);
}

const swaying = (from, to, age, period) => tween([from, to, from], (age % period) / period);
const spinning = ({ age }) => ({ art: { turn: age * 2 * DEGREE } });
const bobbing = ({ age }) => ({ art: { y: swaying(-14, -19, age, 72) } });
const barred = ({ lowered }) => ({ bars: { scaleY: lowered } });
const wheeled = ({ age }) => ({ wheel: { turn: age * 3 * DEGREE } });

function flapping({ roosting, age }) {
  if (roosting) return { wings: { scaleX: 0.5, scaleY: 1.2 } };
  return { wings: { scaleX: swaying(1, 0.9, age, 18), scaleY: swaying(1, -0.8, age, 18) } };
}

function bursting({ age }) {
  const scale = tween([0.6, 2.2], age / SPARK_TICKS);
  return { burst: { scaleX: scale, scaleY: scale, alpha: 1 - age / SPARK_TICKS } };
}

/** By kind: the sprite, and the poses of its parts. */
const FIGURES = {
  cog: [COG, spinning],
  great_cog: [GREAT_COG, spinning],
  heart: [HEART, bobbing],
  hourglass: [HOURGLASS, bobbing],
  purse: [PURSE, bobbing],
  lantern: [LANTERN, ({ lit }) => ({ flame: { hidden: !lit } })],
  bell: [BELL, (it) => ({ swing: { turn: tween([0, -0.45, 0.35, -0.25, 0.12, 0], (it.age - it.rungAt) / 60) } })],
  spikes: [SPIKES],
  vent: [VENT, ({ armed, sputtering }) => ({ steam: { hidden: !armed }, wisp: { hidden: !sputtering } })],
  blade: [PENDULUM, ({ angle }) => ({ arm: { y: 0, turn: angle } })],
  ember: [EMBER],
  lever: [LEVER, ({ active }) => ({ handle: { turn: (active ? 35 : -35) * DEGREE } })],
  chime: [CHIME, ({ active }) => ({ handle: { turn: active ? 30 * DEGREE : 0 } })],
  gate: [GATE, barred],
  shutter: [SHUTTER, barred],
  ferry: [LIFT, wheeled],
  hoist: [LIFT, wheeled],
  plank: [PLANK, ({ active, ticksLeft }) => ({ art: active ? { alpha: 0.15 } : { x: Math.sin(ticksLeft * 2) * 1.5 } })],
  bellows: [BELLOWS, ({ filled }) => ({ art: { scaleY: tween([0.4, 1], filled) } })],
  cracked_stone: [CRACKED_STONE],
  beetle: [BEETLE, ({ age }) => ({ key: { scaleX: swaying(1, 0.1, age, 30) }, legs: { x: swaying(-1, 1, age, 30) } })],
  bat: [BAT, flapping],
  gargoyle: [GARGOYLE, ({ glowing }) => ({ glow: { hidden: !glowing } })],
  sentinel: [SENTINEL],
  sparks: [SPARKS, bursting],
};

export function drawThing(pen, thing) {
  const [sprite, posesOf] = FIGURES[thing.kind];
  const { x, y } = thing.pivot ?? thing;
  const pose = { x, y, scaleX: thing.facing };
  const poses = posesOf?.(thing);
  draw(pen, sprite, pose, poses);
  if (thing.role === "foe" && !thing.armed) draw(pen, sprite, { ...pose, alpha: 0.6 }, poses, FLASH);
}

export function drawRinger(pen, { x, y, facing, pose, strides, hammer }, grace) {
  const [lean, spread] = STANCES[pose] ?? [0, 0];
  const leg = Math.sin(strides * 0.3) * 0.8 - spread * DEGREE;
  const alpha = grace % FLICKER_TICKS >= FLICKER_TICKS / 2 ? 0.35 : 1;
  const poses = {
    streak: { hidden: pose !== "dash" },
    arc: { hidden: hammer.phase !== "strike" || !COMBO.includes(pose) },
    body: { turn: lean * DEGREE },
    frontLeg: { turn: leg },
    backLeg: { turn: -leg },
    arm: { turn: (SWINGS[pose]?.[hammer.phase] ?? SHOULDERED) * DEGREE },
  };
  draw(pen, RINGER, { x, y, scaleX: facing, alpha }, poses);
}
