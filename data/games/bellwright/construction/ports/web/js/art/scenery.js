import { disc, gear, group, polygon } from "./shapes.js";

export const BACKDROP = {
  westWindow: group({ x: 150, y: 190 }, {
    shape: polygon("#212b4f", "-44,190 -44,0 -30,-42 0,-70 30,-42 44,0 44,190"),
    mullion: polygon(
      "#141429",
      "0,-70 3,-70 3,50 44,50 44,56 3,56 3,190 0,190 -3,190 -3,56 -44,56 -44,50 -3,50 -3,-70",
    ),
    light: polygon("#8fa8e808", "-44,190 44,190 150,354 10,354"),
  }),
  eastWindow: group({ x: 810, y: 190 }, {
    shape: polygon("#212b4f", "-44,190 -44,0 -30,-42 0,-70 30,-42 44,0 44,190"),
    mullion: polygon(
      "#141429",
      "0,-70 3,-70 3,50 44,50 44,56 3,56 3,190 0,190 -3,190 -3,56 -44,56 -44,50 -3,50 -3,-70",
    ),
    light: polygon("#8fa8e808", "-44,190 44,190 150,354 10,354"),
    moon: disc("#57638f", 21, 8, 13),
  }),
  greatWheel: group({ x: 270, y: 500 }, {
    shape: gear("#292136", 16, 111.8, 130),
    web: disc("#1c1729", 0, 0, 88.4),
    spokes: gear("#292136", 4, 26.2, 94),
  }),
  smallWheel: group({ x: 690, y: 90 }, {
    shape: gear("#292136", 11, 72.2, 84),
    web: disc("#1c1729", 0, 0, 57.1),
    spokes: gear("#292136", 4, 16.9, 60),
  }),
  lowWheel: group({ x: 720, y: 490 }, {
    shape: gear("#292136", 9, 60.2, 70),
    web: disc("#1c1729", 0, 0, 47.6),
    spokes: gear("#292136", 4, 14.1, 50),
  }),
  dial: group({ x: 480, y: 270 }, {
    shape: disc("#33293b", 0, 0, 168),
    face: disc("#212645", 0, 0, 158),
    hours: group({ turn: -0.157 }, { shape: gear("#363859", 12, 124.3, 148) }),
    centre: disc("#212645", 0, 0, 127),
    hourHand: group({ turn: -0.9 }, { shape: polygon("#363859", "0,-84 9,-56 4,14 0,14 -4,14 -9,-56") }),
    minuteHand: group({ turn: 0.5 }, { shape: polygon("#363859", "0,-122 6,-84 3,20 0,20 -3,20 -6,-84") }),
  }),
};

export const CREST = {
  crest: group({ x: 480, y: 132 }, {
    shape: gear("#966629", 12, 40.3, 48),
    field: disc("#171426", 0, 0, 36),
    bell: group({ y: -27 }, {
      shape: polygon("#dba640", "0,0 8,2 14,10 16,28 20,37 26,42 26,46 0,46 -26,46 -26,42 -20,37 -16,28 -14,10 -8,2"),
    }),
    clapper: disc("#ffe399", 0, 23, 4),
  }),
};
