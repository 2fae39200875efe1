import { box, line, oval, pen, ring, sprite } from "./art.js";
import { speaker } from "./sound.js";
import { CURRENTS, TILE, centre, dive, game, lowOxygen, rockAt, seconds, view } from "./world.js";

const WHITE = "#e6f6ff";
const GOLD = "#ffd766";
const RED = "#ff7b6b";

function text(words, x, y, size = 13, colour = WHITE, align = "center") {
  pen.font = `bold ${size}px monospace`;
  pen.textAlign = align;
  pen.fillStyle = colour;
  pen.fillText(words, x, y);
}

function drawTile(symbol, column, row) {
  const { x, y } = centre(column, row);
  const grain = (column * 37 + row * row * 11 + column * row) % 17;
  if (symbol === "#") {
    box(dive().rock, x - 16, y - 16, TILE, TILE);
    oval("#00000022", x - 8 + grain, y - 8 + ((grain * 5) % 17), 6, 4);
    if (!rockAt(x, y - TILE)) box("#d9c89a99", x - 16, y - 16, TILE, 4);
    if (!rockAt(x, y + TILE)) box("#00000044", x - 16, y + 12, TILE, 4);
  } else if (symbol === "%") {
    box("#96794f", x - 16, y - 16, TILE, TILE);
    line("#3b2c1a", 2, x - 6, y - 16, x + 2, y - 4, x - 5, y + 5, x + 4, y + 16);
    line("#3b2c1a", 2, x + 2, y - 4, x + 16, y);
  } else if (symbol in CURRENTS) {
    const [dx, dy] = CURRENTS[symbol];
    const shift = ((game.ticks / 2) % 20) - 10;
    const [tipX, tipY] = [x + dx * shift, y + dy * shift];
    box("#b8ecff12", x - 16, y - 16, TILE, TILE);
    line("#b8ecff77", 2, tipX - 6 * (dx + dy), tipY - 6 * (dy + dx), tipX, tipY,
      tipX - 6 * (dx - dy), tipY - 6 * (dy - dx));
  } else if (grain < 10 && rockAt(x, y + TILE)) {
    const sway = 4 * Math.sin(game.ticks / 30 + column);
    line("#2f9e6899", 4, x, y + 16, x + sway, y, x - sway, y - 14, x + sway, y - 20 - grain * 2);
  }
}

function drawEffects() {
  for (const { x, y, size, colour, age } of game.bursts) {
    pen.globalAlpha = 0.7 * (1 - age / 24);
    oval(colour, x, y, size * Math.min(1, 0.3 + age / 10));
  }
  pen.globalAlpha = 1;
  if (game.sub.sonar > 80) ring("#8affc888", game.sub.x, game.sub.y, (121 - game.sub.sonar) * 8);
  for (const float of game.floats) text(float.text, float.x, float.y - 16 - float.age * 0.6, 15, GOLD);
}

function drawCave() {
  const water = pen.createLinearGradient(0, 0, 0, 480);
  dive().water.forEach((colour, stop) => water.addColorStop(stop, colour));
  box(water, 0, 0, 640, 480);
  const { x, y } = view();
  for (let i = 0; i < 30; i++) {
    oval("#ffffff22", (i * 197 + 6400 - x / 2) % 640, 480 - ((i * i * 53 + game.ticks / 4 + y / 2) % 480), 1.5);
  }
  pen.save();
  pen.translate(-Math.round(x), 48 - Math.round(y));
  const [left, top] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  for (let row = top; row < top + 16; row++) {
    for (let column = left; column < left + 21; column++) drawTile(game.tiles[row]?.[column] ?? "#", column, row);
  }
  for (const polyp of game.polyps) sprite(polyp, game.ticks, "polyp");
  for (const thing of [game.bell, ...game.items, ...game.mines, ...game.creatures, ...game.torpedoes]) {
    sprite(thing, game.ticks);
  }
  if (game.sub.hull > 0) sprite(game.sub, game.ticks);
  drawEffects();
  pen.restore();
}

function gauge(label, value, y, colour) {
  text(label, 8, y, 12, WHITE, "left");
  box("#22394a", 72, y - 8, 64, 8);
  box(value < 25 ? RED : colour, 72, y - 8, 0.64 * value, 8);
}

function drawInstruments() {
  const { sub } = game;
  box("#081623", 0, 0, 640, 48);
  box("#3d7d99", 0, 46, 640, 2);
  gauge(`O2 ${Math.ceil(sub.oxygen)}`, sub.oxygen, 18, "#63d8ff");
  gauge(`HULL ${sub.hull}`, sub.hull, 38, "#7ee08a");
  const clock = `${Math.floor(seconds() / 60)}:${String(seconds() % 60).padStart(2, "0")}`;
  const readings = [
    [148, 18, `TORPEDOES ${sub.ammo}`], [148, 38, `SUBS ${game.lives}`],
    [242, 18, `CARGO ${sub.hold.length}/3`], [242, 38, `SALVAGED ${game.delivered}/${dive().quota}`],
    [342, 18, `TIME ${clock}`], [342, 38, `DIVE ${game.level + 1}/3`],
    [424, 18, `SCORE ${game.score}`], [424, 38, `BEST ${game.best}`],
  ];
  for (const [x, y, words] of readings) text(words, x, y, 12, WHITE, "left");
  text(dive().name, 632, 18, 12, GOLD, "right");
  if (speaker.muted) text("MUTED", 632, 38, 12, RED, "right");
}

function drawWarnings() {
  const { sub } = game;
  const warnings = [
    lowOxygen() && ["LOW OXYGEN", RED],
    sub.stall > 0 && ["ENGINE STALLED", RED],
    sub.hold.length >= 3 && ["HOLD FULL", GOLD],
    sub.sonar > 30 && [sub.echo, "#8affc8"],
  ];
  warnings.filter(Boolean).forEach(([words, colour], i) => {
    box("#081623bb", 240, 446 - i * 26, 160, 23);
    text(words, 320, 463 - i * 26, 16, colour);
  });
}

function banner(heading, ...lines) {
  const height = 76 + lines.length * 26;
  const top = 256 - height / 2;
  box("#04101bdd", 0, top, 640, height);
  box("#3d7d99", 0, top, 640, 2);
  box("#3d7d99", 0, top + height, 640, 2);
  text(heading, 320, top + 48, 34, GOLD);
  lines.forEach((words, i) => text(words, 320, top + 80 + i * 26, 16));
}

const BANNERS = {
  title: () => ["DEEP SALVAGE", "Bring the treasure back to the diving bell", "Arrows or WASD steer, Shift boosts",
    "Space fires, E pings, P pauses, M mutes", `BEST ${game.best}`, "Press Enter"],
  paused: () => ["PAUSED", "P resumes, R starts a new game"],
  wrecked: () => ["SUB LOST"],
  cleared: () => ["DIVE COMPLETE", `TIME BONUS ${game.timeBonus}`, `HULL BONUS ${game.hullBonus}`],
  won: () => ["ALL SALVAGE RECOVERED", `FINAL SCORE ${game.score}`, "Press Enter"],
  lost: () => ["GAME OVER", `FINAL SCORE ${game.score}`, "Press Enter"],
};

export function draw() {
  drawCave();
  if (game.mode !== "title") drawInstruments();
  if (game.mode === "play" || game.mode === "paused") drawWarnings();
  if (game.mode in BANNERS) banner(...BANNERS[game.mode]());
}
