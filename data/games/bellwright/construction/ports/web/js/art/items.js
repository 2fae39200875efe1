import { disc, gear, group, polygon, slab } from "./shapes.js";

export const BELL = {
  halo: disc("#ffe39912", 0, -40, 60),
  frame: polygon("#996638", "-38,0 -38,-68 -44,-68 -44,-76 44,-76 44,-68 38,-68 38,0 32,0 32,-68 -32,-68 -32,0"),
  swing: group({ y: -68 }, {
    clapper: disc("#4a5263", 0, 48, 5),
    bronze: polygon("#dba640", "0,0 8,2 14,10 16,28 20,37 26,42 26,46 0,46 -26,46 -26,42 -20,37 -16,28 -14,10 -8,2"),
    shine: polygon("#ffe399", "-6,6 -10,12 -12,32 -8,32"),
    band: polygon("#966629", "-19,35 19,35 22,39 -22,39"),
  }),
};

export const COG = {
  art: group({ y: -16 }, {
    teeth: gear("#f2c24f", 6, 6.3, 9),
    hub: disc("#966629", 0, 0, 3),
  }),
};

export const GREAT_COG = {
  art: group({ y: -16 }, {
    teeth: gear("#ffe399", 8, 10.5, 14),
    rim: disc("#dba640", 0, 0, 8),
    jewel: polygon("#40d1bf", "5,0 2.5,4.3 -2.5,4.3 -5,0 -2.5,-4.3 2.5,-4.3"),
  }),
};

export const HEART = {
  art: group({ y: -16 }, {
    heart: polygon("#ed4c59", "0,-4 3,-8 7,-8 10,-4 9,1 0,9 -9,1 -10,-4 -7,-8 -3,-8"),
  }),
};

export const HOURGLASS = {
  art: group({ y: -16 }, {
    glass: polygon("#bfe8f2", "0,-9 7,-9 1.5,0 7,9 0,9 -7,9 -1.5,0 -7,-9"),
    sand: polygon("#f2c24f", "0,2 6,9 -6,9"),
    top: slab("#966629", -9, -12, 18, 3),
    foot: slab("#966629", -9, 9, 18, 3),
  }),
};

export const LANTERN = {
  post: polygon("#7a8599", "0,-62 11,-53 8,-53 6,-35 2,-33 2,-5 8,0 0,0 -8,0 -2,-5 -2,-33 -6,-35 -8,-53 -11,-53"),
  pane: polygon("#26293d", "-6,-52 6,-52 4,-37 -4,-37"),
  flame: group({}, {
    shape: polygon("#ffd66b", "-6,-52 6,-52 4,-37 -4,-37"),
    halo: disc("#ffc74f1a", 0, -44, 38),
    glow: disc("#ffc74f33", 0, -44, 20),
  }),
};

export const PURSE = {
  art: group({ y: -16 }, {
    bag: polygon("#ba784a", "0,-9 6,-12 3,-5 10,2 9,10 0,11 -9,10 -10,2 -3,-5 -6,-12"),
    cord: slab("#ffe399", -4, -6, 8, 2),
  }),
};
