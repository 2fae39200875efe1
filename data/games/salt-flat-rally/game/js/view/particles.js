import * as THREE from "../../lib/three.module.min.js";
import { TICKS_PER_SECOND } from "../sim/geometry.js";

const CAPACITY = 96;
const LIFE_TICKS = 26;

const scatter = (spread) => (Math.random() - 0.5) * 2 * spread;

/** Dust, smoke and sparks: puffs that fly, swell and shrink away. The oldest makes room for a new one. */
export class Particles {
  constructor() {
    const material = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.7, depthWrite: false });
    this.mesh = new THREE.InstancedMesh(new THREE.IcosahedronGeometry(1), material, CAPACITY);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, new THREE.Color());
    this.puffs = [];
  }

  emit({ x, y = 0.3, z }, colour, { count = 1, size = 0.3, spread = 1.5 } = {}) {
    for (let made = 0; made < count; made += 1) {
      this.puffs.push({
        position: new THREE.Vector3(x, y, z),
        velocity: new THREE.Vector3(scatter(spread), Math.random() * spread + 0.5, scatter(spread)),
        colour: new THREE.Color(colour).multiplyScalar(1 + scatter(0.15)),
        size,
        age: 0,
      });
    }
  }

  update() {
    this.puffs = this.puffs.filter((puff) => puff.age < LIFE_TICKS).slice(-CAPACITY);
    const matrix = new THREE.Matrix4();
    this.puffs.forEach((puff, index) => {
      puff.age += 1;
      puff.position.addScaledVector(puff.velocity, 1 / TICKS_PER_SECOND);
      const size = puff.size * Math.sin(Math.PI * Math.sqrt(puff.age / LIFE_TICKS));
      this.mesh.setMatrixAt(index, matrix.makeScale(size, size, size).setPosition(puff.position));
      this.mesh.setColorAt(index, puff.colour);
    });
    this.mesh.count = this.puffs.length;
    this.mesh.instanceMatrix.needsUpdate = true;
    this.mesh.instanceColor.needsUpdate = true;
  }
}
