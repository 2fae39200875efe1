"use strict";
/* global BELL, EFFECT_TICKS, LEVELS, OXYGEN, SUB, TILE, speaker */
/* exported VIEW, Renderer */

/** The part of the canvas that shows the cave. The instrument panel is above it. */
const VIEW = { top: 48, width: 640, height: 432 };

const INK = { text: "#e6f4f1", dim: "#86a9b5", gold: "#ffd166", air: "#5fd4f4", hull: "#8be28b", alert: "#ff6b5e" };
const FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace';

/** Each sprite is a list of [fill, SVG path] layers around its centre, facing right. */
const SPRITES = {
  sub: [
    ["#fff6c214", "M14 -2L110 -28Q122 0 110 28L14 3Z"],
    ["#fff6c214", "M14 -2L72 -13Q78 0 72 13L14 3Z"],
    ["#9aa7ad", "M-22 -6h3v12h-3zM-20 -1h6v2h-6zM0 -18h6v2h-4v4h-2z"],
    ["#d9821e", "M-18 -9l8 5v8l-8 5zM-6 -13h10l2 6h-14z"],
    ["#ffc233", "M-16 0Q-13 -9 1 -9Q17 -9 17 0Q17 10 1 10Q-13 10 -16 0Z"],
    ["#e69a22", "M-15 3H16Q14 10 1 10Q-11 10 -15 3Z"],
    ["#3b3320", "M3 -1a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M-8 -1a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0"],
    ["#aeefff", "M4.5 -1a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0"],
  ],
  bell: [
    ["#fff2b01c", "M-20 -16H20L40 44H-40Z"],
    ["#7d8a90", "M-1.5 -120h3v70h-3zM-6 -54h12v6h-12z"],
    ["#c98a3c", "M-24 -20Q-24 -50 0 -50Q24 -50 24 -20Z"],
    ["#e8b262", "M-19 -24Q-19 -44 -4 -47Q-14 -40 -14 -24Z"],
    ["#85521f", "M-28 -22h56v6h-56zM-8 -34a8 8 0 1 0 16 0a8 8 0 1 0 -16 0"],
    ["#fff2b0", "M-5 -34a5 5 0 1 0 10 0a5 5 0 1 0 -10 0"],
  ],
  torpedo: [
    ["#dfe8ea", "M-10 -4l4 2H4v4H-6l-4 2z"],
    ["#ff6b5e", "M4 -2q7 2 0 4z"],
  ],
  chest: [
    ["#8f552b", "M-12 14V2Q-12 -5 -5 -5H5Q12 -5 12 2V14Z"],
    ["#ffd166", "M-12 3h24v2h-24zM-8 -4h2v18h-2zM6 -4h2v18h-2zM-2 2h4v6h-4z"],
  ],
  urn: [
    ["#e0814f", "M-6 -10H6L3 -5Q16 2 5 14H-5Q-16 2 -3 -5Z"],
    ["#ffe3ad", "M-9 1h18v2h-18zM-8 6h16v1h-16z"],
  ],
  idol: [
    ["#ffd23f", "M-9 -13l5 3l4 -5l4 5l5 -3L7 1L4 3L7 10H10V15H-10V10H-7L-4 3L-7 1Z"],
    ["#12806f", "M-5 -6h3v3h-3zM2 -6h3v3h-3zM0 4l3 3l-3 3l-3 -3z"],
  ],
  tank: [
    ["#5fd4f4", "M-6 14V-3Q0 -12 6 -3V14Z"],
    ["#f2fbff", "M-6 2h12v4h-12zM-4 -12h8v2h-3v3h-2v-3h-3z"],
  ],
  crate: [
    ["#5d7044", "M-12 -3h24v18h-24z"],
    ["#e9edc9", "M-8 1h13l4 1.5l-4 1.5h-13zM-8 8h13l4 1.5l-4 1.5h-13z"],
  ],
  kit: [
    ["#eef3f3", "M-11 -2h22v16h-22zM-4 -5h8v3h-8z"],
    ["#2fa85c", "M-2 0h4v4h4v4h-4v4h-4v-4h-4v-4h4z"],
  ],
  pearl: [
    ["#b784c4", "M-12 7H12Q9 15 0 15Q-9 15 -12 7ZM-12 7Q-14 -8 6 -9Z"],
    ["#fffaf0", "M-3 3a4 4 0 1 0 8 0a4 4 0 1 0 -8 0"],
  ],
  mine: [
    ["#9aa7ad", "M-1.5 -15h3v30h-3zM-15 -1.5h30v3h-30zM-11 -9l2 -2l20 20l-2 2zM9 -11l2 2l-20 20l-2 -2z"],
    ["#2d363d", "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0 -22 0"],
    ["#55636d", "M-8 -2Q-7 -8 -1 -8Q-5 -6 -8 -2Z"],
    ["#e8483a", "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"],
  ],
  spark: [["#ff5a3c99", "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0 -34 0"]],
  jellyfish: [
    ["#f5a6e0aa", "M-8 0q3 8 -1 16q6 -7 4 -16zM-1 0q-3 9 1 19q-1 -10 2 -19zM5 0q3 8 1 15q5 -7 2 -15z"],
    ["#f58ad5", "M-12 2Q-12 -12 0 -12Q12 -12 12 2Q0 -1 -12 2Z"],
    ["#ffe0f6", "M-7 -4Q-6 -9 0 -9Q-4 -7 -7 -4Z"],
  ],
  shark: [
    ["#8ba3b5", "M24 1Q14 -9 3 -8L-5 -17L-6 -7L-19 -2L-28 -11L-25 0L-28 9L-19 3L-3 8L-6 15L5 8Q17 8 24 1Z"],
    ["#e4edf2", "M23 2Q15 9 2 8L-14 4Z"],
    ["#15212b", "M14 -3h2.5v2.5h-2.5zM11 4l10 -1l-9 3zM5 -3h1v5h-1zM2 -3h1v5h-1z"],
  ],
  angler: [
    ["#b8ffe433", "M11 -17a10 10 0 1 0 20 0a10 10 0 1 0 -20 0"],
    ["#8a4f6d", "M15 -5Q6 -18 -8 -10L-14 -3L-23 -9V9L-14 3Q-2 22 17 7L3 2ZM3 -12Q8 -26 21 -19Q9 -23 5 -11Z"],
    ["#fff", "M14 -5l-1 5l-2 -3l-2 4l-1 -3zM16 7l-1 -6l-2 5l-2 -4l-1 3zM3 -8h4v4h-4z"],
    ["#b8ffe4", "M18 -17a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"],
  ],
  polyp: [
    ["#b25aa0", "M-13 16Q-6 10 -11 1L-5 4L0 -4L5 4L11 1Q6 10 13 16Z"],
    ["#ffd0f0", "M-3 8a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"],
  ],
  cracked: [
    ["#7a6a58", "M-16 -13l3 -3h26l3 3v26l-3 3h-26l-3 -3z"],
    ["#2b2320", "M-2 -16l4 10l-4 6l8 5l10 -2v2l-10 2l-4 9h-2l3 -10l-7 -4l-12 3v-2l12 -4l4 -5l-4 -10z"],
  ],
  bubble: [["#d6f6ff88", "M-2 0a2 2 0 1 0 4 0a2 2 0 1 0 -4 0"]],
};

