import { Enemy } from "./enemies.js";
import { GRAVITY, VOID_HEIGHT, ball, box, cylinder, overlaps, walk } from "./physics.js";
import { Thing } from "./props.js";
import { TICK, distance, moveTo, point, raised, times } from "./vector.js";

export const FUSE_SECONDS = 12;
export const LOW_FUSE_SECONDS = 3;
const COOLANT_SECONDS = 5;
const REGROW_SECONDS = 2;
const SPRINT_RATE = 1.5;
const LOOSE_RATE = 0.75;
const CLIMATE_RATES = { heat: 2, frost: 0.5 };
const REACH = 1.5;
const HANDS_HEIGHT = 1.7;
const THROW_SPEED = 7;
const THROW_LIFT = 4;
const RING = cylinder(1.5, 0, 4);
const DELIVERY_POINTS = 100;
const POINTS_PER_FUSE_SECOND = 10;
const CHAIN_SECONDS = 6;
const MAX_CHAIN = 3;
const BONUS_SECONDS = 10;
const BLAST = { radius: 3, damage: 30, seconds: 0.3, enemyPoints: 50 };

export class Cell extends Thing {
  capsule = ball(0.3, 0.3);
  /** @type {"docked" | "carried" | "loose" | "spent" | "delivered"} */
  state = "docked";
  /** The fuse of a burning cell, or the time until a spent one is back. */
  seconds = 0;

  get isFree() {
    return this.state === "docked" || this.state === "loose";
  }

  get isBurning() {
    return this.state === "carried" || this.state === "loose";
  }

  get cues() {
    return { Core: this.isFree || this.isBurning, Spark: this.isBurning };
  }

  enter(state) {
    this.state = state;
    this.velocity = point();
    this.floor = null;
    if (state === "docked") moveTo(this, this.home);
  }

  toss(direction) {
    this.velocity = raised(times(direction, THROW_SPEED), THROW_LIFT);
  }

  update({ course }) {
    if (this.state !== "loose") return;
    this.velocity.y -= GRAVITY * TICK;
    walk(this, course.solids);
    if (this.floor) this.velocity = point();
  }
}

export class Beacon extends Thing {
  shape = cylinder(0.5, 0, 2.8);
  cellsNeeded = 1;
  charge = 0;

  get isLit() {
    return this.charge === this.cellsNeeded;
  }

  get sign() {
    return this.isLit ? "" : `${this.charge}/${this.cellsNeeded}`;
  }

  get cues() {
    return { Beam: this.isLit };
  }
}

/** Heat or frost, by its kind. */
export class Zone extends Thing {
  size = [4, 4];

  holds(cell) {
    return overlaps({ ...raised(cell, 0.3), capsule: ball(0.1, 0) }, this, box(...this.size, 0, 4));
  }
}

/** Only shows where a burst reached. */
class Blast extends Thing {
  cues = { Blast: true };
  progress = 0;

  get radius() {
    return BLAST.radius * (1 - (1 - this.progress) ** 3);
  }

  update() {
    this.progress += TICK / BLAST.seconds;
    this.isGone = this.progress >= 1;
  }
}

