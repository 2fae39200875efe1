import { Block, Ripple, Surface } from "./fixtures.js";
import { RADIANS, ahead, boxAround, freeShare } from "./flat.js";
import { Loot } from "./loot.js";
import { modelOf } from "./models.js";
import { Painter } from "./painter.js";
import { Camera } from "./security.js";

const MOODS = { "": "#1af299", "?": "#ffe61a", "!": "#ff3326", z: "#b0c4de" };
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
const RAY_DEGREES = 7.5;

const onGround = ({ x, z }) => [x, 0, z];
const outlineOf = ({ left, top, right, bottom }) => [[left, 0, top], [right, 0, top], [right, 0, bottom], [left, 0, bottom]];

/** The edge of a wedge of light, cut short by walls. */
function rimOf(source, spread, reach, walls) {
  const rays = Math.ceil(spread / RAY_DEGREES);
  return Array.from({ length: rays + 1 }, (_, ray) => {
    const heading = source.heading + spread * (ray / rays - 0.5);
    const share = Math.min(freeShare(source, ahead(source, heading, reach), walls), 1);
    return onGround(ahead(source, heading, reach * share));
  });
}

function paintGround(painter, heist) {
  const { left, top, right, bottom } = heist.floor.extent;
  painter.polygon(outlineOf(heist.floor.extent), heist.floor.ground);
  for (let x = left; x < right; x++) painter.line([[x, 0, top], [x, 0, bottom]], "#00000030");
  for (let z = top; z < bottom; z++) painter.line([[left, 0, z], [right, 0, z]], "#00000030");
  for (const { kind, patch } of heist.all(Surface)) painter.polygon(outlineOf(patch), kind === "rug" ? "#6a2040" : "#86724e");
}

function paintLight(painter, heist) {
  const wedge = (source, spread, reach, colour) =>
    painter.polygon([onGround(source), ...rimOf(source, spread, reach, heist.walls)], colour);
  for (const thing of heist.things) if (thing.light) wedge(thing, 360, thing.light, "#ffb06040");
  for (const guard of heist.guards) if (!guard.isDown) wedge(guard, guard.spread, guard.cone, `${MOODS[guard.mark]}55`);
  for (const camera of heist.alarm.hasPower ? heist.all(Camera) : []) {
    wedge(camera, camera.spread, camera.cone, camera.seenFor ? "#ff332666" : "#738cff66");
  }
  for (const ripple of heist.all(Ripple)) {
    painter.line(rimOf(ripple, 360, (ripple.radius * (ripple.age + 1)) / Ripple.TICKS, []), "#dfe8ff90", 2);
  }
}

/** A block is painted a square metre at a time, so that it sorts correctly against what stands beside it. */
function piecesOf(block) {
  const [columns, rows] = block.size.map(Math.ceil);
  const stretch = [block.size[0] / columns, 1, block.size[1] / rows];
  const parts = modelOf(block.kind, block);
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: block.solid.left + ((index % columns) + 0.5) * stretch[0],
    z: block.solid.top + (Math.floor(index / columns) + 0.5) * stretch[2],
    heading: 0,
    stretch,
    parts,
  }));
}

function paintPiece(painter, { x, z, heading, parts, stretch = [1, 1, 1] }) {
  const [sine, cosine] = [Math.sin(heading * RADIANS), Math.cos(heading * RADIANS)];
  for (const { colour, size, at, taper } of parts) {
    const ring = (height, scale) =>
      CORNERS.map(([side, end]) => {
        const across = (at[0] + (side * scale * size[0]) / 2) * stretch[0];
        const along = (at[2] + (end * scale * size[2]) / 2) * stretch[2];
        return [x + across * cosine + along * sine, height * stretch[1], z - across * sine + along * cosine];
      });
    painter.prism(ring(at[1], 1), ring(at[1] + size[1], taper), colour);
  }
}

export function drawScene(pen, heist) {
  const { thief, focus } = heist;
  const painter = new Painter(pen, focus);
  pen.fillStyle = "#14162e";
  pen.fillRect(0, 0, 960, 540);
  paintGround(painter, heist);
  paintLight(painter, heist);
  const pieces = heist.things.flatMap((thing) => {
    if (thing instanceof Block) return piecesOf(thing);
    const heading = thing instanceof Loot ? -90 * heist.secondsLeft : thing.heading;
    return { x: thing.x, z: thing.z, heading, parts: modelOf(thing.kind, thing) };
  });
  if (thief.isShowing) pieces.push({ ...thief, parts: modelOf("thief", thief), stretch: [1, thief.stature, 1] });
  const sight = boxAround({ x: focus.x, z: focus.z - 2 }, 40, 22);
  const shown = pieces.filter(({ x, z }) => x > sight.left && x < sight.right && z > sight.top && z < sight.bottom);
  shown.sort((a, b) => Math.round(a.z) - Math.round(b.z) || Math.abs(b.x - focus.x) - Math.abs(a.x - focus.x));
  for (const piece of shown) paintPiece(painter, piece);
  painter.line(rimOf(thief, 360, 0.47, []), "#c9b8ffb0", 2);
  for (const { mark, x, z } of heist.guards) if (mark) painter.label(mark, [x, 2.1, z], MOODS[mark]);
}
