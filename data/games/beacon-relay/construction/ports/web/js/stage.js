import { LEVELS, YARD } from "./levels.js";
import { point } from "./vector.js";

/** `devices/vent` is a `vent`, and `rest_ticks` is `restTicks`. */
const lastPart = (path) => path.split("/").at(-1);
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function furnishedYard(entries) {
  const things = entries.map(([name, spot, options = {}]) => [
    lastPart(name),
    spot,
    Object.fromEntries(Object.entries(options).map(([key, value]) => [camelCase(lastPart(key)), value])),
  ]);
  return { ...YARD, things: [...YARD.things, ...things] };
}

/**
 * Starts play in a given situation, for playtests.
 * @param {import("./game.js").Game} game
 */
export function stage(game, { level = 1, place, at, delivered = [], fuse, spare = false, score = 0, time, ...rest }) {
  game.begin(level - 1, place ? furnishedYard(place) : LEVELS[level - 1]);
  const { courier, relay, course } = game;
  if (at) courier.placeAt(point(...at));
  for (const name of ["health", "energy", "lives"]) courier.vitals[name] = rest[name] ?? courier.vitals[name];
  for (const [cell, beacon] of delivered) relay.deliver(relay.cells[cell], relay.beacons[beacon]);
  if (fuse !== undefined) {
    relay.take(relay.cells[0]);
    relay.cells[0].seconds = fuse;
  }
  Object.assign(game, { hasSpare: spare, score, timeLeft: time ?? course.level.seconds, sounds: [] });
}
