import { ACTIONS } from "./keys.js";
import { FLOORS } from "./world/floors.js";

const STAGED = { health: "health", lives: "lives", carried: "carried", banked: "banked", ticks_left: "ticksLeft" };

export function register(game) {
  const { ledger, ringer } = game;
  const having = (role) => () => game.level.things.filter((thing) => thing.role === role);
  window.gb = {
    levels: FLOORS.map((floor) => floor.id),
    endings: ["victory", "defeat"],
    devices: ["lever", "gate", "chime", "shutter", "ferry", "hoist", "plank", "bellows", "cracked_stone"],
    actions: ACTIONS,
    slots: {
      level: () => game.floor?.id ?? "",
      ending: () => game.ending,
      progress: () => ledger.score,
      health: () => ledger.health,
      timer: () => ledger.ticksLeft,
      mode: () => game.mode,
      lives: () => ledger.lives,
      carried: () => ledger.carried,
      banked: () => ledger.banked,
      grounded: () => ringer.grounded,
      facing: () => ringer.facing,
      pose: () => ringer.pose,
      move: () => ringer.hammer.move,
      phase: () => ringer.hammer.phase,
      stamina: () => ringer.hammer.stamina,
    },
    roles: {
      gb_player: () => [ringer],
      gb_enemy: having("foe"),
      gb_hazard: having("hazard"),
      gb_collectible: having("pickup"),
      gb_goal: having("bell"),
      gb_checkpoint: having("lantern"),
      gb_device: () => having("device")().map(({ kind, x, y, active }) => ({ kind, device_id: kind, x, y, active })),
    },
    stage(options = {}) {
      ledger.beginRun();
      game.openLevel((options.level ?? 1) - 1, options.map);
      for (const [option, field] of Object.entries(STAGED)) ledger[field] = options[option] ?? ledger[field];
      if (options.at) ringer.appearAt({ x: options.at[0], y: options.at[1] });
      ringer.hammer.stamina = options.stamina ?? ringer.hammer.stamina;
    },
  };
}
