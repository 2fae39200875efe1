import { Device } from "./devices.js";
import { Bolt, Enemy } from "./enemies.js";
import { ENDINGS } from "./game.js";
import { barsOf, cardOf, hudCues, readoutsOf } from "./hud.js";
import { ACTIONS } from "./input.js";
import { LEVELS } from "./levels.js";
import { Checkpoint, Pickup, Portal } from "./props.js";
import { stage } from "./stage.js";
import { DEGREE, asList } from "./vector.js";

const labelOf = ({ kind, number }) => kind[0].toUpperCase() + kind.slice(1) + (number > 1 ? number : "");

/**
 * The roles, slots and hook through which the judge reads the game.
 * @param {import("./game.js").Game} game
 */
export function interfaceOf(game) {
  const { courier } = game;
  const all = (type) => game.course.all(type);
  const cues = () => [courier.cues, ...game.course.things.map((thing) => thing.cues ?? {}), hudCues(game)];
  return {
    levels: LEVELS.map((level) => level.id),
    endings: ENDINGS,
    devices: ["ferry", "gate", "lift", "spring", "sweeper"],
    actions: ACTIONS,
    roles: {
      gb_player: () => [courier],
      gb_enemy: () => all(Enemy),
      gb_hazard: () => game.course.things.flatMap((thing) => thing.hazard ?? []),
      gb_collectible: () => [...game.relay.cells.filter((cell) => cell.isBurning), ...all(Pickup)],
      gb_goal: () => all(Portal),
      gb_checkpoint: () => all(Checkpoint),
      gb_device: () => all(Device),
    },
    slots: {
      level: () => game.course.level.id,
      ending: () => game.ending,
      progress: () => game.relay.lit,
      health: () => courier.vitals.health,
      timer: () => game.timeLeft,
      mode: () => game.mode,
      score: () => game.score,
      saved_best: () => game.record.readSaved(),
      lives: () => courier.vitals.lives,
      energy: () => courier.vitals.energy,
      shield: () => courier.vitals.isShielded,
      camera: () => asList(game.camera.eye),
      fuse: () => game.relay.fuse,
      spare: () => game.hasSpare,
      chain: () => game.relay.chain,
      cells: () => game.relay.cells.map((cell) => cell.state),
      cell_at: () => game.relay.cells.map(asList)[0],
      charges: () => game.relay.beacons.map((beacon) => beacon.charge),
      pickups: () => all(Pickup).map(labelOf),
      bolts: () => all(Bolt).map(asList),
      device_angle: () => (all(Device)[0]?.yaw ?? 0) / DEGREE,
      heading: () => courier.yaw / DEGREE,
      limbs: () => courier.limbs.map((angle) => angle / DEGREE),
      cues: () => cues().flatMap(Object.keys),
      looks: () => cues().flatMap(Object.values),
      readouts: () => [...Object.values(readoutsOf(game)), ...game.relay.beacons.map((beacon) => beacon.sign)],
      bars: () => barsOf(game),
      card: () => cardOf(game),
    },
    stage: (options = {}) => stage(game, options),
  };
}
