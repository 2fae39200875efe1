import * as THREE from "../../lib/three.module.min.js";
import { RADIANS } from "../sim/geometry.js";

/** Light is baked into the vertices' colours, so that the whole world needs only these unlit materials. */
export const SOLID = new THREE.MeshBasicMaterial({ vertexColors: true });
/** Painted in order and behind all else, so that flat layers never fight over depth. */
export const BACKDROP = new THREE.MeshBasicMaterial({ vertexColors: true, depthTest: false, side: THREE.DoubleSide });
export const SHEER = new THREE.MeshBasicMaterial({
  vertexColors: true,
  transparent: true,
  opacity: 0.6,
  depthWrite: false,
});
export const SHADOW = new THREE.MeshBasicMaterial({
  vertexColors: true,
  transparent: true,
  opacity: 0.25,
  depthWrite: false,
});

const SUNLIGHT = new THREE.Vector3(-0.45, 0.75, 0.48);

/** A repeatable number from 0 to 1, so that scenery is the same on every visit. */
export function noise(...keys) {
  const mixed = Math.sin(keys.reduce((sum, key) => sum * 31.7 + key * 12.9898, 1)) * 43758.5453;
  return mixed - Math.floor(mixed);
}

export function shade(colour, brightness) {
  return new THREE.Color(colour).multiplyScalar(brightness);
}

/** Puts an object where a thing of the simulation is. Models face +x. */
export function pose(object, { x, y = 0, z, heading = 0 }) {
  object.position.set(x, y, z);
  object.rotation.y = -heading * RADIANS;
  return object;
}

/** Gathers coloured, flat-shaded pieces into one mesh. `at` is a position, and `turn` the angles about x, y and z. */
export class Shape {
  constructor() {
    this.positions = [];
    this.colours = [];
  }

  /** A flat, unlit, convex polygon, in one colour or in one for each corner. */
  polygon(colour, corners) {
    const tints = Array.isArray(colour) ? colour : corners.map(() => colour);
    for (let fan = 2; fan < corners.length; fan += 1) {
      for (const corner of [0, fan - 1, fan]) {
        const { r, g, b } = new THREE.Color(tints[corner]);
        this.positions.push(...corners[corner]);
        this.colours.push(r, g, b);
      }
    }
    return this;
  }

  /** A level disc that faces up. `ragged` is the share by which its edge may fall short. */
  disc(colour, [x, y, z], radius, sides = 12, ragged = 0) {
    const corners = Array.from({ length: sides }, (_, side) => {
      const angle = (-2 * Math.PI * side) / sides;
      const reach = radius * (1 - ragged * noise(x, z, side));
      return [x + reach * Math.cos(angle), y, z + reach * Math.sin(angle)];
    });
    return this.polygon(colour, corners);
  }

  solid(geometry, colour, at, turn = [0, 0, 0]) {
    const matrix = new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(...turn)).setPosition(...at);
    const points = (geometry.index ? geometry.toNonIndexed() : geometry).applyMatrix4(matrix).attributes.position;
    const face = new THREE.Triangle();
    const normal = new THREE.Vector3();
    for (let first = 0; first < points.count; first += 3) {
      face.setFromAttributeAndIndices(points, first, first + 1, first + 2).getNormal(normal);
      this.polygon(shade(colour, 0.66 + 0.42 * normal.dot(SUNLIGHT)), [face.a, face.b, face.c]);
    }
    return this;
  }

  box(colour, size, at, turn) {
    return this.solid(new THREE.BoxGeometry(...size), colour, at, turn);
  }

  /** An upright cylinder or cone. */
  drum(colour, [top, bottom, height, sides = 7], at, turn) {
    return this.solid(new THREE.CylinderGeometry(top, bottom, height, sides), colour, at, turn);
  }

  lump(colour, radius, at, turn) {
    return this.solid(new THREE.IcosahedronGeometry(radius), colour, at, turn);
  }

  mesh(material = SOLID) {
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute("position", new THREE.Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute("color", new THREE.Float32BufferAttribute(this.colours, 3));
    return new THREE.Mesh(geometry, material);
  }
}
