import { Thing } from "./fixtures.js";
import { TICK, bearing, gap, headingTo, isClear, placeOf, stepTo, toward, turnToward, wrap } from "./flat.js";
import { Loot } from "./loot.js";
import { play } from "./sound.js";

const MAN = { spread: 90, ranges: { lit: 9, shadow: 4, crouched: 2.5 }, hearing: 1, hasHands: true };
const NOSE = { spread: 360, ranges: { lit: 3, shadow: 3, crouched: 3 }, hearing: 1.5, hasHands: false };
const BREEDS = {
  watchman: { ...MAN, chaseSpeed: 4.5, harm: 30 },
  warden: { ...MAN, chaseSpeed: 3.5, harm: 50, light: 3 },
  hound: { ...NOSE, chaseSpeed: 5.5, harm: 20 },
};
const MARKS = { patrol: "", return: "", chase: "!", down: "z" };
const [STROLL, HURRY] = [1.5, 2.5];
const TURN = 360 * TICK;
const BRUSH = 0.6;
const WAIT_TICKS = 60;

export class Guard extends Thing {
  state = "patrol";
  /** The metres walked since it last stood still. */
  walked = 0;
  #hasThief = false;
  #lead = null;
  #fallen = null;
  #way = null;
  #next = 0;
  #waitLeft = 0;
  #searchLeft = 0;
  #restLeft = 0;

  constructor(entry) {
    super(entry);
    Object.assign(this, BREEDS[this.kind]);
    this.post = { ...placeOf(this), heading: this.heading };
    this.points = [placeOf(this), ...(entry.route ?? []).map(([x, z]) => ({ x, z }))];
    this.key = entry.key ?? "";
    this.cone = this.ranges.shadow;
    this.resumePost();
    this.suspicion = entry.suspicion ?? 0;
    if (entry.down) this.state = "down";
  }

  get isCalm() {
    return this.state === "patrol" || this.state === "return";
  }

  get isDown() {
    return this.state === "down";
  }

  get mark() {
    return MARKS[this.state] ?? "?";
  }

  resumePost() {
    if (this.isDown) return;
    Object.assign(this, this.post, { state: "patrol", suspicion: 0 });
    this.#next = 1 % this.points.length;
    this.#waitLeft = this.#restLeft = 0;
    this.#way = null;
  }

  investigate(place) {
    if (["chase", "watch", "rouse", "down"].includes(this.state)) return;
    if (this.isCalm) play("Huh");
    this.#lead = placeOf(place);
    this.state = "investigate";
  }

  takeBlow(heist) {
    if (this.kind !== "watchman") {
      play("Clang");
      this.#lead = placeOf(heist.thief);
      this.#giveChase(heist);
      return;
    }
    play("Thud");
    Object.assign(this, { state: "down", suspicion: 0 });
    if (this.key) heist.things.push(new Loot({ is: "key", at: [this.x, this.z], metal: this.key }));
    this.key = "";
  }

