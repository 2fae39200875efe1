import { disc, gear, group, polygon, slab } from "./shapes.js";

export const BAT = {
  art: group({}, {
    wings: group({ y: -9 }, {
      shape: polygon("#8f69b8", "0,-2 9,-9 21,-6 18,2 13,-1 10,5 6,2 0,5 -6,2 -10,5 -13,-1 -18,2 -21,-6 -9,-9"),
    }),
    body: polygon("#5e4085", "0,-15 3,-15 5,-20 7,-10 4,-1 0,1 -4,-1 -7,-10 -5,-20 -3,-15"),
    leftEye: slab("#ffe399", -3, -12, 2, 2),
    rightEye: slab("#ffe399", 2, -12, 2, 2),
  }),
};

export const BEETLE = {
  art: group({}, {
    legs: polygon("#a3adbd", "-11,-6 -13,0 -7,-4 -3,0 0,-4 4,0 7,-4 12,0 10,-6"),
    key: group({ x: -3, y: -17 }, { shape: polygon("#ffe399", "-1,0 -1,-5 -6,-4 -6,-10 0,-7 6,-10 6,-4 1,-5 1,0") }),
    head: disc("#4a5263", 11, -8, 5),
    shell: polygon("#c7632e", "-15,-4 -14,-9.4 -11.2,-13.9 -7,-16.9 -2,-18 3,-16.9 7.2,-13.9 10,-9.4 11,-4"),
    shine: polygon("#f09c54", "2,-12 0.2,-9.9 -4,-9 -8.2,-9.9 -10,-12 -8.2,-14.1 -4,-15 0.2,-14.1"),
    eye: slab("#ff594a", 12, -10, 3, 3),
  }),
};

export const GARGOYLE = {
  art: group({}, {
    wing: polygon("#5c6978", "-2,-16 -8,-40 -22,-30 -16,-27 -20,-18 -13,-18 -12,-9"),
    body: polygon("#8c99a8", "-13,0 -11,-14 -3,-24 0,-36 5,-28 13,-27 18,-20 9,-18 16,-12 7,-11 8,-4 13,0"),
    haunch: disc("#6e7d8c", -5, -7, 7),
    eye: slab("#ff993d", 7, -25, 4, 2),
    glow: disc("#ff993dcc", 15, -16, 6),
  }),
};

export const SENTINEL = {
  art: group({}, {
    legs: polygon("#4a5263", "-8,-14 7,-14 8,0 2,0 0,-9 -3,0 -9,0"),
    plume: polygon("#d9453d", "0,-42 -3,-51 -14,-46 -16,-36 -8,-42"),
    armour: polygon("#a3adbd", "-8,-13 -12,-29 -6,-32 -6,-41 0,-45 7,-41 7,-31 9,-13"),
    visor: slab("#ff594a", 0, -39, 7, 2.5),
    shield: polygon("#966629", "6,-34 18,-34 18,-12 12,-3 6,-12"),
    boss: polygon("#ffe399", "12,-28 15,-20 12,-12 9,-20"),
  }),
};

export const SPARKS = {
  burst: group({ y: -12 }, { shape: gear("#ffe399", 7, 4.2, 14) }),
};
