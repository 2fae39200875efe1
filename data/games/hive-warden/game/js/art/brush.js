"use strict";
/* exported Brush, INK */

const INK = "#2b1b12";

/** Outlined shapes on a canvas texture. A null colour leaves that part out. */
class Brush {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /** Paints with the origin moved and turned. */
  at(x, y, angle, paint) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    paint();
    this.context.restore();
  }

  /** Paints `count` times, evenly round a point. */
  around(x, y, count, paint) {
    for (let index = 0; index < count; index++) this.at(x, y, (index * 2 * Math.PI) / count, paint);
  }

  oval(x, y, across, down, fill, outline = INK, angle = 0) {
    this.context.beginPath();
    this.context.ellipse(x, y, across, down, angle, 0, 2 * Math.PI);
    this.finish(fill, outline);
  }

  dot(x, y, radius, fill) {
    this.oval(x, y, radius, radius, fill, null);
  }

  slab(x, y, width, height, radius, fill, outline = INK) {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.finish(fill, outline);
  }

  hexagon(x, y, radius, fill, outline = INK) {
    const angles = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
    const corners = angles.flatMap((angle) => [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius]);
    this.shape(corners, fill, outline);
  }

  /** @param {number[]} points x, y, x, y, ... */
  shape(points, fill, outline = INK) {
    this.trace(points);
    this.context.closePath();
    this.finish(fill, outline);
  }

  /** @param {number[]} points x, y, x, y, ... */
  line(points, colour = INK, width = 1.3) {
    this.trace(points);
    this.finish(null, colour, width);
  }

  trace(points) {
    this.context.beginPath();
    for (let index = 0; index < points.length; index += 2) this.context.lineTo(points[index], points[index + 1]);
  }

  finish(fill, outline, width = 1.2) {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill();
    }
    if (outline) {
      this.context.strokeStyle = outline;
      this.context.lineWidth = width;
      this.context.stroke();
    }
  }
}