  update(heist) {
    if (this.isDown) return;
    const from = placeOf(this);
    this.#keepWatch(heist);
    this.#act(heist);
    this.walked = gap(from, this) ? this.walked + gap(from, this) : 0;
    this.cone = toward(this.cone, this.#rangeFor(heist.thief), 25 * TICK);
  }

  #act(heist) {
    switch (this.state) {
      case "patrol":
        return this.#patrol(heist);
      case "watch":
        return this.#face(this.#lead);
      case "investigate":
        if (this.#approach(heist, this.#lead, HURRY)) this.#beginSearch();
        return;
      case "search":
        this.heading = wrap(this.heading + 120 * TICK);
        if (--this.#searchLeft <= 0) this.state = "return";
        return;
      case "return":
        if (this.#rejoin(heist)) this.state = "patrol";
        return;
      case "chase":
        return this.#pursue(heist);
      case "rouse":
        return this.#rouse(heist);
    }
  }

  #rangeFor(thief) {
    if (thief.isLit) return this.ranges.lit;
    return thief.isCrouching ? this.ranges.crouched : this.ranges.shadow;
  }

  #takesIn(place, range) {
    return gap(this, place) <= range && bearing(this, place) <= this.spread / 2;
  }

  #perceives(heist) {
    const { thief } = heist;
    const isChasing = this.state === "chase";
    if (thief.isHidden) return isChasing && this.#hasThief;
    if (gap(this, thief) <= BRUSH) return true;
    if (!(isChasing ? gap(this, thief) <= 9 : this.#takesIn(thief, this.#rangeFor(thief)))) return false;
    return this.kind === "hound" ? isClear(this, thief, heist.walls) : heist.hasLineToThief(this);
  }

  #keepWatch(heist) {
    this.#hasThief = this.#perceives(heist);
    if (this.#hasThief) {
      this.#sizeUp(heist);
    } else if (this.state !== "chase") {
      this.suspicion = toward(this.suspicion, 0, 20 * TICK);
      if (this.state === "watch") this.state = this.suspicion >= 40 ? "investigate" : "return";
      else if (this.hasHands && this.state !== "rouse") this.#lookForFallen(heist);
    }
  }

  #sizeUp(heist) {
    const { thief, alarm } = heist;
    this.#lead = placeOf(thief);
    this.suspicion += (thief.isLit ? 100 : 50) * (alarm.isRinging ? 2 : 1) * TICK;
    if (this.suspicion >= 100 || gap(this, thief) <= BRUSH) {
      this.#giveChase(heist);
      return;
    }
    if (this.isCalm) play("Huh");
    this.state = "watch";
  }

  #giveChase(heist) {
    this.suspicion = 100;
    if (this.state === "chase") return;
    this.state = "chase";
    heist.isGhost = false;
    play("Shout");
    heist.makeNoise(this, 8);
  }

  #pursue(heist) {
    if (this.#restLeft > 0) {
      this.#restLeft -= 1;
      this.#face(this.#lead);
    } else if (this.#hasThief && gap(this, this.#lead) <= 1) {
      this.#restLeft = 75;
      heist.thief.hurt(this.harm);
    } else if (this.#approach(heist, this.#lead, this.chaseSpeed) && !this.#hasThief) {
      this.#beginSearch();
    }
  }

  #beginSearch() {
    this.#searchLeft = 180;
    this.state = "search";
  }

  #lookForFallen({ guards, walls }) {
    this.#fallen = guards.find((other) => other.isDown && this.#takesIn(other, 6) && isClear(this, other, walls));
    if (this.#fallen) this.state = "rouse";
  }

  #rouse(heist) {
    const fallen = this.#fallen;
    if (fallen.isDown && gap(this, fallen) <= 1) {
      heist.trip(fallen);
      fallen.#beginSearch();
    }
    if (!fallen.isDown || this.#approach(heist, placeOf(fallen), HURRY)) this.#beginSearch();
  }

  #patrol(heist) {
    if (this.points.length === 1) this.heading = turnToward(this.heading, this.post.heading, TURN);
    else if (this.#waitLeft === 0) this.#rejoin(heist);
    else if (--this.#waitLeft === 0) this.#next = (this.#next + 1) % this.points.length;
  }

  #rejoin(heist) {
    const hasArrived = this.#approach(heist, this.points[this.#next], STROLL);
    if (hasArrived) this.#waitLeft = WAIT_TICKS;
    return hasArrived;
  }

  #face(place) {
    if (gap(this, place) > 1e-3) this.heading = turnToward(this.heading, headingTo(this, place), TURN);
  }

  /** Takes one step, and says whether the guard is now as near as it can get. */
  #approach({ paths }, goal, speed) {
    if (!this.#way || gap(this.#way.goal, goal) > 0.25) this.#way = { goal, corners: paths.find(this, goal) };
    const { corners } = this.#way;
    for (let stride = speed * TICK; corners.length; corners.shift()) {
      this.#face(corners[0]);
      stride = stepTo(this, corners[0], stride);
      if (stride === 0) return false;
    }
    this.#way = null;
    return true;
  }
}
