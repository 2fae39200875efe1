export const ACTIONS = {
  move_up: ["KeyW"],
  move_down: ["KeyS"],
  move_left: ["KeyA"],
  move_right: ["KeyD"],
  run: ["ShiftLeft", "ShiftRight"],
  crouch: ["KeyC"],
  use: ["KeyE"],
  throw: ["KeyQ"],
  takedown: ["KeyF"],
  pause: ["Escape"],
  confirm: ["Enter"],
};

const actionOf = (event) => Object.keys(ACTIONS).find((action) => ACTIONS[action].includes(event.code));

/** The actions that are held, and those that were pressed since the last tick. */
export function listen(target) {
  const keys = { held: new Set(), pressed: new Set() };
  target.addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action || event.repeat) return;
    keys.held.add(action);
    keys.pressed.add(action);
  });
  target.addEventListener("keyup", (event) => keys.held.delete(actionOf(event)));
  target.addEventListener("blur", () => keys.held.clear());
  return keys;
}
