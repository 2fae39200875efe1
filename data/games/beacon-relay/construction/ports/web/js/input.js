export const ACTIONS = {
  move_forward: ["KeyW"],
  move_back: ["KeyS"],
  move_left: ["KeyA"],
  move_right: ["KeyD"],
  jump: ["Space"],
  sprint: ["ShiftLeft", "ShiftRight"],
  grab: ["KeyE"],
  throw: ["KeyQ"],
  shield: ["KeyF"],
  look_left: ["ArrowLeft"],
  look_right: ["ArrowRight"],
  pause: ["Escape"],
  confirm: ["Enter"],
};

export class Input {
  #held = new Set();
  #pressed = new Set();

  /** @param {EventTarget} target */
  constructor(target) {
    const known = new Set(Object.values(ACTIONS).flat());
    target.addEventListener("keydown", (event) => {
      if (!known.has(event.code) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) this.#pressed.add(event.code);
      this.#held.add(event.code);
    });
    target.addEventListener("keyup", (event) => this.#held.delete(event.code));
    target.addEventListener("blur", () => this.#held.clear());
  }

  isHeld(action) {
    return ACTIONS[action].some((key) => this.#held.has(key));
  }

  wasPressed(action) {
    return ACTIONS[action].some((key) => this.#pressed.has(key));
  }

  axis(negative, positive) {
    return this.isHeld(positive) - this.isHeld(negative);
  }

  endTick() {
    this.#pressed.clear();
  }
}
