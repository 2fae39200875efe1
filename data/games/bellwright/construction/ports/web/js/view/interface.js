import { HEART } from "../art/items.js";
import { CREST } from "../art/scenery.js";
import { draw } from "../art/shapes.js";
import { MAX_STAMINA } from "../rules/hammer.js";
import { MAX_HEALTH, TICKS_PER_SECOND } from "../rules/ledger.js";
import { HEIGHT, WIDTH } from "./scene.js";

const CREAM = "#f2e6c7";
const WARNING = "#f24532";
const HURRY_SECONDS = 10;
const BUTTON = { x: 400, y: 304, width: 160, height: 42 };
const ENDINGS = { bells: "The tower rings again", lives: "The ringer has fallen", time: "The hour has passed" };
const HELP = [
  "Arrows run    Space jumps    X swings    Down + X plunges    C dashes",
  "Enter confirms    Esc pauses    M mutes",
];

/** By mode: the heading, the second line, and the button's words. */
const CARDS = {
  title: ({ records }) => ["Bellwright", `Climb the tower and ring its three bells.  Best ${records.best}`, "Begin"],
  paused: () => ["Paused", "R starts again from the foot of the tower.", "Resume"],
  cleared: ({ ledger }) => ["The bell rings", `Score ${ledger.score}`],
  ended: ({ cause, ledger, records }) => [ENDINGS[cause], `Score ${ledger.score}  Best ${records.best}`, "Climb again"],
};

export function isOnButton(x, y) {
  return x >= BUTTON.x && x < BUTTON.x + BUTTON.width && y >= BUTTON.y && y < BUTTON.y + BUTTON.height;
}

export function drawInterface(pen, game, hovering) {
  if (game.mode !== "title") drawStrip(pen, game);
  if (game.mode !== "play") drawCard(pen, CARDS[game.mode](game), hovering);
}

function drawStrip(pen, { ledger, floor, ringer: { hammer } }) {
  fill(pen, "#0f0d1a", 0, 0, WIDTH, 32);
  for (let heart = 0; heart < MAX_HEALTH; heart++) {
    draw(pen, HEART, { x: 22 + 24 * heart, y: 16 }, { art: { y: 0 } }, heart < ledger.health ? undefined : "#3b151f");
  }
  fill(pen, "#33304a", 118, 11, 110, 10);
  fill(pen, hammer.winded ? WARNING : "#d6ebb0", 118, 11, (110 * hammer.stamina) / MAX_STAMINA, 10);
  write(pen, `Lives ${ledger.lives}`, 246, 17, 16, CREAM, "left");
  write(pen, floor.title, WIDTH / 2, 17, 18, "#dba640");
  write(pen, `Cogs ${ledger.carried}  Bank ${ledger.banked}`, 600, 17, 16, CREAM, "left");
  write(pen, `Score ${ledger.score}`, 770, 17, 16, CREAM, "left");
  const seconds = Math.ceil(ledger.ticksLeft / TICKS_PER_SECOND);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  write(pen, clock, 944, 17, 20, seconds <= HURRY_SECONDS ? WARNING : CREAM, "right");
}

function drawCard(pen, [heading, detail, action], hovering) {
  fill(pen, "#0a081259", 0, 0, WIDTH, HEIGHT);
  fill(pen, "#171426f0", 200, 140, 560, 280);
  pen.strokeStyle = "#966629";
  pen.lineWidth = 2;
  pen.strokeRect(201, 141, 558, 278);
  draw(pen, CREST, {});
  write(pen, heading, WIDTH / 2, 220, 44, "#ffe399");
  write(pen, detail, WIDTH / 2, 270, 18, CREAM);
  if (action) {
    fill(pen, hovering ? "#2ea3a1" : "#24787d", BUTTON.x, BUTTON.y, BUTTON.width, BUTTON.height);
    write(pen, action, WIDTH / 2, BUTTON.y + BUTTON.height / 2 + 1, 20, "#f2f2f2");
  }
  HELP.forEach((line, row) => write(pen, line, WIDTH / 2, 373 + 23 * row, 14, "#a8a3bd"));
}

function fill(pen, colour, ...rectangle) {
  pen.fillStyle = colour;
  pen.fillRect(...rectangle);
}

function write(pen, text, x, y, size, colour, align = "center") {
  pen.font = `${size}px "Open Sans", "Noto Sans", sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillText(text, x, y);
}