/** Scenery, around the centre of its tile. */
const DECOR = {
  rays: "M-70 -80h50l-30 620h-150zM10 -80h30l80 620h-90zM70 -80h24l260 620h-100z",
  weed: "M-6 16Q-14 0 -6 -14Q-8 2 -2 16ZM0 16Q8 -4 0 -26Q13 -6 4 16ZM7 16Q14 8 13 -3Q18 9 10 16Z",
  spike: "M-12 -17L-7 -5L-3 -14L2 0L8 -17Z",
  rim: "M-19 -14l5 -6l12 2l15 -3l7 7l-2 13l3 14l-7 7l-14 -2l-13 3l-7 -8l2 -12z",
  rock: "M-16 -16h32v32h-32z",
  pebbles: "M-9 -5l6 -3l4 4l-7 3zM3 6l5 -2l3 4l-6 1z",
  ">": "M-5 -8L4 0L-5 8L-1 0Z",
  "<": "M5 -8L-4 0L5 8L1 0Z",
  "^": "M-8 5L0 -4L8 5L0 1Z",
  v: "M-8 -5L0 4L8 -5L0 -1Z",
};

/**
 * A repeatable number from 0 to 1 for a place, so that a cave always looks the same.
 * @param {Point} spot
 * @returns {number}
 */
function grain(spot) {
  return Math.abs(Math.sin(spot.x * 12.9 + spot.y * 78.2) * 437.5) % 1;
}

/**
 * Paints the parts of a level that never change.
 * @param {Dive} dive
 * @returns {HTMLCanvasElement}
 */
