import { ACTIONS } from "./controls.js";
import { TRACKS } from "./sim/tracks.js";
import { stage } from "./stage.js";

/** Publishes the game as `game`, and in roles and slots as `gb` for tools that know nothing of its code. */
export function register(rally, display) {
  const gatesAs = (kind, ...range) => rally.race.course.gates.slice(...range).map(({ x, z }) => ({ kind, x, y: 0, z }));

  window.game = { rally, display, stage: (options) => stage(rally, options) };
  window.gb = {
    levels: TRACKS.map(({ id }) => id),
    endings: ["victory", "defeat"],
    actions: ACTIONS,
    slots: {
      level: () => rally.race.track.id,
      ending: () => ({ won: "victory", lost: "defeat" })[rally.mode] ?? "",
      progress: () => rally.race.progress.passed,
      health: () => rally.race.buggy.hull,
      timer: () => rally.race.secondsLeft,
      mode: () => rally.mode,
      lap: () => rally.race.progress.lap,
      place: () => rally.race.place,
      charge: () => rally.race.buggy.charge,
      surface: () => rally.race.surface.name,
      score: () => rally.score,
      best: () => rally.best,
      lives: () => rally.lives,
      view: () => display.view,
      camera: () => display.chase?.lens ?? rally.race.camera,
    },
    roles: {
      gb_player: () => [rally.race.buggy],
      gb_enemy: () =>
        rally.race.rivals.map(({ kind, x, y, z, speed, heading, progress }) => {
          return { kind, x, y, z, speed, heading, passed: progress.passed };
        }),
      gb_hazard: () => rally.race.hazards,
      gb_collectible: () => rally.race.pickups.lying,
      gb_checkpoint: () => gatesAs("gate", 0, -1),
      gb_goal: () => gatesAs("finish", -1),
    },
    stage: window.game.stage,
  };
}
