import { box, cylinder, isTouching, overlaps } from "./physics.js";
import { moveTo, point } from "./vector.js";

const SHARD_POINTS = 25;
const REPAIR_HEALTH = 40;
const CHECKPOINT_AREA = cylinder(1.2, 0, 2);
const PORTAL_AREA = box(2.4, 0.6, 0, 3);
const OBSTACLES = {
  pillar: box(1, 1, 0, 3.4),
  pine: cylinder(0.3, 0, 3),
  snow_pine: cylinder(0.3, 0, 3),
  chimney: cylinder(0.5, 0, 3),
};

/** Anything in a level. It is solid if it has a `shape`, and its `cues` say which of its signs show. */
export class Thing {
  isGone = false;
  yaw = 0;
  #wasTouched = false;

  /**
   * @param {string} kind
   * @param {import("./vector.js").Point} spot
   */
  constructor(kind, spot) {
    this.kind = kind;
    this.home = point(spot.x, spot.y, spot.z);
    moveTo(this, spot);
  }

  /** Call it on every tick. It is true on the first tick of each touch. */
  touchBegins(isTouched) {
    const begins = isTouched && !this.#wasTouched;
    this.#wasTouched = isTouched;
    return begins;
  }
}

export class Island extends Thing {
  shape = box(8, 8, -1.2, 0);

  set size([width, depth]) {
    this.shape = box(width, depth, -1.2, 0);
  }
}

export class Obstacle extends Thing {
  shape = OBSTACLES[this.kind];
}

export class Pickup extends Thing {
  update(game) {
    if (!this.touchBegins(isTouching(game.courier, this, 0.5, 0.8)) || !this.use(game)) return;
    this.isGone = true;
    game.play(this.sound);
  }
}

export class Shard extends Pickup {
  sound = "Shard";

  use(game) {
    game.score += SHARD_POINTS;
    return true;
  }
}

export class Coolant extends Pickup {
  sound = "Flask";

  use({ relay }) {
    return relay.addCoolant();
  }
}

export class Repair extends Pickup {
  sound = "Repair";

  use({ courier }) {
    return courier.vitals.offerRepair(REPAIR_HEALTH);
  }
}

export class Checkpoint extends Thing {
  cues = { Flag: false };

  update(game) {
    if (!this.touchBegins(overlaps(game.courier, this, CHECKPOINT_AREA)) || this.cues.Flag) return;
    for (const checkpoint of game.course.all(Checkpoint)) checkpoint.cues.Flag = checkpoint === this;
    game.course.spawn = this.home;
    game.play("Flag");
  }
}

export class Portal extends Thing {
  isOpen = false;

  get cues() {
    return { Veil: this.isOpen };
  }

  update(game) {
    if (this.isOpen && overlaps(game.courier, this, PORTAL_AREA)) game.clearLevel();
  }
}
