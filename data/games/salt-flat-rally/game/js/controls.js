export const ACTIONS = {
  throttle: ["ArrowUp", "KeyW"],
  brake: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  drift: ["Space"],
  boost: ["ShiftLeft", "ShiftRight"],
  tow: ["KeyT"],
  view: ["KeyV"],
  start: ["Enter"],
  pause: ["KeyP", "Escape"],
  restart: ["KeyR"],
  mute: ["KeyM"],
};

export class Controls {
  constructor() {
    /** @type {Set<string>} Codes of the keys that are down. */
    this.down = new Set();
    /** @type {Set<string>} Actions whose key went down since the last tick. */
    this.tapped = new Set();
    window.addEventListener("keydown", (event) => this.press(event));
    window.addEventListener("keyup", (event) => this.down.delete(event.code));
    window.addEventListener("blur", () => this.down.clear());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = Object.keys(ACTIONS).find((name) => ACTIONS[name].includes(event.code));
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.down.add(event.code);
    if (!event.repeat) this.tapped.add(action);
  }

  holds(action) {
    return ACTIONS[action].some((code) => this.down.has(code));
  }

  /** @returns {import("./sim/buggy.js").Helm} */
  get helm() {
    return {
      steer: Number(this.holds("right")) - Number(this.holds("left")),
      throttle: this.holds("throttle"),
      brake: this.holds("brake"),
      drift: this.holds("drift"),
      boost: this.holds("boost"),
      tow: this.tapped.has("tow"),
    };
  }
}
