import { FUSE_SECONDS, LOW_FUSE_SECONDS } from "./relay.js";
import { project } from "./renderer.js";
import { raised } from "./vector.js";
import { MAX_ENERGY, MAX_HEALTH } from "./vitals.js";

const INK = "#2b2a45";
const PANEL = "#2b2a45b0";
const IVORY = "#f4ead5";
const AMBER = "#ffd45e";
const CYAN = "#6ff0ff";
const CORAL = "#f2704b";
const CONTROLS = [
  "WASD run    SHIFT sprint    SPACE jump    ARROWS look",
  "E pick up or drop    Q throw    F shield    ESC pause",
].join("\n");

export function hudCues({ mode, relay }) {
  return { Status: mode !== "title", Card: mode !== "play", FuseBar: relay.fuse > 0 };
}

export function readoutsOf({ course, courier, relay, score, timeLeft, hasSpare }) {
  const seconds = Math.ceil(timeLeft);
  return {
    place: course.level.title,
    beacons: `BEACONS ${relay.lit}/${relay.beacons.length}`,
    clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    score: `SCORE ${score}`,
    lives: `LIVES ${courier.vitals.lives}`,
    chain: relay.chain > 1 ? `CHAIN x${relay.chain}` : "",
    spare: hasSpare ? "SPARE COOLANT" : "",
    fuse: relay.fuse > 0 ? `FUSE ${Math.ceil(relay.fuse)}` : "",
  };
}

export function barsOf({ courier, relay }) {
  return [courier.vitals.health, courier.vitals.energy, relay.fuse];
}

/** @returns {string[]} The heading, the detail and the prompt, or as many as the screen has. */
export function cardOf({ mode, score, record, course, timeLeft }) {
  const totals = `SCORE ${score}    BEST ${record.best}`;
  return {
    title: ["BEACON RELAY", CONTROLS, `BEST ${record.best}    ENTER to start`],
    play: [],
    paused: ["PAUSED", CONTROLS, "ESC to go on"],
    down: ["COURIER DOWN"],
    clear: ["RELAY COMPLETE", course.level.title],
    victory: ["THE SKY IS LIT", totals, "ENTER to play again"],
    defeat: [timeLeft === 0 ? "OUT OF TIME" : "OUT OF LIVES", totals, "ENTER to try again"],
  }[mode];
}

export class Hud {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
  }

  /** @param {import("./game.js").Game} game */
  draw(game) {
    const cues = hudCues(game);
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    if (!cues.Card) this.#drawSigns(game);
    if (cues.Status) this.#drawStatus(readoutsOf(game), barsOf(game), cues);
    if (cues.Card) this.#drawCard(cardOf(game));
  }

  #drawSigns({ relay, camera }) {
    for (const beacon of relay.beacons) {
      const seen = project(raised(beacon, 3.3), camera, this.canvas);
      if (seen && seen.y > 80) this.#text(beacon.sign, seen.x, seen.y, Math.min(Math.round(0.7 * seen.scale), 48));
    }
  }

  #drawStatus(texts, [health, energy, fuse], cues) {
    this.#panel(14, 14, 200, 62);
    this.#text(texts.place, 26, 32, 18, AMBER, "left");
    this.#text(texts.beacons, 26, 59, 18, IVORY, "left");
    this.#text(texts.clock, 480, 36, 32);
    this.#panel(766, 14, 180, 62);
    this.#text(texts.score, 934, 32, 18, AMBER, "right");
    this.#text(texts.lives, 934, 59, 18, IVORY, "right");
    this.#text(texts.chain, 934, 98, 22, AMBER, "right");
    this.#text(texts.spare, 934, 508, 18, CYAN, "right");
    this.#panel(14, 464, 250, 62);
    this.#text("HEALTH", 26, 483, 13, IVORY, "left");
    this.#bar(92, 476, 160, health / MAX_HEALTH, CORAL);
    this.#text("ENERGY", 26, 508, 13, IVORY, "left");
    this.#bar(92, 501, 160, energy / MAX_ENERGY, CYAN);
    this.#text(texts.fuse, 480, 485, 18);
    if (cues.FuseBar) this.#bar(350, 501, 260, fuse / FUSE_SECONDS, fuse > LOW_FUSE_SECONDS ? AMBER : CORAL);
  }

  #drawCard([heading, detail = "", prompt = ""]) {
    this.#panel(150, 150, 660, detail ? 240 : 110);
    this.#text(heading, 480, 208, 52, AMBER);
    detail.split("\n").forEach((line, row) => this.#text(line, 480, 272 + 28 * row, 18));
    this.#text(prompt, 480, 352, 22, CYAN);
  }

  #panel(x, y, width, height, colour = PANEL) {
    const { pen } = this;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, width, height, 8);
    pen.fill();
  }

  #bar(x, y, width, share, colour) {
    this.#panel(x, y, width, 14, INK);
    if (share > 0) this.#panel(x, y, width * share, 14, colour);
  }

  #text(words, x, y, size, colour = IVORY, textAlign = "center") {
    if (!words) return;
    const style = { font: `bold ${size}px sans-serif`, textAlign, textBaseline: "middle", fillStyle: colour };
    Object.assign(this.pen, style, { strokeStyle: INK, lineWidth: size / 5, lineJoin: "round" });
    this.pen.strokeText(words, x, y);
    this.pen.fillText(words, x, y);
  }
}