function paintScenery({ cave, level: { colours } }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: cave.width, height: cave.height });
  const context = canvas.getContext("2d", { alpha: false });
  const scatter = (shape, colour, spots) => {
    const path = new Path2D(shape);
    context.fillStyle = colour;
    for (const { x, y } of spots) {
      context.setTransform(1, 0, 0, 1, x, y);
      context.fill(path);
    }
  };

  const water = context.createLinearGradient(0, 0, 0, cave.height);
  water.addColorStop(0, colours.shallow);
  water.addColorStop(1, colours.deep);
  context.fillStyle = water;
  context.fillRect(0, 0, cave.width, cave.height);
  scatter(DECOR.rays, "#ffffff09", cave.find("B"));

  const open = cave.find(".");
  const rock = cave.find("#");
  const floors = open.filter((spot) => cave.tileAt(spot.x, spot.y + TILE) === "#");
  const ceilings = open.filter((spot) => spot.y > TILE && cave.tileAt(spot.x, spot.y - TILE) === "#");
  scatter(DECOR.weed, `${colours.weed}99`, floors.filter((spot) => grain(spot) < 0.6));
  scatter(DECOR.spike, `${colours.rim}aa`, ceilings.filter((spot) => grain(spot) < 0.5));
  scatter(DECOR.rim, colours.rim, rock);
  scatter(DECOR.rock, colours.rock, rock);
  scatter(DECOR.pebbles, `${colours.rim}55`, rock.filter((spot) => grain(spot) < 0.4));
  for (const symbol of "<>^v") scatter(DECOR[symbol], "#d6f6ff44", cave.find(symbol));
  return canvas;
}

/**
 * @param {number} seconds
 * @returns {string} For instance "1:05".
 */
function formatTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Game} game
 * @returns {string[]} The heading and the lines of the card that covers the cave, if there is one.
 */
function cardLines({ mode, dive, score, best }) {
  switch (mode) {
    case "title":
      return [
        "DEEP SALVAGE",
        "Bring sunken treasure home to the diving bell",
        "ARROWS steer   SHIFT boost   SPACE fire",
        "E sonar   P pause   M mute",
        `BEST ${best}`,
        "PRESS ENTER TO DIVE",
      ];
    case "paused":
      return ["PAUSED", "P resume   R restart"];
    case "wrecked":
      return ["SUB LOST"];
    case "cleared":
      return ["DIVE COMPLETE", `TIME BONUS ${dive.timeBonus}`, `HULL BONUS ${dive.hullBonus}`];
    case "won":
      return ["ALL SALVAGE RECOVERED", `FINAL SCORE ${score}`, "PRESS ENTER TO DIVE"];
    case "lost":
      return ["GAME OVER", `FINAL SCORE ${score}`, "PRESS ENTER TO DIVE"];
    default:
      return [];
  }
}

/**
 * @param {Dive} dive
 * @returns {[string, string][]} The text and colour of each notice under the instrument panel.
 */
function notices({ sub, sonar }) {
  const lines = [];
  if (sub.lowOnOxygen) lines.push(["LOW OXYGEN", INK.alert]);
  if (sub.stall > 0) lines.push(["ENGINE STALLED", INK.alert]);
  if (sub.holdFull) lines.push(["HOLD FULL", INK.gold]);
  if (sonar.displayTicks > 0) lines.push([sonar.metres === null ? "NO ECHO" : `ECHO ${sonar.metres} m`, INK.air]);
  return lines;
}

