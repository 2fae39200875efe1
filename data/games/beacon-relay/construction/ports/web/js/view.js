import { MODELS } from "./models.js";
import { PAINT, THEMES } from "./palette.js";
import { FINISH, Renderer } from "./renderer.js";
import { TICK, plus, point, turned } from "./vector.js";

const SHADOW_WIDTHS = { courier: 0.9, patrol: 1.1, chaser: 1.1, shard: 0.5, coolant: 0.5, repair: 0.6 };
const DISTANT_ISLANDS = 14;
const CLOUDS = 16;
const ORIGIN = { ...point(), yaw: 0 };

/** The 3D picture of a game. */
export class View {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.renderer = new Renderer(gl);
  }

  /** @param {import("./game.js").Game} game */
  draw({ course, courier, relay, camera }) {
    const theme = THEMES[course.level.theme];
    const time = course.ticks * TICK;
    this.#drawSkyline(this.#brush(ORIGIN), theme, time);
    for (const cell of relay.cells) MODELS.cradle(this.#brush({ ...cell.home, yaw: 0 }));
    for (const thing of [...course.things, courier]) {
      MODELS[thing.kind](this.#brush(thing), thing, time, theme);
      if (thing.kind in SHADOW_WIDTHS) this.#drawShadow(thing, course.solids);
    }
    this.renderer.finishFrame(camera, theme.sky);
  }

  /** Draws parts in the frame of a thing. */
  #brush(thing) {
    return (mesh, colour, [x, y, z], size, { yaw = 0, pitch = 0, drop = 0, finish = FINISH.shaded } = {}) => {
      const place = plus(thing, turned(point(x, y, z), thing.yaw));
      this.renderer.add(mesh, place, thing.yaw + yaw, size, pitch, colour, drop, finish);
    };
  }

  #drawShadow({ kind, x, y, z }, solids) {
    const tops = solids
      .filter((solid) => Math.abs(x - solid.x) < solid.shape.halfX && Math.abs(z - solid.z) < solid.shape.halfZ)
      .map((solid) => solid.y + solid.shape.top)
      .filter((top) => top < y + 0.2);
    const width = SHADOW_WIDTHS[kind];
    if (tops.length) this.#brush(ORIGIN)("disc", PAINT.shadow, [x, Math.max(...tops) + 0.03, z], [width, 0.01, width]);
  }

  #drawSkyline(part, { turf }, time) {
    for (let index = 0; index < DISTANT_ISLANDS; index++) {
      const x = 3 + (index % 2 ? 1 : -1) * (30 + 8 * Math.sin(2.3 * index));
      const [y, z, width] = [4 * Math.sin(1.7 * index) - 3, 10 - 9 * index, 8 + 3 * Math.cos(4.1 * index)];
      part("cone", turf, [x, y + 1, z], [width, 2, width]);
      part("spike", PAINT.rock, [x, y - 0.4 * width, z], [width, 0.8 * width, width]);
    }
    for (let index = 0; index < CLOUDS; index++) {
      const x = 26 * Math.sin(2.4 * index) + 2 * Math.sin(0.2 * time + index);
      part("ball", PAINT.cloud, [x, -13 - (index % 3), 8 - 7 * index], [13, 1.6, 7], { finish: FINISH.glowing });
    }
  }
}
