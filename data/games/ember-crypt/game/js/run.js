import { playSound } from "./audio.js";
import { FLOORS, Tile } from "./floors.js";
import { burnTorch, refuel } from "./hero.js";
import { burnFuses, moveMonsters, springSpikes } from "./threats.js";
import { render } from "./view.js";
import { LOW_HEALTH, explore, loadFloor, resetRun, say, score, state, tileAt } from "./world.js";

const BEST_KEY = "ember-crypt.best";
const STAIRS_BONUS = 100;
const STAIRS_FUEL = 20;
const EMBER_BONUS = 500;
const POINTS_PER_FUEL = 2;
const DESCENT_MS = 1000;
const BANNER_MS = 2000;
const HEARTBEAT_MS = 1000;
const ENDING_GUARD_MS = 500;

let bannerTimer = 0;
let heartbeatTimer = 0;
let endingGuarded = false;

/** Shows the title screen, with the first floor behind it. */
export function showTitle() {
  state.best = Number(localStorage.getItem(BEST_KEY)) || 0;
  loadFloor(1, FLOORS[0].map);
  explore();
  refresh();
}

/** Starts a new run on the first floor. */
function startRun() {
  resetRun();
  enterFloor(1);
}

/** @param {number} floor */
function enterFloor(floor) {
  const { name, map } = FLOORS[floor - 1];
  loadFloor(floor, map);
  explore();
  state.mode = "playing";
  say(`You enter ${name}.`);
  showBanner(`Floor ${floor}: ${name}`);
  refresh();
}

/** @param {string} text */
function showBanner(text) {
  state.banner = text;
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => {
    state.banner = "";
    render();
  }, BANNER_MS);
}

/**
 * Lets the hero act and, if that took a turn, lets the crypt answer.
 * @param {() => boolean} action Returns whether it took a turn.
 */
export function takeTurn(action) {
  if (state.mode !== "playing") {
    return;
  }
  if (action()) {
    state.turn += 1;
    resolveTurn();
    explore();
  }
  refresh();
}

/** Plays out everything that follows the hero's action. */
function resolveTurn() {
  const { hero } = state;
  if (hero.hasEmber) {
    win();
    return;
  }
  if (tileAt(hero) === Tile.STAIRS) {
    descend();
    return;
  }
  for (const phase of [burnFuses, moveMonsters, springSpikes, burnTorch]) {
    phase();
    if (hero.health === 0) {
      lose();
      return;
    }
  }
}

/** Leaves the floor by its stairs. */
function descend() {
  state.mode = "descending";
  state.bonus += STAIRS_BONUS;
  playSound("stairs");
  setTimeout(() => {
    state.hero.keys = 0;
    refuel(STAIRS_FUEL);
    enterFloor(state.floor + 1);
  }, DESCENT_MS);
}

/** Ends the run with the Ember in hand. */
function win() {
  state.bonus += EMBER_BONUS + state.hero.torch * POINTS_PER_FUEL;
  say("You lift the Ember.");
  playSound("win");
  endRun("won");
}

/** Ends the run with the hero dead. */
function lose() {
  say("You fall.");
  playSound("lose");
  endRun("lost");
}

/** @param {"won" | "lost"} outcome */
function endRun(outcome) {
  state.mode = outcome;
  if (score() > state.best) {
    state.best = score();
    localStorage.setItem(BEST_KEY, String(state.best));
  }
  // A key pressed in the heat of the last fight must not dismiss the result unread.
  endingGuarded = true;
  setTimeout(() => {
    endingGuarded = false;
  }, ENDING_GUARD_MS);
}

/** Pauses play, or resumes it. */
export function togglePause() {
  if (state.mode === "playing") {
    state.mode = "paused";
  } else if (state.mode === "paused") {
    state.mode = "playing";
  }
  refresh();
}

/** Does what the button of the current screen offers. */
export function confirmScreen() {
  if (state.mode === "title") {
    startRun();
  } else if (state.mode === "paused") {
    togglePause();
  } else {
    restart();
  }
}

/** Starts over from the pause screen or an ending. */
export function restart() {
  const ended = state.mode === "won" || state.mode === "lost";
  if (state.mode === "paused" || (ended && !endingGuarded)) {
    startRun();
  }
}

/** Keeps a heartbeat going for as long as the hero is in play and close to death. */
function updateHeartbeat() {
  const pounding = state.mode === "playing" && state.hero.health <= LOW_HEALTH;
  if (!pounding) {
    clearInterval(heartbeatTimer);
    heartbeatTimer = 0;
  } else if (!heartbeatTimer) {
    heartbeatTimer = setInterval(() => playSound("heartbeat"), HEARTBEAT_MS);
  }
}

/** Brings the screen and the heartbeat up to date with the state. */
export function refresh() {
  updateHeartbeat();
  render();
}
