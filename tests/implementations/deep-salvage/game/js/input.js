export const ACTIONS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  boost: ["ShiftLeft", "ShiftRight"],
  fire: ["Space"],
  ping: ["KeyE"],
  start: ["Enter"],
  pause: ["KeyP", "Escape"],
  restart: ["KeyR"],
  mute: ["KeyM"],
};

const down = new Set();
const fresh = new Set();

export const pressed = (action) => ACTIONS[action].some((code) => fresh.has(code));
export const held = (action) => pressed(action) || ACTIONS[action].some((code) => down.has(code));
export const forgetPresses = () => fresh.clear();

window.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || !Object.values(ACTIONS).flat().includes(event.code)) return;
  event.preventDefault();
  if (!event.repeat) fresh.add(event.code);
  down.add(event.code);
});
window.addEventListener("keyup", (event) => down.delete(event.code));
window.addEventListener("blur", () => down.clear());
