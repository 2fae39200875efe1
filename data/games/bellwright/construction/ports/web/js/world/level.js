import { Bellows, Chime, CrackedStone, Gate, Lever, Lift, Plank } from "./devices.js";
import { Bat, Beetle, Gargoyle, Sentinel } from "./foes.js";
import { TILE } from "./geometry.js";
import { Blade, Spikes, Vent } from "./hazards.js";
import { Bell, Lantern, Pickup } from "./items.js";

const LEDGE_THICKNESS = 8;
const FIXTURES = {
  o: [Pickup, "cog"],
  O: [Pickup, "great_cog"],
  "+": [Pickup, "heart"],
  t: [Pickup, "hourglass"],
  L: [Lantern, "lantern"],
  B: [Bell, "bell"],
  "^": [Spikes, "spikes"],
  "!": [Vent, "vent"],
  p: [Blade, "blade"],
  "/": [Lever, "lever"],
  "|": [Gate, "gate"],
  c: [Chime, "chime"],
  ":": [Gate, "shutter"],
  "-": [Lift, "ferry"],
  u: [Lift, "hoist"],
  "~": [Plank, "plank"],
  z: [Bellows, "bellows"],
  "%": [CrackedStone, "cracked_stone"],
};
const FOES = { b: [Beetle, "beetle"], v: [Bat, "bat"], g: [Gargoyle, "gargoyle"], s: [Sentinel, "sentinel"] };

/** A map's terrain, and everything in it. */
export class Level {
  #cells;

  constructor(map, ringer, ledger) {
    this.ringer = ringer;
    this.ledger = ledger;
    this.width = (map[0]?.length ?? 0) * TILE;
    this.height = map.length * TILE;
    this.blocks = stack(runs(map, /#+/g, TILE));
    this.boards = runs(map, /=+/g, LEDGE_THICKNESS);
    this.#cells = map.flatMap((line, row) =>
      [...line].map((mark, column) => ({ mark, x: (column + 0.5) * TILE, y: (row + 1) * TILE })),
    );
    this.start = this.#cells.find((cell) => cell.mark === "@") ?? { x: 0, y: 0 };
    this.things = [...this.#make(FIXTURES), ...this.#make(FOES)];
  }

  get stone() {
    return [...this.blocks, ...this.things.map((thing) => thing.block).filter(Boolean)];
  }

  get ledges() {
    return [...this.boards, ...this.things.map((thing) => thing.ledge).filter(Boolean)];
  }

  step(keys) {
    for (const thing of this.things) thing.sense(this);
    this.ringer.sense(this);
    for (const thing of this.things.filter((it) => !it.gone)) {
      thing.age++;
      thing.step(this);
    }
    this.ringer.step(keys, this);
    this.things = this.things.filter((thing) => !thing.gone);
  }

  /** Puts every foe back where it began, except the slain, and clears the air of embers. */
  restore(slain) {
    const kept = this.things.filter((thing) => thing.role !== "foe" && thing.kind !== "ember");
    this.things = [...kept, ...this.#make(FOES).filter((foe) => !slain.has(foe.id))];
  }

  placePurse(cogs, spot) {
    this.things = this.things.filter((thing) => thing.kind !== "purse");
    if (cogs > 0) this.things.push(new Pickup("purse", spot));
  }

  light(lantern) {
    for (const thing of this.things) if (thing.role === "lantern") thing.lit = thing === lantern;
  }

  power(kind, on) {
    for (const thing of this.things) if (thing.kind === kind) thing.powered = on;
  }

  #make(legend) {
    return this.#cells
      .filter((cell) => cell.mark in legend)
      .map((cell) => {
        const [Type, kind] = legend[cell.mark];
        return new Type(kind, cell);
      });
  }
}

/** One box for each unbroken run of a mark along a row. */
function runs(map, pattern, height) {
  return map.flatMap((line, row) =>
    [...line.matchAll(pattern)].map(({ 0: run, index }) => ({
      left: index * TILE,
      right: (index + run.length) * TILE,
      top: row * TILE,
      bottom: row * TILE + height,
    })),
  );
}

/** Joins equal runs that lie on each other into walls. */
function stack(boxes) {
  const blocks = [];
  for (const box of boxes) {
    const above = blocks.find((it) => it.left === box.left && it.right === box.right && it.bottom === box.top);
    if (above) above.bottom = box.bottom;
    else blocks.push(box);
  }
  return blocks;
}
