import { boxAt, DELTA, overlap } from "./geometry.js";

/** The gap that a body keeps from what stops it. */
const SKIN = 0.075;
/** How far below a ledge's top the feet can be, and still land on it. */
const LEDGE_GRIP = 1;
const SNAP = 4;
const LONGEST_STRIDE = 1;

/**
 * Moves a body by its velocity and slides it along what it meets. Sets its `ground`, the box that it stands on, and
 * `wall`, the direction away from a wall that it ran into. `stone` is solid all round, and `ledges` only from above.
 */
export function slide(body, stone, ledges) {
  const lift = body.ground?.lift;
  const wasGrounded = Boolean(body.ground);
  const rising = body.vy < 0;
  body.ground = null;
  body.wall = 0;
  pushOut(body, stone);
  if (lift) {
    moveAcross(body, lift.dx, stone);
    moveDown(body, lift.dy, stone, []);
  }
  const strides = Math.ceil((Math.hypot(body.vx, body.vy) * DELTA) / LONGEST_STRIDE);
  for (let stride = 0; stride < strides; stride++) {
    moveAcross(body, (body.vx * DELTA) / strides, stone);
    moveDown(body, (body.vy * DELTA) / strides, stone, ledges);
  }
  if (wasGrounded && !body.ground && !rising) {
    const { y } = body;
    moveDown(body, SNAP, stone, ledges);
    if (!body.ground) body.y = y;
  }
}

const boxOf = (body) => boxAt(body, body.width, body.height);

function moveAcross(body, step, stone) {
  if (step === 0) return;
  const way = Math.sign(step);
  body.x += step;
  const box = boxAt({ x: body.x + way * SKIN, y: body.y }, body.width, body.height);
  const wall = stone.find((block) => overlap(box, block));
  if (!wall) return;
  body.x = (way > 0 ? wall.left : wall.right) - way * (body.width / 2 + SKIN);
  body.vx = 0;
  body.wall = -way;
}

function moveDown(body, step, stone, ledges) {
  if (step === 0) return;
  const feet = body.y;
  body.y += step;
  const box = boxOf(body);
  const catches = (ledge) => step > 0 && feet <= ledge.top + LEDGE_GRIP - Math.min(ledge.lift?.dy ?? 0, 0);
  const met = stone.find((block) => overlap(box, block)) ?? ledges.find((it) => catches(it) && overlap(box, it));
  if (!met) return;
  body.y = step > 0 ? met.top - SKIN : met.bottom + body.height + SKIN;
  body.vy = 0;
  if (step > 0) body.ground = met;
}

/** Frees a body that was put inside stone, by the shortest way. */
function pushOut(body, stone) {
  const shorter = (one, other) => (Math.abs(one) <= Math.abs(other) ? one : other);
  for (const block of stone) {
    const box = boxOf(body);
    if (!overlap(box, block)) continue;
    const across = shorter(block.left - box.right - SKIN, block.right - box.left + SKIN);
    const down = shorter(block.top - box.bottom - SKIN, block.bottom - box.top + SKIN);
    if (Math.abs(across) < Math.abs(down)) body.x += across;
    else body.y += down;
  }
}

/** Whether one of the boxes lies just under a point of the ground. */
export function isFooting(x, y, boxes) {
  return boxes.some((box) => box.left <= x && x < box.right && Math.abs(box.top - y) <= SNAP);
}
