/** A sprite is an object of named parts, drawn in order. A part is a filled shape, or a group of parts with a pose. */

const TOOTH = [0, 0.15, 0.45, 0.6];

export const group = (pose, parts) => ({ pose, parts });

/** `points` is like "0,0 4,0 2,-3". */
export const polygon = (colour, points) => ({ colour, path: new Path2D(`M${points}Z`) });

export function slab(colour, x, y, width, height) {
  const path = new Path2D();
  path.rect(x, y, width, height);
  return { colour, path };
}

export function disc(colour, x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return { colour, path };
}

export function gear(colour, teeth, inner, outer) {
  const path = new Path2D();
  for (let tooth = 0; tooth < teeth; tooth++) {
    [inner, outer, outer, inner].forEach((radius, corner) => {
      const angle = (2 * Math.PI * (tooth + TOOTH[corner])) / teeth;
      path.lineTo(Math.cos(angle) * radius, Math.sin(angle) * radius);
    });
  }
  return { colour, path };
}

/**
 * Draws a sprite in a pose: any of `x`, `y`, `turn`, `scaleX`, `scaleY`, `alpha` and `hidden`.
 * `poses` changes those of its parts, by name. `tint` is a colour for all of them.
 */
export function draw(pen, sprite, pose, poses = {}, tint = undefined) {
  const { x = 0, y = 0, turn = 0, scaleX = 1, scaleY = 1, alpha = 1, hidden = false } = pose;
  if (hidden) return;
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scaleX, scaleY);
  pen.globalAlpha *= alpha;
  for (const [name, part] of Object.entries(sprite)) {
    if (part.parts || name in poses) {
      draw(pen, part.parts ?? { shape: part }, { ...part.pose, ...poses[name] }, poses, tint);
    } else {
      pen.fillStyle = tint ?? part.colour;
      pen.fill(part.path);
    }
  }
  pen.restore();
}
