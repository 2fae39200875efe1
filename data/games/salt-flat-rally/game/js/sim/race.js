import { Buggy, FULL_HULL } from "./buggy.js";
import { ChaseCamera } from "./camera.js";
import { FIXTURES } from "./fixtures.js";
import { TICKS_PER_SECOND, bearing, seenFrom, separate, split, touches } from "./geometry.js";
import { HAZARDS } from "./hazards.js";
import { Pickups } from "./pickups.js";
import { Progress, placeOf } from "./progress.js";
import { RIVALS } from "./rivals.js";
import { TRACKS } from "./tracks.js";

const GATE_SECONDS = 3;
const GATE_POINTS = 50;
export const LOW_SECONDS = 5;

const TOW_SECONDS = 3;
const STRAY_METRES = 40;

const WRONG_WAY_SPEED = 5;
const WRONG_WAY_TICKS = 45;
const FINAL_LAP_TICKS = 90;

const SCORING_DRIFT_TICKS = 30;
const DRIFT_POINTS = 2;
const TAKEDOWN_POINTS = 200;

const SLIPSTREAM_LENGTH = 15;
const SLIPSTREAM_HALF_WIDTH = 2;
const SLIPSTREAM_SPEED = 15;
const SLIPSTREAM_CHARGE = 0.25;

/** One race on one course. */
export class Race {
  /**
   * @param {number} number The track's, from 1.
   * @param {import("./course.js").Course} course
   * @param {{cue: (name: string, where?: object) => void, award: (points: number) => void}} host
   */
  constructor(number, course, host) {
    this.number = number;
    this.track = TRACKS[number - 1];
    this.course = course;
    this.host = host;

    this.buggy = new Buggy(course.start);
    this.camera = new ChaseCamera(this.buggy);
    this.progress = new Progress(course.gates, this.track.laps);
    this.rivals = course.spotsOf(RIVALS).map((spot) => new RIVALS[spot.kind](spot, this));
    this.hazards = course.spotsOf(HAZARDS).map((spot) => new HAZARDS[spot.kind](spot));
    this.fixtures = course.spotsOf(FIXTURES).map((spot) => ({ ...spot, ...FIXTURES[spot.kind] }));
    this.pickups = new Pickups(course);
    this.surface = course.surfaceAt(this.buggy);

    this.ticks = 0;
    this.ticksLeft = this.track.seconds * TICKS_PER_SECOND;
    this.lapTicks = 0;
    this.bestLapTicks = Infinity;
    this.finalLapTicks = 0;
    this.driftTicks = 0;
    this.wrongWayTicks = 0;
    this.repairing = false;
    this.slipstreaming = false;
  }

  get secondsLeft() {
    return this.ticksLeft / TICKS_PER_SECOND;
  }

  get place() {
    return placeOf(this.buggy, this.progress, this.rivals);
  }

  get wrongWay() {
    return this.wrongWayTicks >= WRONG_WAY_TICKS;
  }

  cue(name, where = this.buggy) {
    this.host.cue(name, where);
  }

  award(points) {
    this.host.award(points);
  }

  addSeconds(seconds) {
    this.ticksLeft = Math.max(this.ticksLeft + seconds * TICKS_PER_SECOND, 0);
  }

  /** @returns {boolean} Whether the hit landed. */
  hurt(amount) {
    if (!this.buggy.takeHit(amount)) return false;
    this.driftTicks = 0;
    this.cue("hit");
    return true;
  }

  /** @param {import("./buggy.js").Helm} helm */
  update(helm) {
    const { buggy } = this;
    const from = { x: buggy.x, z: buggy.z };
    this.ticks += 1;
    this.runClocks();
    this.drive(helm);
    this.moveRivals(() => this.bumpRivals());
    this.meetFixtures();
    this.meetHazards();
    if (!buggy.airborne) this.pickups.collect(this);
    this.slipstream();
    if (this.progress.advance(from, buggy)) this.passGate();
    this.watchDirection();
    if (helm.tow || this.course.offRoad(buggy) > STRAY_METRES) this.tow();
    this.camera.follow(buggy);
  }

