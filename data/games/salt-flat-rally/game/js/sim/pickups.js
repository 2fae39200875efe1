import { touches } from "./geometry.js";

const RADIUS = 1.2;

const EFFECTS = {
  wrench: (race) => race.buggy.repair(30),
  flask: (race) => race.buggy.addCharge(40),
  hourglass: (race) => race.addSeconds(5),
  crystal: (race) => race.award(100),
};

/** All that can be picked up on a course. */
export class Pickups {
  /** @param {import("./course.js").Course} course */
  constructor(course) {
    this.all = course.spotsOf(EFFECTS).map(({ kind, x, z }) => ({ kind, x, y: 0, z, radius: RADIUS, gone: false }));
  }

  get lying() {
    return this.all.filter((pickup) => !pickup.gone);
  }

  collect(race) {
    for (const pickup of this.lying) {
      if (!touches(pickup, race.buggy)) continue;
      pickup.gone = true;
      EFFECTS[pickup.kind](race);
      race.cue("pickup", pickup);
    }
  }

  stealCrystals(thief) {
    for (const pickup of this.lying) {
      if (pickup.kind === "crystal" && touches(pickup, thief)) pickup.gone = true;
    }
  }

  /** Crystals never come back. */
  restock() {
    for (const pickup of this.all) {
      if (pickup.kind !== "crystal") pickup.gone = false;
    }
  }
}
