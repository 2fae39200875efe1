import { disc, gear, group, polygon, slab } from "./shapes.js";

export const BELLOWS = {
  art: group({}, {
    shape: polygon("#b54f3d", "0,-14 13,-14 9,-11 14,-8 9,-5 14,-2 14,0 0,0 -14,0 -14,-2 -9,-5 -14,-8 -9,-11 -13,-14"),
    board: slab("#dba640", -16, -18, 32, 4),
  }),
};

export const CHIME = {
  stand: polygon("#996638", "-13,0 -13,-44 8,-44 8,-41 -10,-41 -10,0"),
  handle: group({ y: -41 }, { shape: polygon("#80e0d1", "-6,0 8,0 8,18 5,18 5,3 3,3 3,30 0,30 0,3 -3,3 -3,24 -6,24") }),
};

export const CRACKED_STONE = {
  block: slab("#b5a382", -15.5, -31.5, 31, 31),
  crack: polygon("#3b3030", "-3,-32 1,-32 -2,-23 6,-17 15,-21 6,-14 1,-9 4,0 0,0 -2,-10 2,-15 -5,-20 -15,-14 -6,-23"),
};

export const LIFT = {
  wheel: group({ y: -19 }, { shape: gear("#4a5263", 8, 8.2, 11) }),
  deck: polygon("#966629", "-32,-32 32,-32 28,-22 -28,-22"),
  trim: slab("#ffe399", -32, -32, 64, 3),
};

export const GATE = {
  bars: group({ y: -96 }, {
    left: polygon("#a3adbd", "-9,0 -5,0 -5,90 -7,96 -9,90"),
    middle: polygon("#a3adbd", "-2,0 2,0 2,90 0,96 -2,90"),
    right: polygon("#a3adbd", "5,0 9,0 9,90 7,96 5,90"),
    upper: slab("#c75947", -11, 20, 22, 6),
    lower: slab("#c75947", -11, 66, 22, 6),
  }),
  lintel: slab("#c75947", -14, -96, 28, 7),
};

export const LEVER = {
  handle: group({ y: -4, turn: -0.61 }, {
    shape: slab("#a3adbd", -1.5, -24, 3, 24),
    knob: disc("#e85740", 0, -24, 5),
  }),
  base: polygon("#966629", "-11,0 -10.2,-3.4 -7.8,-6.4 -4.2,-8.3 0,-9 4.2,-8.3 7.8,-6.4 10.2,-3.4 11,0"),
};

export const PLANK = {
  art: polygon("#8c854f", "-15,-32 -2,-32 0,-29 2,-32 15,-32 14,-25 7,-23 2,-26 -5,-23 -15,-25"),
};

export const SHUTTER = {
  bars: group({ y: -96 }, {
    left: polygon("#a3adbd", "-9,0 -5,0 -5,90 -7,96 -9,90"),
    middle: polygon("#a3adbd", "-2,0 2,0 2,90 0,96 -2,90"),
    right: polygon("#a3adbd", "5,0 9,0 9,90 7,96 5,90"),
    upper: slab("#5ec4b5", -11, 20, 22, 6),
    lower: slab("#5ec4b5", -11, 66, 22, 6),
  }),
  lintel: slab("#5ec4b5", -14, -96, 28, 7),
};