  runClocks() {
    this.lapTicks += 1;
    this.ticksLeft = Math.max(this.ticksLeft - 1, 0);
    if (this.finalLapTicks > 0) this.finalLapTicks -= 1;
    const isLow = this.ticksLeft > 0 && this.secondsLeft <= LOW_SECONDS;
    if (isLow && this.ticksLeft % TICKS_PER_SECOND === 0) this.cue("hurry");
  }

  drive(helm) {
    const { buggy } = this;
    const wasBoosting = buggy.boosting;
    this.surface = this.course.surfaceAt(buggy);
    buggy.update(helm, this.surface);
    if (buggy.boosting && !wasBoosting) this.cue("boost");
    if (buggy.drifting) {
      this.driftTicks += 1;
      return;
    }
    if (this.driftTicks >= SCORING_DRIFT_TICKS) this.award(this.driftTicks * DRIFT_POINTS);
    this.driftTicks = 0;
  }

  /** @param {() => void} [collide] Runs before gates are counted, so that a push through a gate counts too. */
  moveRivals(collide) {
    const starts = this.rivals.map(({ x, z }) => ({ x, z }));
    this.rivals.forEach((rival, index) => {
      rival.update(this);
      for (const other of this.rivals.slice(0, index)) {
        if (touches(rival, other)) separate(rival, other);
      }
    });
    collide?.();
    this.rivals.forEach((rival, index) => {
      if (rival.progress.advance(starts[index], rival)) rival.onGate();
    });
  }

  bumpRivals() {
    const { buggy } = this;
    for (const rival of this.rivals) {
      if (buggy.airborne || rival.stunTicks > 0 || !touches(buggy, rival)) continue;
      separate(buggy, rival);
      if (buggy.boosting) {
        rival.stun();
        this.award(TAKEDOWN_POINTS);
        this.cue("takedown", rival);
      } else if (this.hurt(rival.hit)) {
        rival.onBump();
      }
    }
  }

  meetFixtures() {
    this.repairing = false;
    for (const fixture of this.fixtures) {
      if ((fixture.tall || !this.buggy.airborne) && touches(fixture, this.buggy)) fixture.touch(this, fixture);
    }
  }

  meetHazards() {
    for (const hazard of this.hazards) {
      hazard.update(this);
      if (!hazard.gone && !this.buggy.airborne && touches(hazard, this.buggy)) hazard.touch(this);
    }
    this.hazards = this.hazards.filter((hazard) => !hazard.gone);
  }

  slipstream() {
    const { buggy } = this;
    const shelters = (rival) => {
      const { ahead, right } = seenFrom(buggy, rival);
      return ahead > 0 && ahead < SLIPSTREAM_LENGTH && Math.abs(right) < SLIPSTREAM_HALF_WIDTH;
    };
    this.slipstreaming = buggy.speed >= SLIPSTREAM_SPEED && this.rivals.some(shelters);
    if (this.slipstreaming) buggy.addCharge(SLIPSTREAM_CHARGE);
  }

  passGate() {
    const { progress } = this;
    const endsLap = progress.next === 0;
    this.award(GATE_POINTS);
    if (endsLap) this.endLap();
    if (progress.finished) return;
    this.addSeconds(GATE_SECONDS);
    this.cue(endsLap ? "lap" : "gate");
  }

  endLap() {
    this.bestLapTicks = Math.min(this.bestLapTicks, this.lapTicks);
    this.lapTicks = 0;
    if (this.progress.finished) return;
    this.pickups.restock();
    if (this.progress.lap === this.track.laps) this.finalLapTicks = FINAL_LAP_TICKS;
  }

  watchDirection() {
    const { buggy } = this;
    const closing = split(buggy.vx, buggy.vz, bearing(buggy, this.progress.nextGate)).ahead;
    this.wrongWayTicks = closing < -WRONG_WAY_SPEED ? this.wrongWayTicks + 1 : 0;
  }

  tow() {
    this.returnToGate();
    this.addSeconds(-TOW_SECONDS);
    this.cue("tow");
  }

  sendSpare() {
    this.returnToGate();
    this.buggy.hull = FULL_HULL;
    this.buggy.charge = 0;
  }

  returnToGate() {
    this.buggy.park(this.progress.lastGate ?? this.course.start);
    this.camera = new ChaseCamera(this.buggy);
    this.driftTicks = 0;
    this.wrongWayTicks = 0;
  }
}