class Renderer {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = canvas.getContext("2d", { alpha: false });
    this.sprites = Object.fromEntries(
      Object.entries(SPRITES).map(([name, layers]) => [name, layers.map(([fill, path]) => [fill, new Path2D(path)])]),
    );
    this.paintedDive = null;
    this.scenery = null;
    this.camera = { x: 0, y: 0 };
  }

  /** @param {Game} game */
  draw(game) {
    this.camera = game.camera;
    this.drawScenery(game.dive);
    this.drawBodies(game.dive);
    for (const effect of game.dive.effects) this.drawEffect(effect);
    this.context.resetTransform();
    this.drawPanel(game);
    if (game.mode === "play") this.drawNotices(game.dive);
    else this.drawCard(cardLines(game));
  }

  /** @param {Dive} dive */
  drawScenery(dive) {
    if (this.paintedDive !== dive) {
      this.scenery = paintScenery(dive);
      this.paintedDive = dive;
    }
    this.context.drawImage(this.scenery, -this.camera.x, VIEW.top - this.camera.y);
  }

  /** @param {Dive} dive */
  drawBodies(dive) {
    const { sub } = dive;
    const blink = dive.ticks % 8 < 4;
    this.sprite("bell", dive.bell);
    if (dive.bell.docked) this.ring(dive.bell, BELL.range, "#fff2b055");
    for (const block of dive.cave.cracked) this.sprite("cracked", block);
    for (const polyp of dive.polyps) this.sprite("polyp", polyp);
    for (const item of [...dive.salvage, ...dive.supplies]) this.sprite(item.kind, item);
    for (const mine of dive.mines) {
      this.sprite("mine", mine);
      if (mine.armed && blink) this.sprite("spark", mine);
    }
    for (const creature of dive.creatures) {
      this.sprite(creature.species.kind, creature);
      if (creature.flash > 0) this.sprite("spark", creature);
    }
    for (const torpedo of dive.torpedoes) this.sprite("torpedo", torpedo);
    if (sub.hull > 0) {
      this.sprite("sub", sub);
      if (sub.shield > 0 && blink) this.sprite("spark", sub);
    }
  }

  /** @param {Point & {type: "bubble" | "ring" | "label", age: number}} effect */
  drawEffect(effect) {
    const { type, x, y, age } = effect;
    if (type === "bubble") {
      this.sprite("bubble", { x: x + effect.drift.x * age, y: y + effect.drift.y * age });
    } else if (type === "ring") {
      this.ring(effect, (effect.radius * age) / EFFECT_TICKS.ring, effect.cause === "blast" ? INK.gold : INK.air);
    } else {
      this.moveTo(effect);
      this.text(effect.text, 0, -age, INK.gold, "center");
    }
  }

  /** @param {Game} game */
  drawPanel(game) {
    const { dive } = game;
    const { sub } = dive;
    this.box(0, 0, VIEW.width, VIEW.top, "#061420");
    if (game.mode === "title") return;
    this.text(`O2 ${Math.ceil(sub.oxygen)}`, 10, 19, INK.air);
    this.gauge(10, sub.oxygen / OXYGEN.max, sub.lowOnOxygen ? INK.alert : INK.air);
    this.text(`HULL ${sub.hull}`, 10, 39, INK.hull);
    this.gauge(30, sub.hull / SUB.maxHull, INK.hull);
    this.text(`TORPEDOES ${sub.ammo}`, 186, 19, INK.text);
    this.text(`SUBS ${game.lives}`, 186, 39, INK.text);
    this.text(`CARGO ${sub.cargo.length}/${SUB.holdSize}`, 300, 19, INK.text);
    this.text(`SALVAGED ${dive.delivered}/${dive.level.quota}`, 300, 39, INK.text);
    this.text(`TIME ${formatTime(dive.seconds)}`, 420, 19, INK.dim);
    this.text(`DIVE ${game.level}/${LEVELS.length}`, 420, 39, INK.dim);
    this.text(`SCORE ${game.score}`, 630, 19, INK.gold, "right");
    this.text(`BEST ${game.best}`, 630, 39, INK.dim, "right");
    this.text(dive.level.name, 10, 470, INK.dim);
    if (speaker.muted) this.text("MUTED", 630, 470, INK.dim, "right");
  }

  /** @param {Dive} dive */
  drawNotices(dive) {
    notices(dive).forEach(([line, colour], row) => this.text(line, VIEW.width / 2, 74 + row * 20, colour, "center"));
  }

  /** @param {string[]} lines */
  drawCard([heading, ...lines]) {
    const height = 76 + lines.length * 28;
    const top = VIEW.top + (VIEW.height - height) / 2;
    this.box(80, top, 480, height, "#061420e0");
    this.box(80, top, 480, 3, INK.gold);
    this.text(heading, VIEW.width / 2, top + 48, INK.gold, "center", 30);
    lines.forEach((line, row) => this.text(line, VIEW.width / 2, top + 82 + row * 28, INK.text, "center"));
  }

  /**
   * Puts the origin at a point of the cave, mirrored for a body that faces left.
   * @param {Point & {facing?: number}} body
   */
  moveTo({ x, y, facing = 1 }) {
    this.context.setTransform(facing, 0, 0, 1, x - this.camera.x, y - this.camera.y + VIEW.top);
  }

  /**
   * @param {keyof typeof SPRITES} name
   * @param {Point & {facing?: number}} body
   */
  sprite(name, body) {
    this.moveTo(body);
    for (const [fill, path] of this.sprites[name]) {
      this.context.fillStyle = fill;
      this.context.fill(path);
    }
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {string} colour
   */
  ring(centre, radius, colour) {
    this.moveTo(centre);
    this.context.strokeStyle = colour;
    this.context.beginPath();
    this.context.arc(0, 0, radius, 0, 2 * Math.PI);
    this.context.stroke();
  }

  /**
   * @param {number} y
   * @param {number} share From 0 to 1.
   * @param {string} colour
   */
  gauge(y, share, colour) {
    this.box(82, y, 88, 9, "#1b3445");
    this.box(82, y, 88 * share, 9, colour);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {string} colour
   */
  box(x, y, width, height, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /**
   * @param {string} line
   * @param {number} x
   * @param {number} y
   * @param {string} colour
   * @param {CanvasTextAlign} [align]
   * @param {number} [size]
   */
  text(line, x, y, colour, align = "left", size = 13) {
    this.context.font = `bold ${size}px ${FONT}`;
    this.context.textAlign = align;
    this.context.fillStyle = colour;
    this.context.fillText(line, x, y);
  }
}
