"use strict";
/* global INK */
/* exported CREATURE_ART */

const WING = "rgba(235, 248, 255, 0.85)";

/** Pairs of legs, which swing one way or the other with `step`. */
function paintLegs(brush, step, pairs, span, width = 1.3) {
  for (let pair = 0; pair < pairs; pair++) {
    const spread = pair - (pairs - 1) / 2;
    for (const side of [-1, 1]) {
      const swing = (pair % 2 === 0 ? step : -step) * side * 1.6;
      const knee = [spread * 4 + swing, side * span * 0.7];
      brush.line([spread * 2, 0, ...knee, spread * 6.5 + swing, side * span], INK, width);
    }
  }
}

function paintEyes(brush, x, apart, colour = "#fff6dc") {
  for (const side of [-1, 1]) brush.dot(x, side * apart, 1.1, colour);
}

/** Pests are seen from above, heading right. `step` is -1 or 1, for the two frames of a walk. */
const CREATURE_ART = {
  warden: {
    size: 40,
    paint(brush, step) {
      brush.oval(0, 14, 9, 3, "rgba(0, 0, 0, 0.25)", null);
      brush.oval(-8, -7 + step, 7.5, 4, WING, "#6f9bb3", 0.7 + step * 0.35);
      brush.oval(-3, -9, 7, 3.5, WING, "#6f9bb3", 1.2 + step * 0.3);
      for (const side of [-1, 1]) brush.line([side * 3, 9, side * 3 + side * step, 14], INK, 2);
      brush.oval(-1, 3, 8, 8, "#ffc933");
      brush.line([-7.5, 2, 5.5, 2], INK, 2.4);
      brush.line([-6, 7, 4, 7], INK, 2.4);
      brush.oval(2, -6, 6.5, 6, "#ffe08a");
      brush.shape([-5, -8, -2, -14, 5, -14, 10, -8], "#2f7fd0");
      brush.line([1, -14, -2, -18], "#ffffff", 2);
      brush.dot(2.5, -5, 1.2, INK);
      brush.dot(6.2, -5, 1.2, INK);
      brush.line([12, 13, 12, -7], "#6b4423", 2);
      brush.shape([12, -16, 14.8, -7, 9.2, -7], "#eef3f5");
    },
  },
  ant: {
    size: 28,
    paint(brush, step) {
      paintLegs(brush, step, 3, 8);
      for (const side of [-1, 1]) brush.line([8, side, 10, side * 5, 13, side * 4]);
      brush.oval(-6.5, 0, 5.5, 4, "#c2402a");
      brush.oval(0.5, 0, 3, 2.4, "#a83220");
      brush.oval(6.5, 0, 3.6, 3.3, "#c2402a");
      brush.oval(-7, -1.5, 2.5, 1, "#ee8a66", null);
      paintEyes(brush, 7.5, 1.6);
    },
  },
  beetle: {
    size: 32,
    paint(brush, step) {
      paintLegs(brush, step, 3, 12, 1.8);
      brush.oval(9, 0, 4.5, 4.5, "#26354d");
      brush.oval(-2, 0, 11, 8.5, "#4b6c9e");
      brush.oval(-3, -4, 6, 1.8, "#a9c7ee", null);
      brush.line([-13, 0, 4, 0]);
      brush.line([4, -7, 5, 0, 4, 7]);
      for (const x of [-8, -4, 0]) brush.dot(x, 4, 1, "#cfdcec");
      paintEyes(brush, 11, 2.2);
    },
  },
  wasp: {
    size: 32,
    paint(brush, step) {
      brush.shape([-15, 0, -10, -2, -10, 2], INK);
      brush.oval(-5, 0, 7, 4, "#ff7a1f");
      for (const x of [-8, -4]) brush.line([x, -3, x, 3], INK, 2);
      for (const side of [-1, 1]) {
        brush.oval(-1 - step, side * 7.5, 7.5, 3, WING, "#6f9bb3", side * (2 + step * 0.3));
      }
      brush.oval(3, 0, 3.5, 3, "#3a2a20");
      brush.oval(8.5, 0, 3, 3.6, "#ff7a1f");
      paintEyes(brush, 9.5, 2, INK);
    },
  },
  spider: {
    size: 32,
    paint(brush, step) {
      paintLegs(brush, step, 4, 13, 1.5);
      brush.oval(-4, 0, 8, 7, "#7b3f9e");
      brush.oval(6, 0, 4.5, 4, "#53286e");
      for (const side of [-1, 1]) brush.oval(-5, side * 2.8, 2.6, 2.2, "#f3c9f5");
      paintEyes(brush, 8, 1.7, "#ff6b6b");
    },
  },
  mite: {
    size: 20,
    paint(brush, step) {
      paintLegs(brush, step, 3, 6.5, 1);
      brush.oval(0, 0, 4.5, 3.8, "#e3a1ea");
      paintEyes(brush, 2.5, 1.4, INK);
    },
  },
  slug: {
    size: 36,
    paint(brush, step) {
      brush.oval(-7, 0, 10, 4, "rgba(190, 255, 170, 0.55)", null);
      for (const side of [-1, 1]) {
        brush.line([9, side * 2, 14 + step, side * 5.5], INK, 1.6);
        brush.oval(14 + step, side * 5.5, 1.8, 1.8, "#f6ffd6");
      }
      brush.oval(-1, 0, 12.5 + step, 6 - step * 0.5, "#9cc23c");
      brush.oval(3, 0, 6, 4.2, "#6f9426");
      for (const x of [-10, -7, -4]) brush.dot(x, (x % 2) * 3 + 1.5, 1.2, "#4c691a");
    },
  },
  stag: {
    size: 52,
    paint(brush, step) {
      paintLegs(brush, step, 3, 18, 2.6);
      for (const side of [-1, 1]) {
        const antler = [11, side * 4, 18, side * (9 + step), 24, side * 3];
        brush.line(antler, INK, 4.5);
        brush.line(antler, "#e6b566", 2.4);
      }
      brush.oval(-7, 0, 14, 11.5, "#6e1f2a");
      brush.oval(-8, -5.5, 8, 2.2, "#c7606a", null);
      brush.line([-21, 0, 4, 0]);
      brush.slab(3, -8, 11, 16, 4, "#3d141c");
      paintEyes(brush, 11, 4.5, "#ffd23f");
    },
  },
};
