"use strict";
/* global INK */
/* exported PROP_ART, TOWER_ART */

/** The wax footing of every tower, with a stud for each tier. */
function paintFooting(brush, tier) {
  brush.oval(1, 14, 15, 5, "rgba(0, 0, 0, 0.25)", null);
  brush.slab(-12, 4, 24, 11, 3, ["#c99a4e", "#d9dde0", "#ffd23f"][tier - 1]);
  for (let stud = 0; stud < tier; stud++) brush.dot((stud - (tier - 1) / 2) * 6.5, 10.5, 2, "#7a3b12");
}

/** Each grows with its tier. */
const TOWER_ART = {
  thorn(brush, tier) {
    paintFooting(brush, tier);
    brush.slab(-3, -4, 6, 10, 2, "#2f7a3b");
    brush.around(0, -8, 5 + 2 * tier, () => brush.shape([-2.5, -5, 0, -11 - tier, 2.5, -5], "#f4ecd0"));
    brush.oval(0, -8, 6.5 + tier / 2, 6.5 + tier / 2, "#3fa052");
    brush.oval(0, -8, 3, 3, "#e0475b");
  },
  pollen(brush, tier) {
    paintFooting(brush, tier);
    for (const side of [-1, 1]) brush.oval(side * 7, 2, 6, 2.5, "#3fa052", INK, -side * 0.5);
    const top = -12 - tier * 1.5;
    brush.shape([-4, 5, -8, -3, -10, top, 10, top, 8, -3, 4, 5], "#e86fa8");
    for (const side of [-1, 1]) brush.line([side * 1.5, 3, side * 4, top + 3], "#b03f78");
    brush.oval(0, top, 10, 3.6, "#7d2452");
    for (let ball = 0; ball < tier; ball++) brush.oval((ball - (tier - 1) / 2) * 5.5, top - 1, 3.2, 3.2, "#ffe45c");
  },
  honey(brush, tier) {
    paintFooting(brush, tier);
    brush.oval(0, -3, 9 + tier, 9, "#b5622c");
    brush.line([3, -12, 9, -20], "#6b4423", 2.4);
    brush.slab(-8, -14, 16, 5, 2, "#ffb521");
    for (let drip = 0; drip <= tier; drip++) {
      brush.line([drip * 4 - 6, -10, drip * 4 - 6, -6 + (drip % 2) * 4], "#ffb521", 2.8);
    }
  },
  lens(brush, tier) {
    paintFooting(brush, tier);
    brush.shape([-6, 5, -2, -4, 2, -4, 6, 5], "#8d6a3a");
    brush.around(0, -9, 4 * tier, () => brush.line([0, -9, 0, -13], "#fff2a8", 1.8));
    brush.oval(0, -9, 9, 9, "#e6b566");
    brush.oval(0, -9, 6.2, 6.2, "#8fe3f5");
    brush.oval(-2, -11, 2.6, 1.4, "#ffffff", null, -0.7);
  },
};

const PROP_ART = {
  hive: {
    size: 64,
    paint(brush) {
      brush.oval(2, 19, 27, 7, "rgba(0, 0, 0, 0.25)", null);
      brush.line([0, -20, 0, -31], INK, 1.5);
      brush.shape([0, -31, 12, -27.5, 0, -24], "#2f7fd0");
      for (const [coil, half] of [23, 23, 20, 15, 8].entries()) {
        brush.slab(-half, 10 - coil * 8, half * 2, 10, 5, coil % 2 === 0 ? "#f5b731" : "#e39a1c");
        brush.line([5 - half, 13 - coil * 8, -half / 4, 13 - coil * 8], "#ffe08a", 1.6);
      }
      brush.slab(-6, 6, 12, 14, [6, 6, 0, 0], "#3a2410");
    },
  },
  flower: {
    size: 28,
    paint(brush) {
      brush.around(0, 0, 7, () => brush.oval(0, -6.5, 3.2, 5, "#fff8f0", "#b0708c"));
      brush.oval(0, 0, 4.2, 4.2, "#ffb521");
      brush.dot(-1.2, -1.2, 1.3, "#fff2a8");
    },
  },
  drop: {
    size: 20,
    paint(brush) {
      brush.shape([0, -8, 4.5, -1, 5.2, 3, 2.8, 6.5, -2.8, 6.5, -5.2, 3, -4.5, -1], "#ffb521", "#7a3b12");
      brush.oval(-1.8, 2, 1.2, 2.2, "#fff6c9", null);
    },
  },
  jelly: {
    size: 24,
    paint(brush) {
      brush.hexagon(0, 0, 10, "#fff1f6");
      brush.line([-4, 0, 4, 0], "#e0475b", 3.4);
      brush.line([0, -4, 0, 4], "#e0475b", 3.4);
    },
  },
  nettle: {
    size: 36,
    paint(brush) {
      const leaf = [0, 0, -5, -6, -3, -7, -4.5, -11, -2, -11, 0, -16, 2, -11, 4.5, -11, 3, -7, 5, -6];
      brush.around(0, 0, 6, () => {
        brush.shape(leaf, "#17493a", "#0b241d");
        brush.line([0, -3, 0, -11], "#6fc29a", 0.8);
        brush.dot(0, -15, 1.6, "#ff5a5a");
      });
      brush.oval(0, 0, 3, 3, "#b83b5e");
    },
  },
  dart: { size: 16, paint: (brush) => brush.shape([7, 0, -6, -2.4, -4, 0, -6, 2.4], "#f4ecd0") },
  ball: { size: 14, paint: (brush) => brush.oval(0, 0, 5, 5, "#ffe45c", "#b07a12") },
  spark: { size: 8, paint: (brush) => brush.hexagon(0, 0, 3.2, "#ffe9a0", null) },
  cursor: { size: 44, paint: (brush) => brush.hexagon(0, 0, 20, null, "#ffffff") },
  heart: {
    size: 20,
    paint(brush) {
      brush.shape([0, 7, -7, 0, -7, -4, -4, -6.5, 0, -3.5, 4, -6.5, 7, -4, 7, 0], "#ef5468");
    },
  },
  comb: {
    size: 20,
    paint(brush) {
      brush.hexagon(0, 0, 8, "#f5b731");
      brush.hexagon(0, 0, 4.2, "#a8600f", null);
    },
  },
};
