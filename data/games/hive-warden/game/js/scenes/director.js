"use strict";
/* global Phaser, TICKS_PER_SECOND, TOWERS, session, speaker */
/* exported ACTIONS, DirectorScene */

const ACTIONS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  sting: ["Space"],
  thorn: ["Digit1"],
  pollen: ["Digit2"],
  honey: ["Digit3"],
  lens: ["Digit4"],
  upgrade: ["KeyE"],
  sell: ["KeyX"],
  aim: ["KeyQ"],
  call: ["KeyN"],
  start: ["Enter"],
  pause: ["KeyP", "Escape"],
  restart: ["KeyR"],
  mute: ["KeyM"],
};

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A frame may come this early and still get its tick, so that a 60 Hz screen has exactly one in each. */
const SLACK_MS = 3;
const MOST_OWED_MS = 100;

/** Draws nothing. It reads the keyboard, and steps the rules at a fixed rate. */
class DirectorScene extends Phaser.Scene {
  constructor() {
    super("director");
    this.owed = 0;
    /** @type {Set<string>} The codes of the keys that are down. */
    this.held = new Set();
    /** @type {Set<string>} Those that went down since the last tick. */
    this.fresh = new Set();
  }

  create() {
    const { keyboard } = this.input;
    keyboard.addCapture("SPACE,LEFT,RIGHT,UP,DOWN");
    keyboard.on("keydown", (event) => this.press(event));
    keyboard.on("keyup", (event) => this.held.delete(event.code));
    this.game.events.on(Phaser.Core.Events.BLUR, () => this.held.clear());
  }

  /** @param {KeyboardEvent} event */
  press({ code, repeat, ctrlKey, metaKey }) {
    if (repeat || ctrlKey || metaKey) return;
    this.held.add(code);
    this.fresh.add(code);
  }

  wasPressed(action) {
    return ACTIONS[action].some((code) => this.fresh.has(code));
  }

  isHeld(action) {
    return this.wasPressed(action) || ACTIONS[action].some((code) => this.held.has(code));
  }

  /** @returns {Orders} */
  readOrders() {
    return {
      way: { x: this.isHeld("right") - this.isHeld("left"), y: this.isHeld("down") - this.isHeld("up") },
      sting: this.isHeld("sting"),
      build: Object.keys(TOWERS).find((kind) => this.wasPressed(kind)),
      upgrade: this.wasPressed("upgrade"),
      sell: this.wasPressed("sell"),
      aim: this.wasPressed("aim"),
      call: this.wasPressed("call"),
    };
  }

  update(time, delta) {
    this.owed = Math.min(MOST_OWED_MS, this.owed + delta);
    while (this.owed >= TICK_MS - SLACK_MS) {
      this.owed -= TICK_MS;
      this.tick();
    }
  }

  tick() {
    if (this.wasPressed("mute")) speaker.isMuted = !speaker.isMuted;
    if (this.wasPressed("start")) session.confirm();
    if (this.wasPressed("restart")) session.restart();
    if (this.wasPressed("pause")) session.togglePause();
    session.step(this.readOrders());
    this.fresh.clear();
  }
}
