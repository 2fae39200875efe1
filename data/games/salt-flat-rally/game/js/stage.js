import { Course, SURFACES, layOut } from "./sim/course.js";
import { TICKS_PER_SECOND } from "./sim/geometry.js";
import { Race } from "./sim/race.js";
import { Road } from "./sim/road.js";
import { TRACKS } from "./sim/tracks.js";

const FAR_FINISH = ["gate", 1000, 0];

function spotOf([kind, x, z, fourth = 0, speed, passed]) {
  return kind in SURFACES ? { kind, x, z, heading: 0, radius: fourth } : { kind, x, z, heading: fourth, speed, passed };
}

function provingGround(place, road) {
  const things = place.some(([kind]) => kind === "gate") ? place : [...place, FAR_FINISH];
  const centreLine = road ? new Road(road.map(([x, z]) => ({ x, z }))) : null;
  return new Course(centreLine, things.map(spotOf), { x: 0, z: 0, heading: 0 });
}

/** Starts a race at once, in a given situation. */
export function stage(rally, options = {}) {
  const { level = 1, place, road, at, heading, speed = 0, slip = 0, clock, passed = 0 } = options;
  const course = place ? provingGround(place, road) : layOut(TRACKS[level - 1]);
  course.start = { ...course.start, ...(at && { x: at[0], z: at[2] }), heading: heading ?? course.start.heading };

  rally.reset();
  const race = (rally.race = new Race(level, course, rally));
  race.buggy.setMotion(speed, slip);
  race.buggy.hull = options.health ?? race.buggy.hull;
  race.buggy.charge = options.charge ?? 0;
  race.progress.passed = passed;
  if (clock !== undefined) race.ticksLeft = Math.round(clock * TICKS_PER_SECOND);
  rally.lives = options.lives ?? rally.lives;
  rally.score = options.score ?? 0;
  rally.enter("race");
}
