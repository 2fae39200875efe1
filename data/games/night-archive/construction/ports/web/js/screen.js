import { savedBest } from "./best.js";

const [GOLD, PAPER, LILAC] = ["#f0c060", "#efe6d2", "#c9b8ff"];
const CONTROLS = ["W A S D  move      Shift  run      C  crouch", "E  use      Q  throw a coin      F  take down from behind"];
/** Each readout's x, y, alignment and colour. */
const LAYOUT = {
  title: [16, 27, "left", GOLD],
  folios: [240, 27, "left", PAPER],
  clock: [480, 27, "center", PAPER],
  lives: [770, 27, "right", PAPER],
  score: [944, 27, "right", GOLD],
  warning: [480, 72, "center", "#ff6a58"],
  prompt: [480, 482, "center", GOLD],
  exposure: [505, 527, "center", LILAC],
  keys: [830, 527, "right", GOLD],
  coins: [944, 527, "right", PAPER],
};

function warningOf({ isRinging, ringingFor, hasPower, blackoutFor }) {
  if (isRinging) return `ALARM ${Math.ceil(ringingFor)}`;
  return hasPower ? "" : `POWER OFF ${Math.ceil(blackoutFor)}`;
}

export function readoutsOf({ heist, thief, lives }) {
  const seconds = Math.ceil(heist.secondsLeft);
  const verb = thief.usable(heist)?.verb(heist);
  const exposure = thief.isLit ? "IN LIGHT" : "IN SHADOW";
  return {
    title: heist.floor.title,
    folios: `FOLIOS ${thief.folios}/${heist.folioCount}`,
    clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    lives: `LIVES ${lives}`,
    score: `SCORE ${thief.score}`,
    warning: warningOf(heist.alarm),
    prompt: verb ? `E: ${verb}` : "",
    exposure: thief.isHidden ? "HIDDEN" : exposure,
    keys: thief.keys.map((metal) => `${metal.toUpperCase()} KEY`).join("  "),
    coins: `COINS ${thief.coins}`,
  };
}

export const barsOf = ({ heist, thief }) => [thief.health, Math.max(0, ...heist.guards.map((guard) => guard.suspicion))];

/** The card's lines, with the heading first. There are none during play. */
export function cardOf({ mode, heist, thief, lives }) {
  const ending = (heading) => [heading, `SCORE ${thief.score}      BEST ${savedBest()}`, "Press Enter for another night"];
  switch (mode) {
    case "title":
      return ["NIGHT ARCHIVE", ...CONTROLS, `BEST ${savedBest()}`, "Press Enter to break in"];
    case "paused":
      return ["PAUSED", ...CONTROLS, "Press Escape to go on"];
    case "caught":
      return ["CAUGHT", "They drag you back to the door."];
    case "clear":
      return ["FLOOR CLEARED", heist.isGhost ? "GHOST BONUS" : "You slip up the stairs."];
    case "victory":
      return ending("CLEAN GETAWAY");
    case "defeat":
      return ending(lives > 0 ? "DAWN BREAKS" : "LOCKED UP");
    default:
      return [];
  }
}

function write(pen, text, size, [x, y, align, colour]) {
  Object.assign(pen, { font: `bold ${size}px sans-serif`, textAlign: align, fillStyle: colour });
  if (text) pen.fillText(text, x, y);
}

function fill(pen, colour, ...rectangle) {
  pen.fillStyle = colour;
  pen.fillRect(...rectangle);
}

function plate(pen, x, y, width, height) {
  fill(pen, "#14121fe6", x, y, width, height);
  for (const edge of [y, y + height - 2]) fill(pen, "#a8823c", x, edge, width, 2);
}

function bar(pen, caption, x, colour, value) {
  write(pen, caption, 12, [x - 8, 525, "right", PAPER]);
  fill(pen, "#3a3552", x, 515, 120, 12);
  fill(pen, colour, x, 515, 1.2 * value, 12);
}

export function drawScreen(pen, night) {
  if (night.mode !== "title") {
    const [health, suspicion] = barsOf(night);
    fill(pen, `rgba(255, 32, 16, ${0.16 * (night.heist.alarm.ringingFor % 1)})`, 0, 0, 960, 540);
    plate(pen, 0, -2, 960, 42);
    plate(pen, 0, 500, 960, 42);
    for (const [name, text] of Object.entries(readoutsOf(night))) write(pen, text, 17, LAYOUT[name]);
    bar(pen, "HEALTH", 78, "#e0506a", health);
    bar(pen, "SUSPICION", 298, GOLD, suspicion);
  }
  const [heading, ...lines] = cardOf(night);
  if (!heading) return;
  const top = 210 - 18 * lines.length;
  plate(pen, 190, top, 580, 120 + 36 * lines.length);
  write(pen, heading, 46, [480, top + 70, "center", GOLD]);
  lines.forEach((line, index) => write(pen, line, 17, [480, top + 120 + 36 * index, "center", PAPER]));
}
