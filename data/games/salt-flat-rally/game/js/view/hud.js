import { FULL_CHARGE, FULL_HULL } from "../sim/buggy.js";
import { TICKS_PER_SECOND } from "../sim/geometry.js";
import { LOW_SECONDS } from "../sim/race.js";
import { drawInset } from "./map.js";
import { CREAM, GOLD, GREEN, HEIGHT, INK, ORANGE, RED, TEAL, WIDTH } from "./themes.js";

const MIDDLE = WIDTH / 2;
const KMH = 3.6;
const PLACES = ["1ST", "2ND", "3RD"];
const SHADE = "#241a33d9";
const SLANT = 0.18;

function write(context, text, x, y, size, colour = CREAM, align = "center") {
  context.font = `italic bold ${size}px "Trebuchet MS", "DejaVu Sans", sans-serif`;
  context.textAlign = align;
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

/** A leaning plate, in the manner of a rally board. */
function plate(context, x, y, width, height, colour = SHADE) {
  const lean = (height * SLANT) / 2;
  context.beginPath();
  context.moveTo(x + lean, y);
  context.lineTo(x + width + lean, y);
  context.lineTo(x + width - lean, y + height);
  context.lineTo(x - lean, y + height);
  context.fillStyle = colour;
  context.fill();
}

function gauge(context, label, value, full, y, colour) {
  write(context, label, 26, y + 10, 12, CREAM, "left");
  plate(context, 112, y, 92, 11, "#ffffff30");
  plate(context, 112, y, (92 * value) / full, 11, colour);
}

function drawStandings(context, { progress, place, rivals, track }) {
  plate(context, 16, 12, 168, 58);
  write(context, `POS ${place}/${rivals.length + 1}`, 28, 40, 25, GOLD, "left");
  write(context, `LAP ${progress.lap}/${track.laps}`, 26, 61, 13, CREAM, "left");
  write(context, `GATE ${progress.next + 1}/${progress.gates.length}`, 172, 61, 13, CREAM, "right");
}

function drawClock(context, race) {
  plate(context, MIDDLE - 76, 12, 152, 52);
  write(context, `TIME ${Math.ceil(race.secondsLeft)}`, MIDDLE, 39, 25, race.secondsLeft <= LOW_SECONDS ? RED : CREAM);
  write(context, race.track.name, MIDDLE, 57, 11, ORANGE);
}

function drawScores(context, rally, muted) {
  const { bestLapTicks } = rally.race;
  const lines = [`BEST ${rally.best}`, `BUGGIES ${rally.lives}`];
  if (Number.isFinite(bestLapTicks)) lines.push(`FASTEST ${(bestLapTicks / TICKS_PER_SECOND).toFixed(2)}`);
  if (muted) lines.push("MUTED");
  plate(context, WIDTH - 166, 12, 150, 32 + 15 * lines.length);
  write(context, `SCORE ${rally.score}`, WIDTH - 28, 33, 16, GOLD, "right");
  lines.forEach((line, index) => write(context, line, WIDTH - 30, 50 + 15 * index, 11, CREAM, "right"));
}

function drawGauges(context, { buggy }) {
  plate(context, 16, HEIGHT - 92, 200, 78);
  write(context, `${Math.round(Math.abs(buggy.speed) * KMH)} km/h`, 30, HEIGHT - 64, 24, CREAM, "left");
  gauge(context, `HULL ${Math.ceil(buggy.hull)}`, buggy.hull, FULL_HULL, HEIGHT - 53, buggy.limping ? RED : GREEN);
  gauge(context, `BOOST ${Math.floor(buggy.charge)}`, buggy.charge, FULL_CHARGE, HEIGHT - 35, TEAL);
}

function drawNotices(context, race) {
  const notices = [
    [race.wrongWay, "WRONG WAY", RED],
    [race.buggy.limping, "ENGINE DAMAGED", RED],
    [race.finalLapTicks > 0, "FINAL LAP", GOLD],
    [race.repairing, "REPAIRING", GREEN],
    [race.slipstreaming, "SLIPSTREAM", TEAL],
    [race.buggy.drifting, "DRIFT", ORANGE],
  ];
  notices
    .filter(([shown]) => shown)
    .forEach(([, text, colour], index) => {
      const y = HEIGHT - 38 - 28 * index;
      plate(context, MIDDLE - 84, y, 168, 24);
      write(context, text, MIDDLE, y + 17, 14, colour);
    });
}

function drawPopup(context, { points, ticks }) {
  const y = 28 + ticks / 3;
  plate(context, WIDTH - 258, y, 72, 24, GOLD);
  write(context, `+${points}`, WIDTH - 222, y + 18, 16, INK);
}

function drawSignal(context, text, colour) {
  plate(context, MIDDLE - 78, 96, 156, 76, colour);
  write(context, text, MIDDLE, 155, 58, INK);
}

function drawCard(context, heading, colour, lines) {
  const top = 128;
  plate(context, MIDDLE - 205, top + 56, 400, 22 + 28 * lines.length);
  plate(context, MIDDLE - 210, top, 440, 56, colour);
  write(context, heading, MIDDLE + 8, top + 40, 32, INK);
  lines.forEach((line, index) => write(context, line, MIDDLE, top + 87 + 28 * index, 17));
}

function drawTitle(context, rally) {
  plate(context, 104, 28, 600, 76);
  plate(context, 96, 104, 600, 7, ORANGE);
  write(context, "SALT FLAT RALLY", MIDDLE, 86, 54);
  plate(context, 60, HEIGHT - 100, 680, 86);
  write(context, "Press Enter to race", 84, HEIGHT - 68, 22, rally.modeTicks % 60 < 40 ? GOLD : CREAM, "left");
  write(context, `BEST ${rally.best}`, 718, HEIGHT - 70, 16, ORANGE, "right");
  write(
    context,
    "Arrows or WASD drive.  Space drifts, and drifting charges the boost on Shift.",
    82,
    HEIGHT - 45,
    13,
    CREAM,
    "left",
  );
  write(context, "T tow    V map view    P pause    M mute", 80, HEIGHT - 26, 13, TEAL, "left");
}

function drawOverlay(context, rally) {
  const closing = [`FINAL SCORE ${rally.score}`, "Press Enter to race again"];
  switch (rally.mode) {
    case "countdown":
      drawSignal(context, String(rally.count), rally.count === 1 ? GOLD : ORANGE);
      break;
    case "race":
      drawNotices(context, rally.race);
      if (rally.goTicks > 0) drawSignal(context, "GO!", GREEN);
      break;
    case "paused":
      drawCard(context, "PAUSED", TEAL, ["P resumes", "R starts a new rally"]);
      break;
    case "wrecked":
      drawCard(context, "WRECKED", RED, [rally.lives > 0 ? "A spare is on its way" : "That was the last one"]);
      break;
    case "finished": {
      const { place, placePoints, timePoints } = rally.results.at(-1);
      drawCard(context, `FINISHED ${PLACES[place - 1]}`, GOLD, [
        `PLACE BONUS ${placePoints}`,
        `TIME BONUS ${timePoints}`,
      ]);
      break;
    }
    case "won":
      drawCard(context, "RALLY COMPLETE", GOLD, [
        rally.results.map(({ place }) => PLACES[place - 1]).join("  /  "),
        ...closing,
      ]);
      break;
    case "lost":
      drawCard(context, "GAME OVER", RED, [rally.failure, ...closing]);
      break;
  }
}

/** @param {CanvasRenderingContext2D} context */
export function drawHud(context, rally, muted) {
  if (rally.mode === "title") {
    drawTitle(context, rally);
    return;
  }
  drawStandings(context, rally.race);
  drawClock(context, rally.race);
  drawScores(context, rally, muted);
  drawGauges(context, rally.race);
  drawInset(context, rally.race);
  if (rally.popup) drawPopup(context, rally.popup);
  drawOverlay(context, rally);
}
