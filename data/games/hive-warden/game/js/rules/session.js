"use strict";
/* global MAPS, Phaser, Siege */
/* exported bus, session */

const SAVED_TICKS = 150;
const BEST_KEY = "hive-warden-best";

/** Carries what happens in the rules to the scenes and the speaker. */
const bus = new Phaser.Events.EventEmitter();

/** The best score, which lasts only as long as the page where storage is blocked. */
class Record {
  constructor() {
    try {
      this.score = Number(localStorage.getItem(BEST_KEY)) || 0;
    } catch {
      this.score = 0;
    }
  }

  offer(score) {
    if (score <= this.score) return;
    this.score = score;
    try {
      localStorage.setItem(BEST_KEY, String(score));
    } catch (error) {
      console.warn("The best score could not be saved.", error);
    }
  }
}

/** The way from the title, through the maps, to an ending. */
class Session {
  constructor() {
    /** @type {"title" | "play" | "paused" | "saved" | "won" | "lost"} */
    this.mode = "title";
    this.record = new Record();
    this.score = 0;
    this.untilNextMap = 0;
    this.load(1);
  }

  /**
   * @param {number} level Counted from 1.
   * @param {GardenMap} [map]
   */
  load(level, map = MAPS[level - 1]) {
    this.level = level;
    this.siege = new Siege(map, (points) => this.award(points));
  }

  open(level) {
    this.load(level);
    this.mode = "play";
  }

  startAfresh() {
    this.score = 0;
    this.open(1);
  }

  award(points) {
    this.score += points;
    this.record.offer(this.score);
  }

  confirm() {
    if (["title", "won", "lost"].includes(this.mode)) this.startAfresh();
  }

  togglePause() {
    if (this.mode === "play") this.mode = "paused";
    else if (this.mode === "paused") this.mode = "play";
  }

  restart() {
    if (this.mode === "paused") this.startAfresh();
  }

  /** @param {Orders} orders */
  step(orders) {
    if (this.mode === "play") this.play(orders);
    else if (this.mode === "saved") this.celebrate();
  }

  /** @param {Orders} orders */
  play(orders) {
    this.siege.update(orders);
    if (this.siege.isLost) {
      this.mode = "lost";
      bus.emit("fallen");
    } else if (this.siege.isWon) {
      this.award(this.siege.bonus);
      this.mode = "saved";
      this.untilNextMap = SAVED_TICKS;
      bus.emit("saved", this.siege.garden.hive);
    }
  }

  celebrate() {
    this.untilNextMap -= 1;
    if (this.untilNextMap > 0) return;
    if (this.level < MAPS.length) this.open(this.level + 1);
    else this.mode = "won";
  }
}

const session = new Session();
