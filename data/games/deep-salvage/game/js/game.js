"use strict";
/* global Dive, LEVELS, Renderer, TICKS_PER_SECOND, VIEW, clamp, speaker */
/* exported game */

const START_LIVES = 3;
const SPARE_SUB_SCORE = 3000;
const WRECK_TICKS = 90;
const CLEARED_TICKS = 120;
const BEST_KEY = "deep-salvage-best";

const STEP_MS = 1000 / TICKS_PER_SECOND;
/** A frame that comes this much early still gets its step, so that jitter neither drops nor doubles one. */
const JITTER_MS = 2;
const MAX_LAG_MS = 100;

const KEY_BINDINGS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  ShiftLeft: "boost",
  ShiftRight: "boost",
  Space: "fire",
  KeyE: "ping",
  Enter: "start",
  KeyP: "pause",
  Escape: "pause",
  KeyR: "restart",
  KeyM: "mute",
};

class Controls {
  constructor() {
    /** @type {Set<string>} Codes of the keys that are down. */
    this.down = new Set();
    /** @type {Set<string>} Actions whose key went down since the last step. */
    this.tapped = new Set();
    window.addEventListener("keydown", (event) => this.onKeyDown(event));
    window.addEventListener("keyup", (event) => this.down.delete(event.code));
    window.addEventListener("blur", () => this.down.clear());
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    const action = KEY_BINDINGS[event.code];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.down.add(event.code);
    if (!event.repeat) this.tapped.add(action);
  }

  /**
   * @param {string} action
   * @returns {boolean}
   */
  holds(action) {
    return this.tapped.has(action) || [...this.down].some((code) => KEY_BINDINGS[code] === action);
  }

  /** @returns {Helm} */
  readHelm() {
    return {
      x: Number(this.holds("right")) - Number(this.holds("left")),
      y: Number(this.holds("down")) - Number(this.holds("up")),
      boost: this.holds("boost"),
      fire: this.holds("fire"),
      ping: this.tapped.has("ping"),
    };
  }

  endStep() {
    this.tapped.clear();
  }
}

/** @returns {number} */
function loadBest() {
  try {
    return Number(localStorage.getItem(BEST_KEY)) || 0;
  } catch {
    return 0;
  }
}

/** @param {number} best */
function saveBest(best) {
  try {
    localStorage.setItem(BEST_KEY, String(best));
  } catch {
    // Storage can be blocked. The best score then lasts until the page closes.
  }
}

/** The screens, the score and the way from one level to the next. */
class Game {
  constructor() {
    this.controls = new Controls();
    this.best = loadBest();
    this.resetProgress();
    this.loadLevel(1);
    this.enter("title");
  }

  /** @returns {Point} The top left corner of the part of the cave that is on screen. */
  get camera() {
    const { sub, cave } = this.dive;
    return {
      x: Math.round(clamp(sub.x - VIEW.width / 2, 0, cave.width - VIEW.width)),
      y: Math.round(clamp(sub.y - VIEW.height / 2, 0, cave.height - VIEW.height)),
    };
  }

  /** @param {"title" | "play" | "paused" | "wrecked" | "cleared" | "won" | "lost"} mode */
  enter(mode) {
    this.mode = mode;
    this.modeTicks = 0;
  }

  resetProgress() {
    this.score = 0;
    this.lives = START_LIVES;
  }

  /**
   * @param {number} number Counted from 1.
   * @param {Level} [level]
   */
  loadLevel(number, level = LEVELS[number - 1]) {
    this.level = number;
    this.dive = new Dive(level, (points) => this.addScore(points));
  }

  /** @param {number} number */
  beginLevel(number) {
    this.loadLevel(number);
    this.enter("play");
    speaker.play("dive");
  }

  newGame() {
    this.resetProgress();
    this.beginLevel(1);
  }

  /** @param {number} points */
  addScore(points) {
    const before = this.score;
    this.score += points;
    if (before < SPARE_SUB_SCORE && this.score >= SPARE_SUB_SCORE) {
      this.lives += 1;
      speaker.play("spare");
    }
    if (this.score > this.best) {
      this.best = this.score;
      saveBest(this.best);
    }
  }

  step() {
    this.obeyMenuKeys();
    this.modeTicks += 1;
    if (this.mode === "play") this.play();
    else if (this.mode === "wrecked" && this.modeTicks >= WRECK_TICKS) this.leaveWreck();
    else if (this.mode === "cleared" && this.modeTicks >= CLEARED_TICKS) this.leaveLevel();
    if (this.mode !== "paused") this.dive.ageEffects();
    this.controls.endStep();
  }

  obeyMenuKeys() {
    const { tapped } = this.controls;
    if (tapped.has("mute")) speaker.toggleMute();
    switch (this.mode) {
      case "title":
      case "won":
      case "lost":
        if (tapped.has("start")) this.newGame();
        break;
      case "play":
        if (tapped.has("pause")) this.enter("paused");
        break;
      case "paused":
        if (tapped.has("pause")) this.enter("play");
        else if (tapped.has("restart")) this.newGame();
        break;
    }
  }

  play() {
    this.dive.update(this.controls.readHelm());
    if (this.dive.sub.hull <= 0) this.loseSub();
    else if (this.dive.complete) this.clearLevel();
  }

  loseSub() {
    this.lives -= 1;
    this.dive.wreckSub();
    this.enter("wrecked");
    speaker.play("wreck");
  }

  leaveWreck() {
    if (this.lives > 0) {
      this.dive.launchSpareSub();
      this.enter("play");
    } else {
      this.enter("lost");
    }
  }

  clearLevel() {
    this.addScore(this.dive.timeBonus + this.dive.hullBonus);
    this.enter("cleared");
    speaker.play("cleared");
  }

  leaveLevel() {
    if (this.level < LEVELS.length) this.beginLevel(this.level + 1);
    else this.enter("won");
  }
}

const game = new Game();
const renderer = new Renderer(document.querySelector("#screen"));
let lastFrame = null;
let lag = 0;

/** @param {number} now */
function frame(now) {
  lag = Math.min(MAX_LAG_MS, lag + (lastFrame === null ? STEP_MS : now - lastFrame));
  lastFrame = now;
  while (lag >= STEP_MS - JITTER_MS) {
    game.step();
    lag -= STEP_MS;
  }
  renderer.draw(game);
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
