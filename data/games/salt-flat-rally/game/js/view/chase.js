import * as THREE from "../../lib/three.module.min.js";
import { shifted } from "../sim/geometry.js";
import { HEIGHT, WIDTH } from "./themes.js";
import { World } from "./world.js";

const AIM_AHEAD = 18;
const AIM_HEIGHT = 1;

/** The race in 3D, from behind the buggy. */
export class ChaseView {
  constructor(canvas, context) {
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.camera = new THREE.PerspectiveCamera(60, WIDTH / HEIGHT, 0.5, 1200);
    /** @type {World | null} */
    this.world = null;
  }

  get lens() {
    return { ...this.camera.position, fov: this.camera.fov };
  }

  update(rally) {
    const { race } = rally;
    if (this.world?.race !== race) {
      this.world?.dispose();
      this.world = new World(race);
    }
    this.world.update(rally);
    this.shoot(rally.mode === "title" ? this.showOff(race.buggy) : race.camera);
  }

  /** The title's camera sways beside the grid. */
  showOff({ x, z }) {
    const heading = 38 + 22 * Math.sin(this.world.ticks / 150);
    return { ...shifted({ x, z, heading }, -7), y: 2, fov: 55 };
  }

  shoot(from) {
    const aim = shifted(from, AIM_AHEAD);
    this.camera.position.set(from.x, from.y, from.z);
    this.camera.lookAt(aim.x, AIM_HEIGHT, aim.z);
    this.camera.fov = from.fov;
    this.camera.updateProjectionMatrix();
    this.world.horizon.position.set(from.x, 0, from.z);
  }

  draw() {
    this.renderer.render(this.world.scene, this.camera);
  }
}
