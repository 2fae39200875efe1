import { distance } from "./geometry.js";
import { HALF_WIDTH, Road, rounded } from "./road.js";
import { GRID } from "./tracks.js";

/** The top speed on each, and the share of sideways speed that it takes away in a tick. */
export const SURFACES = {
  salt: { name: "salt", top: 30, grip: 0.2 },
  sand: { name: "sand", top: 18, grip: 0.12 },
  mud: { name: "mud", top: 12, grip: 0.3 },
  brine: { name: "brine", top: 30, grip: 0.03 },
};

/**
 * @typedef {import("./geometry.js").Pose & {kind: string, radius?: number, speed?: number, passed?: number}} Spot
 */

/** The ground of a race, and what stands on it at the start. */
export class Course {
  /**
   * @param {Road | null} road Without one, all the ground is salt.
   * @param {Spot[]} spots
   * @param {import("./geometry.js").Pose} start
   */
  constructor(road, spots, start) {
    this.road = road;
    this.spots = spots;
    this.start = start;
    this.gates = spots.filter(({ kind }) => kind === "gate");
    this.patches = this.spotsOf(SURFACES);
  }

  /** Those whose kind is a key of the table. */
  spotsOf(table) {
    return this.spots.filter(({ kind }) => kind in table);
  }

  offRoad(point) {
    return this.road ? this.road.locate(point).off : 0;
  }

  surfaceAt(point) {
    const patch = this.patches.find((each) => distance(each, point) < each.radius);
    if (patch) return SURFACES[patch.kind];
    return this.offRoad(point) > HALF_WIDTH ? SURFACES.sand : SURFACES.salt;
  }
}

/** @returns {Course} */
export function layOut(track) {
  const road = new Road(
    rounded(
      track.corners.map(([x, z]) => ({ x, z })),
      3,
    ),
  );
  const finish = road.locate({ x: 0, z: 0 }).along;
  const spot = (kind, [along, lane, radius]) => ({ kind, radius, ...road.at(finish + along, lane) });

  const { player, ...rivals } = GRID;
  const spots = Object.entries(rivals).map(([kind, place]) => spot(kind, place));
  for (let gate = 1; gate <= track.gates; gate += 1) {
    spots.push(spot("gate", [(road.length * gate) / track.gates, 0]));
  }
  for (const [kind, places] of Object.entries(track.things)) {
    spots.push(...places.map((place) => spot(kind, place)));
  }
  return new Course(road, spots, spot("player", player));
}
