import { RADIANS } from "./flat.js";

const PITCH = 57 * RADIANS;
const [SINE, COSINE] = [Math.sin(PITCH), Math.cos(PITCH)];
const FOCAL_LENGTH = 270 / Math.tan(26 * RADIANS);
const NEAREST = 0.5;

export const eyeAbove = ({ x, z }) => [x, 12, z + 7];

/** Paints shapes in perspective, each over those before it. A point is [x, y, z]. */
export class Painter {
  constructor(pen, focus) {
    this.pen = pen;
    this.eye = eyeAbove(focus);
  }

  project([x, y, z]) {
    const [right, up, back] = [x - this.eye[0], y - this.eye[1], z - this.eye[2]];
    const scale = FOCAL_LENGTH / Math.max(-up * SINE - back * COSINE, NEAREST);
    return [480 + right * scale, 270 - (up * COSINE - back * SINE) * scale];
  }

  polygon(points, colour) {
    this.#trace(points);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  line(points, colour, width = 1) {
    this.#trace(points);
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width });
    this.pen.stroke();
  }

  /** A solid between two rings of corners, which run clockwise from above. Only the sides that face the eye are painted. */
  prism(base, top, [red, green, blue]) {
    const shade = (light) => `rgb(${red * light}, ${green * light}, ${blue * light})`;
    base.forEach((corner, index) => {
      const next = (index + 1) % base.length;
      const [outX, outZ] = [base[next][2] - corner[2], corner[0] - base[next][0]];
      if (outX * (this.eye[0] - corner[0]) + outZ * (this.eye[2] - corner[2]) <= 0) return;
      const light = 0.62 + (0.18 * (outZ - outX)) / Math.hypot(outX, outZ);
      this.polygon([corner, base[next], top[next], top[index]], shade(light));
    });
    this.polygon(top, shade(1));
  }

  label(text, point, colour) {
    Object.assign(this.pen, { font: "bold 30px sans-serif", textAlign: "center", fillStyle: colour });
    this.pen.fillText(text, ...this.project(point));
  }

  #trace(points) {
    this.pen.beginPath();
    for (const point of points) this.pen.lineTo(...this.project(point));
  }
}
