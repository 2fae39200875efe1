import { Records } from "./records.js";
import { Ledger } from "./rules/ledger.js";
import { play, toggleMute } from "./sound.js";
import { FLOORS } from "./world/floors.js";
import { Level } from "./world/level.js";
import { Ringer } from "./world/ringer.js";

const CLEARED_TICKS = 60;
const PIT_DEPTH = 64;

/** Runs the game: its modes, the order of the levels, and what the ledger's decisions do to the world. */
export class Game {
  /** "title", "play", "paused", "cleared" or "ended". */
  mode = "title";
  /** "victory" or "defeat" once the run is over. */
  ending = "";
  /** Why it is over: "bells", "lives" or "time". */
  cause = "";
  floor = null;
  ticks = 0;
  records = new Records();
  ledger = new Ledger(this);
  ringer = new Ringer();
  level = new Level([], this.ringer, this.ledger);
  #clearedLeft = 0;
  #keys;

  constructor(keys) {
    this.#keys = keys;
  }

  command(action) {
    const { mode } = this;
    if (action === "mute") toggleMute();
    else if (mode === "play" && action === "pause") this.mode = "paused";
    else if (mode === "paused" && (action === "pause" || action === "confirm")) this.mode = "play";
    else if (mode === "paused" && action === "restart") this.#startRun();
    else if ((mode === "title" || mode === "ended") && action === "confirm") this.#startRun();
  }

  step() {
    this.ticks++;
    if (this.mode === "play" || this.mode === "cleared") this.level.step(this.#keys);
    if (this.mode === "play") {
      if (this.ringer.y > this.level.height + PIT_DEPTH) this.ledger.reportFall();
      this.ledger.step(this.ringer.safeSpot);
    } else if (this.mode === "cleared" && --this.#clearedLeft === 0) {
      this.#leaveLevel();
    }
    this.#keys.endTick();
  }

  openLevel(index, map = FLOORS[index].map) {
    this.floor = FLOORS[index];
    this.ending = "";
    this.ledger.beginLevel(this.floor.seconds);
    this.level = new Level(map, this.ringer, this.ledger);
    this.ringer.appearAt(this.level.start);
    this.mode = "play";
  }

  onWounded() {
    this.ringer.recoil();
    play("Hurt");
  }

  onDied() {
    this.ringer.collapse();
    play("Death");
  }

  onRespawned(lantern) {
    this.ringer.appearAt(lantern ?? this.level.start);
    this.level.restore(this.ledger.slainForGood);
    this.level.placePurse(this.ledger.purse, this.ledger.purseSpot);
  }

  onLanternLit(lantern) {
    this.level.light(lantern);
    play("Lantern");
  }

  onLifeEarned() {
    play("ExtraLife");
  }

  onCleared() {
    this.#clearedLeft = CLEARED_TICKS;
    this.ringer.controlled = false;
    this.mode = "cleared";
  }

  onLost(cause) {
    this.#endRun("defeat", cause);
  }

  #startRun() {
    this.ledger.beginRun();
    this.openLevel(0);
  }

  #leaveLevel() {
    const next = FLOORS.indexOf(this.floor) + 1;
    if (next < FLOORS.length) this.openLevel(next);
    else this.#endRun("victory", "bells");
  }

  #endRun(ending, cause) {
    this.mode = "ended";
    this.ending = ending;
    this.cause = cause;
    this.records.submit(this.ledger.score);
    play(ending === "victory" ? "Victory" : "Defeat");
  }
}
