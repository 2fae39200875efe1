export const COLUMNS = 13;
export const ROWS = 9;

export const Tile = Object.freeze({
  WALL: "#",
  FLOOR: ".",
  CRACKED_WALL: "%",
  DOOR: "+",
  OPEN_DOOR: "/",
  GATE: "|",
  OPEN_GATE: ":",
  PLATE: "=",
  PIT: "_",
  FILLED_PIT: "-",
  SPIKES: "^",
  EARLY_SPIKES: "v",
  BRAZIER: "F",
  COLD_BRAZIER: "f",
  STAIRS: ">",
});

export const HERO_MARK = "@";
export const BLOCK_MARK = "O";
export const ITEM_MARKS = { $: "gold", k: "key", "!": "potion", b: "bomb", o: "oil", E: "ember" };
export const MONSTER_MARKS = { r: "rat", s: "skeleton", c: "cultist", w: "wraith", N: "nest", G: "guardian" };

/** @type {{name: string, map: string[]}[]} */
export const FLOORS = [
  {
    name: "The Ossuary",
    map: [
      "#############",
      "#@..#..r.#.k#",
      "#.$.#.##....#",
      "#...^....#r.#",
      "##.####O#####",
      "#o.r#!._#...#",
      "#...#.#.+.s.#",
      "#b$.%$#.#..>#",
      "#############",
    ],
  },
  {
    name: "The Warrens",
    map: [
      "#############",
      "#@..^v.#$.N.#",
      "#.#....#....#",
      "#.#.O..|..#r#",
      "#r#..=.#F.#k#",
      "#.###%###+###",
      "#.#!..$##..$#",
      "#b#o.s$#>.^c#",
      "#############",
    ],
  },
  {
    name: "The Ember Vault",
    map: [
      "#############",
      "#@..^.#F...$#",
      "#.#.v.#.#.#.#",
      "#.#...#.....#",
      "#!#.s.+...G.#",
      "#.###.#.....#",
      "#c..^.#.#.#.#",
      "#k#b.w#!...o#",
      "#############",
    ],
  },
];
