import { Camera } from "./camera.js";
import { Courier } from "./courier.js";
import { Course } from "./course.js";
import { LEVELS } from "./levels.js";
import { BestScore } from "./record.js";
import { Relay } from "./relay.js";
import { TICK } from "./vector.js";
import { STARTING_LIVES } from "./vitals.js";

export const ENDINGS = ["victory", "defeat"];
const DOWN_TICKS = 45;
const CLEAR_TICKS = 60;
const COUNTDOWN_SECONDS = 10;
const POINTS_PER_SECOND_LEFT = 5;

/** The flow of a game: screens, levels, lives, the clock and the score. */
export class Game {
  record = new BestScore();
  camera = new Camera();
  courier = new Courier(this);
  /** The names of the sounds that are due. */
  sounds = [];
  #waitTicks = 0;

  constructor() {
    this.begin();
    /** @type {"title" | "play" | "paused" | "down" | "clear" | "victory" | "defeat"} */
    this.mode = "title";
  }

  get ending() {
    return ENDINGS.includes(this.mode) ? this.mode : "";
  }

  play(sound) {
    this.sounds.push(sound);
  }

  begin(index = 0, level = LEVELS[index]) {
    this.score = 0;
    this.hasSpare = false;
    this.courier.vitals.lives = STARTING_LIVES;
    this.#open(index, level);
  }

  /** @param {import("./input.js").Input} input */
  update(input) {
    this.#answerMenuKeys(input);
    if (this.mode === "play") this.#updateWorld(input);
    if (this.mode === "play") this.#runClock();
    else if (this.mode === "down" && --this.#waitTicks <= 0) this.#respawn();
    else if (this.mode === "clear" && --this.#waitTicks <= 0) this.#advance();
  }

  loseLife() {
    this.relay.forfeit();
    this.#wait("down", DOWN_TICKS);
    this.play("Down");
  }

  clearLevel() {
    this.score += POINTS_PER_SECOND_LEFT * Math.floor(this.timeLeft);
    this.#wait("clear", CLEAR_TICKS);
    this.play("Clear");
  }

  #answerMenuKeys(input) {
    if (input.wasPressed("confirm") && (this.mode === "title" || this.ending)) this.begin();
    else if (input.wasPressed("pause")) this.mode = { play: "paused", paused: "play" }[this.mode] ?? this.mode;
  }

  #updateWorld(input) {
    this.course.update(this);
    if (this.mode === "play") this.courier.update(input);
    if (this.mode === "play") this.relay.update();
    this.camera.follow(this.courier, input);
    this.course.sweep();
  }

  #runClock() {
    const shown = Math.ceil(this.timeLeft);
    this.timeLeft = Math.max(this.timeLeft - TICK, 0);
    const seconds = Math.ceil(this.timeLeft);
    if (seconds === 0) this.#end("defeat");
    else if (seconds < shown && seconds <= COUNTDOWN_SECONDS) this.play("Tick");
  }

  #open(index, level) {
    this.levelIndex = index;
    this.course = new Course(level);
    this.relay = new Relay(this);
    this.timeLeft = level.seconds;
    this.courier.vitals.refresh();
    this.courier.placeAt(this.course.spawn);
    this.mode = "play";
  }

  #wait(mode, ticks) {
    this.mode = mode;
    this.#waitTicks = ticks;
  }

  #respawn() {
    if (this.courier.vitals.lives <= 0) return this.#end("defeat");
    this.courier.vitals.revive();
    this.courier.placeAt(this.course.spawn);
    this.mode = "play";
  }

  #advance() {
    const next = this.levelIndex + 1;
    if (next < LEVELS.length) this.#open(next, LEVELS[next]);
    else this.#end("victory");
  }

  #end(ending) {
    this.record.submit(this.score);
    this.mode = ending;
    this.play(ending === "victory" ? "Victory" : "Defeat");
  }
}
