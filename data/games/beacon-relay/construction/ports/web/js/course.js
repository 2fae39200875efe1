import { Ferry, Gate, Lift, Spring, Sweeper, Vent } from "./devices.js";
import { Chaser, Patrol, Turret } from "./enemies.js";
import { Checkpoint, Coolant, Island, Obstacle, Portal, Repair, Shard } from "./props.js";
import { Beacon, Cell, Zone } from "./relay.js";
import { point } from "./vector.js";

const TYPES = {
  island: Island,
  pillar: Obstacle,
  pine: Obstacle,
  snow_pine: Obstacle,
  chimney: Obstacle,
  cell: Cell,
  beacon: Beacon,
  heat: Zone,
  frost: Zone,
  patrol: Patrol,
  chaser: Chaser,
  turret: Turret,
  vent: Vent,
  sweeper: Sweeper,
  ferry: Ferry,
  lift: Lift,
  spring: Spring,
  gate: Gate,
  shard: Shard,
  coolant: Coolant,
  repair: Repair,
  checkpoint: Checkpoint,
  portal: Portal,
};

/** A level in play. */
export class Course {
  ticks = 0;

  /** @param {import("./levels.js").Level} level */
  constructor(level) {
    const counts = {};
    this.level = level;
    this.spawn = point(...level.start);
    this.things = level.things.map(([kind, spot, options]) => {
      counts[kind] = (counts[kind] ?? 0) + 1;
      return Object.assign(new TYPES[kind](kind, point(...spot)), options, { number: counts[kind] });
    });
    this.solids = this.things.filter((thing) => thing.shape);
  }

  all(type) {
    return this.things.filter((thing) => thing instanceof type);
  }

  update(game) {
    this.ticks++;
    for (const thing of [...this.things]) thing.update?.(game);
  }

  sweep() {
    this.things = this.things.filter((thing) => !thing.isGone);
  }

  openPortals() {
    for (const portal of this.all(Portal)) portal.isOpen = true;
  }
}
