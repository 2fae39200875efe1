"use strict";
/* exported MAPS */

/**
 * @typedef {object} GardenMap
 * @property {string} id
 * @property {string} name
 * @property {number} nectar What the warden starts with.
 * @property {[number, number][]} trail The column and row of each corner, from the gate to the hive.
 * @property {string[]} tiles `o` is a plot, `f` a flower, `j` royal jelly, `n` a nettle and `~` water.
 * @property {{kind: string, along: number}[]} scouts The pests that are already on their way.
 * @property {string[]} waves Each pest's letter, in the order of arrival.
 */

/** @type {GardenMap[]} */
const MAPS = [
  {
    id: "meadow",
    name: "CLOVER MEADOW",
    nectar: 50,
    trail: [[0, 2], [6, 2], [6, 9], [12, 9], [12, 4], [17, 4]],
    tiles: [
      "....................",
      "..............f.....",
      "..........n.........",
      "....o..o.....o......",
      ".........f..........",
      "..n..o.....o.o......",
      ".......o............",
      "..f............f....",
      ".......o...o......n.",
      "..............~~~...",
      ".~~......o...~~~~~..",
      ".~~~..j....f..~~~...",
      "....................",
    ],
    scouts: [
      { kind: "ant", along: 60 },
      { kind: "ant", along: 10 },
    ],
    waves: ["aaaaaa", "aaabaaab", "awawbaawbw"],
  },
  {
    id: "pond",
    name: "LILY POND",
    nectar: 90,
    trail: [[0, 10], [4, 10], [4, 3], [10, 3], [10, 10], [14, 10], [14, 5], [17, 5]],
    tiles: [
      "....................",
      ".~~.........f...~~~.",
      "~~~....o.........~~~",
      "~~...........n......",
      ".....o...o..........",
      "..f....~~...f.......",
      "...o..~~~..o...o....",
      ".n....~~~...........",
      ".....o.~.o...o...f..",
      "...o.......o........",
      ".......f........n...",
      "..f..n......o.....j.",
      "....................",
    ],
    scouts: [
      { kind: "spider", along: 90 },
      { kind: "ant", along: 20 },
      { kind: "wasp", along: 50 },
    ],
    waves: ["aasaasaa", "gaawwsbaww", "bbgsswawsab", "gbsbwwgssbwwaa"],
  },
  {
    id: "orchard",
    name: "DUSK ORCHARD",
    nectar: 120,
    trail: [[19, 2], [3, 2], [3, 10], [14, 10], [14, 6], [9, 6]],
    tiles: [
      "....................",
      ".f..........o.......",
      "....................",
      "....o...o..o..o..o..",
      "......n.........f...",
      ".n........o..o......",
      "....o.f...........n.",
      "............o..o....",
      "~~.....n..f.........",
      "~~..o...o....o...f..",
      "~~................~~",
      "~~~..j....f..n...~~~",
      "~~~~............~~~~",
    ],
    scouts: [
      { kind: "beetle", along: 150 },
      { kind: "slug", along: 80 },
      { kind: "ant", along: 10 },
    ],
    waves: ["asawbasaw", "gbbwwssawwb", "ssgbbwwwssgbb", "bgbsswwbgbsswww", "gbbkgsswwbbkww"],
  },
];
