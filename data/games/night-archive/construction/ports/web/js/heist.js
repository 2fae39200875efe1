import { make } from "./catalogue.js";
import { Ripple } from "./fixtures.js";
import { TICK, countDown, gap, isClear, placeOf } from "./flat.js";
import { Guard } from "./guards.js";
import { Paths } from "./paths.js";
import { Alarm } from "./security.js";
import { play } from "./sound.js";

const GLIDE = 1 - Math.exp(-8 * TICK);

/** A floor in play. It carries noise, light and the alarm between all that is on it. */
export class Heist {
  isGhost = true;
  hasEscaped = false;

  constructor(floor, thief) {
    this.floor = floor;
    this.thief = Object.assign(thief, { folios: 0, keys: [] });
    this.secondsLeft = floor.seconds;
    this.things = floor.things.map(make);
    this.guards = this.all(Guard);
    this.folioCount = this.things.filter(({ kind }) => kind === "folio").length;
    this.survey();
    this.#admitThief();
  }

  all(type) {
    return this.things.filter((thing) => thing instanceof type);
  }

  survey() {
    const blocks = this.things.filter(({ solid }) => solid);
    this.solids = blocks.map(({ solid }) => solid);
    this.walls = blocks.filter(({ isLow }) => !isLow).map(({ solid }) => solid);
    this.paths = new Paths(this.floor.extent, this.solids);
  }

  regroup() {
    this.#admitThief();
    for (const guard of this.guards) guard.resumePost();
  }

  update(keys) {
    const present = [...this.things];
    this.secondsLeft = countDown(this.secondsLeft);
    this.alarm.update();
    this.thief.update(this, keys);
    for (const thing of present) thing.update(this);
    this.things = this.things.filter(({ isGone }) => !isGone);
    this.focus.x += (this.thief.x - this.focus.x) * GLIDE;
    this.focus.z += (this.thief.z - this.focus.z) * GLIDE;
  }

  isLit(place) {
    return this.things.some((thing) => thing.light && gap(thing, place) <= thing.light && isClear(thing, place, this.walls));
  }

  hasLineToThief(looker) {
    return isClear(looker, this.thief, this.thief.isCrouching ? this.solids : this.walls);
  }

  makeNoise(place, radius) {
    this.things.push(new Ripple(place, radius));
    for (const guard of this.guards) {
      const earshot = radius * guard.hearing * (isClear(place, guard, this.walls) ? 1 : 0.5);
      if (gap(guard, place) <= earshot) guard.investigate(place);
    }
  }

  trip(place) {
    if (!this.alarm.hasPower) return;
    if (!this.alarm.isRinging) {
      this.secondsLeft = Math.max(this.secondsLeft - 10, 0);
      play("Bell");
    }
    this.alarm.ringingFor = 8;
    this.isGhost = false;
    for (const guard of this.guards) if (gap(guard, place) <= 14) guard.investigate(place);
  }

  #admitThief() {
    this.alarm = new Alarm();
    this.thief.enterAt(this.floor.entrance);
    this.focus = placeOf(this.thief);
  }
}
