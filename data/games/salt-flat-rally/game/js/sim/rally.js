import { layOut } from "./course.js";
import { Race } from "./race.js";
import { TRACKS } from "./tracks.js";

const START_BUGGIES = 3;
const COUNT_TICKS = 30;
const COUNT_FROM = 3;
const GO_TICKS = 30;
const LAUNCH_CHARGE = 30;
const WRECK_TICKS = 90;
const RESULT_TICKS = 150;
const POPUP_TICKS = 45;

const PLACE_POINTS = [1000, 600, 300];
const SECOND_POINTS = 10;

/** A whole game: the three races, and the screens between them. It knows nothing of the page. */
export class Rally {
  constructor(best) {
    this.best = best;
    /** @type {{name: string, x: number, z: number}[]} What happened in the latest tick, for sound and effects. */
    this.cues = [];
    this.reset();
    this.race = new Race(1, layOut(TRACKS[0]), this);
    this.enter("title");
  }

  reset() {
    this.score = 0;
    this.lives = START_BUGGIES;
    /** @type {{place: number, placePoints: number, timePoints: number}[]} */
    this.results = [];
    this.popup = null;
    this.goTicks = 0;
    this.failure = "";
  }

  /** @param {"title" | "countdown" | "race" | "paused" | "wrecked" | "finished" | "won" | "lost"} mode */
  enter(mode) {
    this.mode = mode;
    this.modeTicks = 0;
  }

  /** The number that the countdown shows. */
  get count() {
    return COUNT_FROM - Math.floor(this.modeTicks / COUNT_TICKS);
  }

  cue(name, { x, z } = this.race.buggy) {
    this.cues.push({ name, x, z });
  }

  award(points) {
    this.addScore(points);
    this.popup = { points, ticks: POPUP_TICKS };
  }

  addScore(points) {
    this.score += points;
    this.best = Math.max(this.best, this.score);
  }

  newGame() {
    this.reset();
    this.openTrack(1);
  }

  openTrack(number) {
    this.race = new Race(number, layOut(TRACKS[number - 1]), this);
    this.jumpedStart = false;
    this.enter("countdown");
    this.cue("count");
  }

  /**
   * @param {import("./buggy.js").Helm} helm
   * @param {Set<string>} tapped The actions whose key has just gone down.
   */
  update(helm, tapped) {
    this.cues = [];
    this.modeTicks += 1;
    if (this.mode !== "paused" && this.popup && --this.popup.ticks === 0) this.popup = null;
    switch (this.mode) {
      case "countdown":
        this.countDown(helm);
        break;
      case "race":
        if (tapped.has("pause")) this.enter("paused");
        else this.runRace(helm);
        break;
      case "paused":
        if (tapped.has("restart")) this.newGame();
        else if (tapped.has("pause")) this.enter("race");
        break;
      case "wrecked":
        this.race.moveRivals();
        if (this.modeTicks === WRECK_TICKS) this.leaveWreck();
        break;
      case "finished":
        if (this.modeTicks === RESULT_TICKS) this.leaveResults();
        break;
      default:
        if (tapped.has("start")) this.newGame();
    }
  }

  countDown(helm) {
    if (this.count > 1 && helm.throttle) this.jumpedStart = true;
    if (this.count > 0) {
      if (this.modeTicks % COUNT_TICKS === 0) this.cue("count");
      return;
    }
    if (helm.throttle && !this.jumpedStart) this.race.buggy.addCharge(LAUNCH_CHARGE);
    this.goTicks = GO_TICKS;
    this.enter("race");
    this.cue("go");
  }

  runRace(helm) {
    const { race } = this;
    if (this.goTicks > 0) this.goTicks -= 1;
    race.update(helm);
    if (race.progress.finished) this.finish();
    else if (race.buggy.hull === 0) this.wreck();
    else if (race.ticksLeft === 0) this.lose("OUT OF TIME");
  }

  finish() {
    const { place, secondsLeft } = this.race;
    if (place > PLACE_POINTS.length) {
      this.lose("FINISHED LAST");
      return;
    }
    const placePoints = PLACE_POINTS[place - 1];
    const timePoints = Math.floor(secondsLeft) * SECOND_POINTS;
    this.results.push({ place, placePoints, timePoints });
    this.addScore(placePoints + timePoints);
    this.enter("finished");
    this.cue("finish");
  }

  leaveResults() {
    if (this.race.number < TRACKS.length) this.openTrack(this.race.number + 1);
    else this.enter("won");
  }

  wreck() {
    this.lives -= 1;
    this.enter("wrecked");
    this.cue("wreck");
  }

  leaveWreck() {
    if (this.lives === 0) {
      this.lose("NO BUGGIES LEFT");
      return;
    }
    this.race.sendSpare();
    this.enter("race");
  }

  lose(failure) {
    this.failure = failure;
    this.enter("lost");
    this.cue("lose");
  }
}
