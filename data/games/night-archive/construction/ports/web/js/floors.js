/** In a plan, each character is a square metre. Things that have a heading or a route are listed after it. */
const BLOCKS = { "#": "wall", B: "bookcase", t: "desk", "~": "boards" };
const MARKS = {
  L: { is: "lamp" },
  C: { is: "curtain" },
  X: { is: "stairs" },
  U: { is: "fuse_box" },
  n: { is: "snare" },
  F: { is: "folio" },
  g: { is: "gem" },
  p: { is: "purse" },
  "+": { is: "tonic" },
  k: { is: "key" },
  s: { is: "key", metal: "silver" },
};

const PLANS = [
  {
    id: "reading",
    title: "READING ROOM",
    seconds: 120,
    ground: "#4a3a40",
    rows: [
      "#########################",
      "#BBBBBBBBBBBBBBB#BBB...B#",
      "#..k....L......g#....X..#",
      "#...............#.......#",
      "#..BBBB...BBBB..#.F..L..#",
      "#...............#......g#",
      "#C......F.......#.......#",
      "#..BBBB...BBBB..##..#####",
      "#.......................#",
      "#..............L.......C#",
      "#...tt....tt.....tt.....#",
      "#.......L...........~~~.#",
      "########..####......~~~.#",
      "#BBBB.......C#..tt..BBB.#",
      "#.L.....@..g.#.....n..gp#",
      "#............#..........#",
      "#########################",
    ],
    extras: [
      { is: "rug", at: [7, 14.2], size: [5, 2] },
      { is: "rug", at: [12, 8.5], size: [18, 1.6] },
      { is: "door", at: [18.5, 7], lock: "brass" },
      { is: "watchman", at: [21, 8.5], heading: 90, route: [[3, 8.5]] },
      { is: "watchman", at: [14.5, 5.5], route: [[14.5, 3], [1.5, 3], [1.5, 5.2]] },
    ],
  },
  {
    id: "stacks",
    title: "THE STACKS",
    seconds: 150,
    ground: "#26404e",
    rows: [
      "#########################",
      "#B...BB#BBBBBBBBBBBBBBBB#",
      "#..X...#g.......L.......#",
      "#......#.............F..#",
      "#.L..F.#..BBBB...BBBB...#",
      "#......#................#",
      "#g.....#C.....~~~.......#",
      "###..###..BBBB~~~BBBB...#",
      "#......#................#",
      "#......#.....L.........+#",
      "#.........tt.......n....#",
      "#.......................#",
      "#.L....#########..#######",
      "#......#BBBBBB.....BBBBB#",
      "#C....p#.g..U.......L...#",
      "#.g....#.........@......#",
      "#########################",
    ],
    extras: [
      { is: "rug", at: [17, 14.5], size: [4, 1.6] },
      { is: "rug", at: [4, 10], size: [3, 4] },
      { is: "door", at: [3.5, 7], lock: "silver" },
      { is: "tripwire", at: [16.5, 12], high: true },
      { is: "tripwire", at: [22, 7], length: 3.0, pulse: 90 },
      { is: "camera", at: [23, 2], heading: 120 },
      { is: "watchman", at: [4, 11], heading: 180, key: "silver" },
      { is: "watchman", at: [9, 8.5], heading: -90, route: [[22, 8.5]] },
      { is: "hound", at: [9, 5.5], heading: -90, route: [[18, 5.5], [15, 3], [9, 3]] },
    ],
  },
  {
    id: "vault",
    title: "THE VAULT",
    seconds: 180,
    ground: "#433a66",
    rows: [
      "#########################",
      "#BBBBBB#BBB...BBB#BBBBBB#",
      "#.....g#....X....#g.....#",
      "#..F...#.L.....L.#...s..#",
      "#......#g...F...g#......#",
      "#.BBB..#.........#..tt..#",
      "#....L.####..#####.L..F.#",
      "#C.....#.........#......#",
      "#..k...#.........#.....C#",
      "###..###..B...B..###..###",
      "#.......................#",
      "#.~~......B...B.....n...#",
      "#.~~..tt.........tt.....#",
      "#+.L...................U#",
      "########..#####..########",
      "#######B.........B#######",
      "#######Bp...@..L.B#######",
      "#########################",
    ],
    extras: [
      { is: "rug", at: [12, 10], size: [2.4, 6] },
      { is: "door", at: [20.5, 9], lock: "brass" },
      { is: "door", at: [11.5, 6], lock: "silver" },
      { is: "door", at: [8.5, 14] },
      { is: "tripwire", at: [15.5, 14], pulse: 75 },
      { is: "tripwire", at: [3.5, 9], high: true },
      { is: "camera", at: [23, 2], heading: 135 },
      { is: "camera", at: [8, 7], heading: -130, sweep: 35.0 },
      { is: "warden", at: [8.5, 8], heading: -90, route: [[15.5, 8], [15.5, 12], [8.5, 12]] },
      { is: "watchman", at: [6, 7.5], route: [[6, 3]] },
      { is: "hound", at: [22.5, 13], heading: 90, route: [[17, 13]] },
    ],
  },
];

/** Runs of one block along a row are joined, and so are equal runs in neighbouring rows. */
function blocksOf(rows) {
  const runs = [];
  rows.forEach((row, z) => {
    for (const { 0: text, index: x } of row.matchAll(/([#Bt~])\1*/g)) {
      const above = runs.find((run) => run.text === text && run.x === x && run.z + run.depth === z);
      if (above) above.depth += 1;
      else runs.push({ text, x, z, depth: 1 });
    }
  });
  return runs.map(({ text, x, z, depth }) => ({
    is: BLOCKS[text[0]],
    at: [x + (text.length - 1) / 2, z + (depth - 1) / 2],
    size: [text.length, depth],
  }));
}

function floorOf({ rows, extras, ...facts }) {
  const cells = rows.flatMap((row, z) => [...row].map((mark, x) => ({ mark, x, z })));
  const marked = cells.filter(({ mark }) => mark in MARKS).map(({ mark, x, z }) => ({ ...MARKS[mark], at: [x, z] }));
  return {
    ...facts,
    entrance: cells.find(({ mark }) => mark === "@"),
    extent: { left: -0.5, top: -0.5, right: rows[0].length - 0.5, bottom: rows.length - 0.5 },
    things: [...blocksOf(rows), ...marked, ...extras],
  };
}

export const FLOORS = PLANS.map(floorOf);

export function hallOf(things) {
  const extent = { left: -20, top: -20, right: 20, bottom: 20 };
  return { id: "hall", title: "PRACTICE HALL", seconds: 120, ground: "#4a3a40", entrance: { x: 0, z: 0 }, extent, things };
}
