import { disc, gear, group, polygon, slab } from "./shapes.js";

export const EMBER = {
  tail: polygon("#f0592b", "7,0 3,-6 -6,-5 -18,0 -6,5 3,6"),
  core: disc("#ffe399", 1, 0, 3.5),
};

export const PENDULUM = {
  arm: group({ y: -32 }, {
    rod: slab("#966629", -2, 0, 4, 100),
    pivot: disc("#dba640", 0, 0, 7),
    blade: group({ y: 104 }, {
      edge: gear("#d6dbe6", 10, 12.6, 18),
      hub: disc("#8a3b3b", 0, 0, 7),
    }),
  }),
};

export const SPIKES = {
  points: polygon("#d6dbe6", "-16,0 -12,-17 -8,-2 -4,-17 0,-2 4,-17 8,-2 12,-17 16,-2 16,0"),
  base: slab("#8a3b3b", -16, -3, 32, 3),
};

export const VENT = {
  steam: polygon(
    "#ebf5f7cc",
    "0,-84 10,-81 15,-70 10,-61 14,-50 8,-40 10,-28 4,-8 0,-8 -4,-8 -10,-28 -8,-40 -14,-50 -10,-61 -15,-70 -10,-81",
  ),
  wisp: polygon("#ebf5f780", "0,-26 6,-21 3,-8 0,-8 -3,-8 -6,-21"),
  pipe: polygon("#c7632e", "0,-10 11,-10 11,-6 7,-6 7,-3 13,-3 13,0 0,0 -13,0 -13,-3 -7,-3 -7,-6 -11,-6 -11,-10"),
};