/** The rules of one level's cells and beacons. */
export class Relay {
  chain = 0;
  #chainLeft = 0;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.cells = game.course.all(Cell);
    this.beacons = game.course.all(Beacon);
    this.zones = game.course.all(Zone);
  }

  get carried() {
    return this.cells.find((cell) => cell.state === "carried") ?? null;
  }

  get fuse() {
    return this.carried?.seconds ?? 0;
  }

  get lit() {
    return this.beacons.filter((beacon) => beacon.isLit).length;
  }

  get isComplete() {
    return this.lit > 0 && this.lit === this.beacons.length;
  }

  /** Deliveries come first, so a cell that arrives as its fuse ends still counts. */
  update() {
    for (const beacon of this.beacons) {
      for (const cell of this.cells) {
        if (cell.isBurning && !beacon.isLit && overlaps(cell, beacon, RING)) this.deliver(cell, beacon);
      }
    }
    this.#chainLeft -= TICK;
    if (this.#chainLeft <= 0) this.chain = 0;
    for (const cell of this.cells) {
      if (cell.state === "carried") this.#hold(cell);
      if (cell.state === "loose" && cell.y < VOID_HEIGHT) this.#spend(cell);
      else if (cell.isBurning) this.#burn(cell);
      else if (cell.state === "spent") this.#regrow(cell);
    }
  }

  grabOrDrop() {
    if (this.drop()) return;
    const away = (cell) => distance(cell, this.game.courier);
    const [nearest] = this.cells.filter((cell) => cell.isFree && away(cell) < REACH).sort((a, b) => away(a) - away(b));
    if (nearest) this.take(nearest);
  }

  take(cell) {
    if (cell.state === "docked") cell.seconds = FUSE_SECONDS;
    cell.enter("carried");
    this.#hold(cell);
    this.game.play("Take");
  }

  /** @returns {Cell | null} The cell that was let go. */
  drop() {
    const cell = this.carried;
    if (!cell) return null;
    cell.enter("loose");
    this.game.play("Release");
    return cell;
  }

  deliver(cell, beacon) {
    const { game } = this;
    this.chain = Math.min(this.chain + 1, MAX_CHAIN);
    this.#chainLeft = CHAIN_SECONDS;
    game.score += (DELIVERY_POINTS + POINTS_PER_FUSE_SECOND * Math.floor(cell.seconds)) * this.chain;
    cell.enter("delivered");
    beacon.charge++;
    game.play("Deliver");
    if (!beacon.isLit) return;
    game.timeLeft += BONUS_SECONDS;
    game.play("Ignite");
    if (!this.isComplete) return;
    game.course.openPortals();
    game.play("PortalOpen");
  }

  /** @returns {boolean} False if there is no use for the flask. */
  addCoolant() {
    if (this.carried) this.#cool(this.carried);
    else if (this.game.hasSpare) return false;
    else this.game.hasSpare = true;
    return true;
  }

  /** The courier is down. The carried cell goes home, while loose ones burn on. */
  forfeit() {
    this.game.hasSpare = false;
    this.chain = 0;
    this.carried?.enter("docked");
  }

  #hold(cell) {
    moveTo(cell, raised(this.game.courier, HANDS_HEIGHT));
  }

  #burnRate(cell) {
    const climates = new Set(this.zones.filter((zone) => zone.holds(cell)).map((zone) => zone.kind));
    const carriedRate = this.game.courier.isSprinting ? SPRINT_RATE : 1;
    const rate = cell.state === "loose" ? LOOSE_RATE : carriedRate;
    return [...climates].reduce((product, climate) => product * CLIMATE_RATES[climate], rate);
  }

  #burn(cell) {
    const wasLow = cell.seconds <= LOW_FUSE_SECONDS;
    cell.seconds = Math.max(cell.seconds - this.#burnRate(cell) * TICK, 0);
    if (!wasLow && cell.seconds <= LOW_FUSE_SECONDS) this.game.play("Warning");
    if (cell.seconds > 0) return;
    if (cell.state === "carried" && this.game.hasSpare) {
      this.game.hasSpare = false;
      this.#cool(cell);
    } else {
      this.#burst(cell);
    }
  }

  #cool(cell) {
    cell.seconds = Math.min(cell.seconds + COOLANT_SECONDS, FUSE_SECONDS);
    this.game.play("Cool");
  }

  #burst(cell) {
    const { course, courier } = this.game;
    const blast = new Blast("blast", cell);
    course.things.push(blast);
    if (distance(courier, blast) < BLAST.radius) courier.vitals.report({ amount: BLAST.damage, origin: blast });
    for (const enemy of course.all(Enemy).filter((enemy) => distance(enemy, blast) < BLAST.radius)) {
      enemy.isGone = true;
      this.game.score += BLAST.enemyPoints;
    }
    this.#spend(cell);
    this.game.play("Burst");
  }

  #spend(cell) {
    this.chain = 0;
    cell.seconds = REGROW_SECONDS;
    cell.enter("spent");
  }

  #regrow(cell) {
    cell.seconds -= TICK;
    if (cell.seconds <= 0) cell.enter("docked");
  }
}
