import { DEGREE, asList, minus, turned } from "./vector.js";

const FOCAL_LENGTH = 1 / Math.tan((55 / 2) * DEGREE);
const NEAR = 0.3;
const FLOATS_PER_PART = 16;

/** How a surface takes light. */
export const FINISH = { shaded: 0, glowing: 1, tiled: 2 };

const TURNS = `
  vec3 yawed(vec3 p, float a) { return vec3(p.x * cos(a) + p.z * sin(a), p.y, p.z * cos(a) - p.x * sin(a)); }
  vec3 pitched(vec3 p, float a) { return vec3(p.x, p.y * cos(a) - p.z * sin(a), p.y * sin(a) + p.z * cos(a)); }`;

const PART_VERTICES = `
  layout(location = 0) in vec3 corner;
  layout(location = 1) in vec4 placeAndYaw;
  layout(location = 2) in vec4 sizeAndPitch;
  layout(location = 3) in vec4 colour;
  layout(location = 4) in vec4 shiftAndFinish;
  out vec3 spot;
  flat out vec4 paint;
  flat out float finish;
  void main() {
    vec3 local = pitched(corner * sizeAndPitch.xyz + shiftAndFinish.xyz, sizeAndPitch.w);
    spot = placeAndYaw.xyz + yawed(local, placeAndYaw.w);
    paint = colour;
    finish = shiftAndFinish.w;
    vec3 seen = pitched(yawed(spot - eye, -look.x), -look.y);
    gl_Position = vec4(seen.xy * lens, -seen.z - ${2 * NEAR}, -seen.z);
  }`;

const PART_FRAGMENTS = `
  in vec3 spot;
  flat in vec4 paint;
  flat in float finish;
  out vec4 pixel;
  void main() {
    vec3 normal = normalize(cross(dFdx(spot), dFdy(spot)));
    float sun = max(dot(normal, vec3(-0.41, 0.77, 0.49)), 0.0);
    vec3 light = int(finish) == ${FINISH.glowing} ? vec3(1.0) : vec3(0.58, 0.57, 0.7) + vec3(0.5, 0.48, 0.36) * sun;
    if (int(finish) == ${FINISH.tiled}) light *= 1.0 - 0.08 * mod(floor(spot.x / 2.0) + floor(spot.z / 2.0), 2.0);
    pixel = vec4(mix(horizon, paint.rgb * light, exp(-0.009 * distance(spot, eye))), paint.a);
  }`;

const SKY_VERTICES = `
  out vec3 ray;
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = pitched(vec3(corner / lens, -1.0), look.y);
    gl_Position = vec4(corner, 0.0, 1.0);
  }`;

const SKY_FRAGMENTS = `
  in vec3 ray;
  out vec4 pixel;
  void main() {
    float height = normalize(ray).y;
    pixel = vec4(mix(horizon, height > 0.0 ? zenith : nadir, 1.0 - exp(-3.0 * abs(height))), 1.0);
  }`;

/** Triangles for an outline of [radius, height] pairs, turned about the y axis. */
function lathe(sides, outline) {
  const corner = ([radius, y], side) => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
  };
  return outline.slice(1).flatMap((upper, index) =>
    Array.from({ length: sides }, (_, side) => {
      const lower = outline[index];
      const [a, b, c, d] = [corner(lower, side), corner(upper, side), corner(upper, side + 1), corner(lower, side + 1)];
      return [a, b, c, a, c, d];
    }).flat(2),
  );
}

const drum = (lower, upper) => [[0, -0.5], [lower, -0.5], [upper, 0.5], [0, 0.5]];
const onCircle = (angle) => [Math.sin(angle) / 2, -Math.cos(angle) / 2];
const arc = (steps) => Array.from({ length: steps + 1 }, (_, step) => onCircle((Math.PI * step) / steps));

/** Each fills a unit cube around the origin. */
const MESHES = {
  box: lathe(4, drum(Math.SQRT1_2, Math.SQRT1_2)),
  keel: lathe(4, drum(0.15, Math.SQRT1_2)),
  tube: lathe(10, drum(0.5, 0.5)),
  disc: lathe(20, drum(0.5, 0.5)),
  taper: lathe(8, drum(0.5, 0.3)),
  cone: lathe(7, drum(0.5, 0)),
  spike: lathe(7, drum(0, 0.5)),
  gem: lathe(4, arc(2)),
  ball: lathe(10, arc(6)),
  ring: lathe(20, [[0.44, -0.5], [0.5, -0.5], [0.5, 0.5], [0.44, 0.5], [0.44, -0.5]]),
};

