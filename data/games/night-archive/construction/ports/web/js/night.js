import { offerBest } from "./best.js";
import { FLOORS } from "./floors.js";
import { Heist } from "./heist.js";
import { play } from "./sound.js";
import { Thief } from "./thief.js";

export const ENDINGS = ["victory", "defeat"];
const INTERLUDE_TICKS = 60;

/** One night's work: the screens, the floors in their order, and the lives. */
export class Night {
  #interlude = 0;

  constructor() {
    this.start();
    const { left, top, right, bottom } = this.heist.floor.extent;
    this.heist.focus = { x: (left + right) / 2, z: (top + bottom) / 2 };
    this.mode = "title";
  }

  get ending() {
    return ENDINGS.includes(this.mode) ? this.mode : "";
  }

  start(index = 0, floor = FLOORS[index]) {
    this.thief = new Thief();
    this.lives = 3;
    this.#open(index, floor);
  }

  update(keys) {
    if (keys.pressed.has("confirm") && (this.mode === "title" || this.ending)) this.start();
    if (keys.pressed.has("pause")) this.mode = { play: "paused", paused: "play" }[this.mode] ?? this.mode;
    if (this.mode === "play") this.#play(keys);
    else if (this.mode === "caught" && --this.#interlude === 0) this.#tryAgain();
    else if (this.mode === "clear" && --this.#interlude === 0) this.#climb();
  }

  #open(index, floor) {
    this.floorIndex = index;
    this.heist = new Heist(floor, this.thief);
    this.mode = "play";
  }

  #play(keys) {
    const { heist, thief } = this;
    heist.update(keys);
    if (thief.health <= 0) {
      this.lives -= 1;
      this.#beginInterlude("caught", "Caught");
    } else if (heist.hasEscaped) {
      thief.score += 5 * Math.floor(heist.secondsLeft) + (heist.isGhost ? 500 : 0);
      this.#beginInterlude("clear", "Climb");
    } else if (heist.secondsLeft === 0) {
      this.#end("defeat", "Defeat");
    }
  }

  #beginInterlude(mode, sound) {
    this.mode = mode;
    this.#interlude = INTERLUDE_TICKS;
    play(sound);
  }

  #tryAgain() {
    if (this.lives <= 0) {
      this.#end("defeat", "Defeat");
      return;
    }
    this.heist.hasEscaped = false;
    this.heist.regroup();
    this.mode = "play";
  }

  #climb() {
    const next = this.floorIndex + 1;
    if (next < FLOORS.length) this.#open(next, FLOORS[next]);
    else this.#end("victory", "Victory");
  }

  #end(ending, sound) {
    offerBest(this.thief.score);
    this.mode = ending;
    play(sound);
  }
}
