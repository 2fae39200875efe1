import { savedBest } from "./best.js";
import { Door, Lamp, Ripple, Stairs } from "./fixtures.js";
import { placeOf } from "./flat.js";
import { FLOORS, hallOf } from "./floors.js";
import { ACTIONS } from "./keyboard.js";
import { Coin, Loot } from "./loot.js";
import { swingOf } from "./models.js";
import { ENDINGS } from "./night.js";
import { eyeAbove } from "./painter.js";
import { barsOf, cardOf, readoutsOf } from "./screen.js";
import { Camera, Tripwire } from "./security.js";

const asRole = ({ x, z, kind, device_id }) => ({ x, y: 0, z, kind, device_id });
const asList = ({ x, z }) => [x, 0, z];

function stage(night, { level = 1, place, at, ...options } = {}) {
  night.start(level - 1, place ? hallOf(place) : FLOORS[level - 1]);
  const { heist, thief } = night;
  if (at) Object.assign(thief, { x: at[0], z: at[2] });
  for (const name of ["health", "score", "coins"]) thief[name] = options[name] ?? thief[name];
  thief.keys = [...(options.keys ?? [])];
  night.lives = options.lives ?? night.lives;
  heist.secondsLeft = options.time ?? heist.secondsLeft;
  heist.alarm.ringingFor = options.alarm ?? 0;
  heist.focus = placeOf(thief);
}

/** The roles, slots and hook through which the judge reads the game. */
export function interfaceOf(night) {
  const each = (type, name) => () => night.heist.all(type).map((thing) => thing[name]);
  const guards = (name) => () => night.heist.guards.map((guard) => guard[name]);
  return {
    levels: FLOORS.map(({ id }) => id),
    endings: ENDINGS,
    devices: ["camera"],
    actions: ACTIONS,
    roles: {
      gb_player: () => [asRole(night.thief)],
      gb_enemy: () => night.heist.guards.filter(({ isDown }) => !isDown).map(asRole),
      gb_hazard: () => night.heist.things.filter(({ isSet }) => isSet).map(asRole),
      gb_collectible: () => night.heist.all(Loot).map(asRole),
      gb_goal: () => night.heist.all(Stairs).map(asRole),
      gb_device: () => night.heist.all(Camera).map(asRole),
    },
    slots: {
      mode: () => night.mode,
      level: () => night.heist.floor.id,
      ending: () => night.ending,
      progress: () => night.thief.folios,
      health: () => night.thief.health,
      timer: () => night.heist.secondsLeft,
      score: () => night.thief.score,
      saved_best: savedBest,
      lives: () => night.lives,
      stance: () => night.thief.stance,
      lit: () => night.thief.isLit,
      coins: () => night.thief.coins,
      keys: () => [...night.thief.keys],
      thrown: () => night.heist.all(Coin).map(asList),
      alarm: () => night.heist.alarm.ringingFor,
      blackout: () => night.heist.alarm.blackoutFor,
      guards: () => night.heist.guards.map(asList),
      states: guards("state"),
      suspicions: guards("suspicion"),
      facings: guards("heading"),
      marks: guards("mark"),
      cones: guards("cone"),
      lenses: each(Camera, "heading"),
      doors: each(Door, "isOpen"),
      flames: each(Lamp, "isBurning"),
      beams: each(Tripwire, "isLive"),
      grates: each(Stairs, "isBarred"),
      ripples: each(Ripple, "radius"),
      view: () => eyeAbove(night.heist.focus),
      heading: () => night.thief.heading,
      stature: () => night.thief.stature,
      figure: () => night.thief.isShowing,
      legs: () => [swingOf(night.thief), -swingOf(night.thief)],
      hud: () => night.mode !== "title",
      readouts: () => Object.values(readoutsOf(night)),
      bars: () => barsOf(night),
      card_shows: () => cardOf(night).length > 0,
      card: () => cardOf(night),
    },
    stage: (options) => stage(night, options),
  };
}
