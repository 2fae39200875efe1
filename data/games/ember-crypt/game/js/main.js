import { toggleMute } from "./audio.js";
import { advance, drinkPotion, dropBomb } from "./hero.js";
import { confirmScreen, refresh, restart, showTitle, takeTurn, togglePause } from "./run.js";
import { stage } from "./stage.js";
import { DIRECTIONS, beside, samePlace, score, state } from "./world.js";

const COMMANDS = {
  up: () => takeTurn(() => advance("up")),
  right: () => takeTurn(() => advance("right")),
  down: () => takeTurn(() => advance("down")),
  left: () => takeTurn(() => advance("left")),
  wait: () => takeTurn(() => true),
  drink: () => takeTurn(drinkPotion),
  bomb: () => takeTurn(dropBomb),
  pause: togglePause,
  confirm: confirmScreen,
  restart,
  mute: () => {
    toggleMute();
    refresh();
  },
};

const KEY_BINDINGS = {
  ArrowUp: COMMANDS.up,
  ArrowRight: COMMANDS.right,
  ArrowDown: COMMANDS.down,
  ArrowLeft: COMMANDS.left,
  KeyW: COMMANDS.up,
  KeyD: COMMANDS.right,
  KeyS: COMMANDS.down,
  KeyA: COMMANDS.left,
  Space: COMMANDS.wait,
  KeyQ: COMMANDS.drink,
  KeyB: COMMANDS.bomb,
  KeyP: COMMANDS.pause,
  Escape: COMMANDS.pause,
  Enter: COMMANDS.confirm,
  KeyR: COMMANDS.restart,
  KeyM: COMMANDS.mute,
};

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const command = KEY_BINDINGS[event.code];
  if (!command || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  event.preventDefault();
  if (!event.repeat) {
    command();
  }
}

/**
 * A click beside the hero acts in that direction, and a click on the hero waits.
 * @param {MouseEvent} event
 */
function onBoardClick(event) {
  const cell = event.target.closest(".cell");
  if (!cell) {
    return;
  }
  const clicked = { x: Number(cell.dataset.x), y: Number(cell.dataset.y) };
  const heading = Object.keys(DIRECTIONS).find((name) => samePlace(beside(state.hero, DIRECTIONS[name]), clicked));
  if (heading) {
    COMMANDS[heading]();
  } else if (samePlace(state.hero, clicked)) {
    COMMANDS.wait();
  }
}

document.addEventListener("keydown", onKeyDown);
document.getElementById("cells").addEventListener("click", onBoardClick);
for (const button of document.querySelectorAll("button[data-command]")) {
  button.addEventListener("click", () => {
    button.blur();
    COMMANDS[button.dataset.command]();
  });
}

window.game = { state, score, stage };
showTitle();