/** Where a spot is on a canvas, with the pixels to a metre there. Null if it is behind the camera. */
export function project(spot, camera, { width, height }) {
  const { x, y, z } = turned(minus(spot, camera.eye), -camera.yaw);
  const [cos, sin] = [Math.cos(camera.pitch), Math.sin(camera.pitch)];
  const depth = y * sin - z * cos;
  if (depth < NEAR) return null;
  const scale = (FOCAL_LENGTH * height) / 2 / depth;
  return { x: width / 2 + x * scale, y: height / 2 - (y * cos + z * sin) * scale, scale };
}

/** Gathers a frame's parts, and draws all copies of a mesh in one call. */
export class Renderer {
  #opaque = new Map();
  #translucent = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.skyProgram = this.#program(SKY_VERTICES, SKY_FRAGMENTS);
    this.partProgram = this.#program(PART_VERTICES, PART_FRAGMENTS);
    this.partBuffer = gl.createBuffer();
    this.layouts = new Map(Object.entries(MESHES).map(([name, corners]) => [name, this.#layout(corners)]));
    gl.enable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * The mesh is sized, shifted, pitched, yawed and placed, in that order.
   * @param {keyof MESHES} mesh
   * @param {number[]} colour Red, green, blue and opacity, from 0 to 1.
   */
  add(mesh, place, yaw, [width, height, depth], pitch, [red, green, blue, opacity], drop, finish) {
    const batches = opacity < 1 ? this.#translucent : this.#opaque;
    if (!batches.has(mesh)) batches.set(mesh, []);
    const batch = batches.get(mesh);
    batch.push(place.x, place.y, place.z, yaw, width, height, depth, pitch);
    batch.push(red, green, blue, opacity, 0, -drop, 0, finish);
  }

  /** @param {Record<"zenith" | "horizon" | "nadir", number[]>} sky */
  finishFrame(camera, sky) {
    const { gl } = this;
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.disable(gl.DEPTH_TEST);
    gl.bindVertexArray(null);
    this.#use(this.skyProgram, camera, sky);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.DEPTH_TEST);
    this.#use(this.partProgram, camera, sky);
    this.#flush(this.#opaque);
    gl.depthMask(false);
    this.#flush(this.#translucent);
  }

  #flush(batches) {
    const { gl } = this;
    for (const [mesh, parts] of batches) {
      gl.bindVertexArray(this.layouts.get(mesh));
      gl.bindBuffer(gl.ARRAY_BUFFER, this.partBuffer);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(parts), gl.STREAM_DRAW);
      gl.drawArraysInstanced(gl.TRIANGLES, 0, MESHES[mesh].length / 3, parts.length / FLOATS_PER_PART);
    }
    batches.clear();
  }

  #use({ program, uniforms }, camera, sky) {
    const { gl } = this;
    gl.useProgram(program);
    gl.uniform3fv(uniforms.eye, asList(camera.eye));
    gl.uniform2f(uniforms.look, camera.yaw, camera.pitch);
    gl.uniform2f(uniforms.lens, (FOCAL_LENGTH * gl.canvas.height) / gl.canvas.width, FOCAL_LENGTH);
    for (const name in sky) gl.uniform3fv(uniforms[name], sky[name]);
  }

  #layout(corners) {
    const { gl } = this;
    const layout = gl.createVertexArray();
    gl.bindVertexArray(layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.partBuffer);
    for (const location of [1, 2, 3, 4]) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 4 * FLOATS_PER_PART, 16 * (location - 1));
      gl.vertexAttribDivisor(location, 1);
    }
    return layout;
  }

  #program(vertices, fragments) {
    const { gl } = this;
    const program = gl.createProgram();
    const header = `#version 300 es
      precision highp float;
      uniform vec3 eye, zenith, horizon, nadir;
      uniform vec2 look, lens;
      ${TURNS}`;
    for (const [type, source] of [[gl.VERTEX_SHADER, vertices], [gl.FRAGMENT_SHADER, fragments]]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, header + source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    const names = ["eye", "zenith", "horizon", "nadir", "look", "lens"];
    return { program, uniforms: Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(program, name)])) };
  }
}
