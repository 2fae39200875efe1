export const WIDTH = 800;
export const HEIGHT = 450;

export const INK = "#241a33";
export const CREAM = "#fff6e3";
export const ORANGE = "#ff7a29";
export const TEAL = "#19c2c2";
export const RED = "#e8384f";
export const GOLD = "#ffd23f";
export const GREEN = "#58e07c";

/** Each kind of thing has one colour, on the map and in the world. */
export const COLOURS = {
  player: ORANGE,
  hare: "#3fbf5a",
  bruiser: "#8b46c9",
  magpie: "#2f7de1",
  cactus: "#3c9a5f",
  barrel: RED,
  geyser: "#9fe8ff",
  devil: "#d9a566",
  wrench: "#6f8fe8",
  flask: TEAL,
  hourglass: GOLD,
  crystal: "#ff5fb8",
  rock: "#9a6250",
  ramp: GOLD,
  pad: TEAL,
  pit: GREEN,
  salt: "#f4f1ea",
  sand: "#dfae72",
  mud: "#6e4a35",
  brine: "#6fd0e0",
};

/** By track: noon, dusk and night. The sky's colours run from the horizon up. */
export const THEMES = {
  mirror: {
    sky: ["#fdf0d5", "#9fdcf0", "#3f97dc"],
    sun: "#fffbe8",
    cloud: "#ffffff",
    stars: 0,
    ranges: ["#b9b4d6", "#c98f78"],
    sand: "#e3b678",
    salt: "#f7f5ef",
    scrub: "#9aa352",
    kerb: RED,
  },
  basin: {
    sky: ["#ffd08a", "#f57f8e", "#5b3f96"],
    sun: "#fff1b8",
    cloud: "#ffc2b0",
    stars: 0,
    ranges: ["#b0608f", "#74406f"],
    sand: "#cf8a78",
    salt: "#fde3df",
    scrub: "#7d4d74",
    kerb: "#1f9fb0",
  },
  kiln: {
    sky: ["#d9603b", "#3c2a63", "#0e1233"],
    sun: "#e9efff",
    cloud: "#4a3a72",
    stars: 160,
    ranges: ["#5b2f4f", "#2b1e3d"],
    sand: "#53405f",
    salt: "#b4b8dc",
    scrub: "#e0703a",
    kerb: "#f2a516",
  },
};
