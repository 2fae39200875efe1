export const ACTIONS = {
  move_left: ["ArrowLeft", "KeyA"],
  move_right: ["ArrowRight", "KeyD"],
  down: ["ArrowDown", "KeyS"],
  jump: ["Space", "KeyZ"],
  swing: ["KeyX", "KeyJ"],
  dash: ["KeyC", "KeyK"],
  pause: ["Escape", "KeyP"],
  confirm: ["Enter"],
  restart: ["KeyR"],
  mute: ["KeyM"],
};

export class Keys {
  #down = new Set();
  #fresh = new Set();

  /** Returns the key's action, if it has one. */
  press(code) {
    const action = Object.keys(ACTIONS).find((name) => ACTIONS[name].includes(code));
    if (action && !this.held(action)) this.#fresh.add(action);
    this.#down.add(code);
    return action;
  }

  release(code) {
    this.#down.delete(code);
  }

  releaseAll() {
    this.#down.clear();
  }

  held(action) {
    return ACTIONS[action].some((code) => this.#down.has(code));
  }

  /** Whether the action began in this tick. */
  pressed(action) {
    return this.#fresh.has(action);
  }

  endTick() {
    this.#fresh.clear();
  }
}
