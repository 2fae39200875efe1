"use strict";
/* global Brush, FIELD, Phaser, TILE */
/* exported paintGround */

const SEASONS = {
  meadow: {
    grass: "#7fb850", patch: "#8cc45a", blade: "#5d983c", petal: "#f7e9ff", bush: "#3f8240", leaf: "#58a04c",
    fruit: "#ffffff", verge: "#8f7440", soil: "#dcbc80", pebble: "#bf9c62", bank: "#c9c48a", water: "#58b0d6",
  },
  pond: {
    grass: "#4f9d78", patch: "#5baa82", blade: "#357c5e", petal: "#cfeaff", bush: "#256450", leaf: "#378063",
    fruit: "#ffc2dd", verge: "#5f6652", soil: "#b9b79b", pebble: "#93957c", bank: "#8fb48c", water: "#2f7fae",
  },
  orchard: {
    grass: "#54577f", patch: "#5e618b", blade: "#414469", petal: "#ffe9a0", bush: "#2c3050", leaf: "#3e4670",
    fruit: "#ff7a59", verge: "#5c4050", soil: "#bd9080", pebble: "#9a7068", bank: "#7c7fa6", water: "#2a3a70",
  },
};

function paintGrass(brush, season, random) {
  const anywhere = () => [random.between(0, FIELD.width), random.between(0, FIELD.height)];
  brush.slab(0, 0, FIELD.width, FIELD.height, 0, season.grass, null);
  for (let patch = 0; patch < 22; patch++) {
    brush.oval(...anywhere(), random.between(24, 56), random.between(12, 24), season.patch, null);
  }
  for (let tuft = 0; tuft < 90; tuft++) {
    const [x, y] = anywhere();
    brush.line([x - 3, y - 4, x - 1, y, x, y - 6, x + 1, y, x + 3, y - 4], season.blade, 1);
  }
  for (let petal = 0; petal < 50; petal++) brush.dot(...anywhere(), 1.3, season.petal);
}

function paintWater(brush, season, random, pools) {
  for (const [half, colour] of [[TILE / 2 + 5, season.bank], [TILE / 2 + 2, season.water]]) {
    for (const { x, y } of pools) brush.slab(x - half, y - half, half * 2, half * 2, 9, colour, null);
  }
  for (const pool of pools) {
    const [x, y] = [pool.x + random.between(-6, 6), pool.y + random.between(-7, 7)];
    if (random.frac() < 0.3) {
      brush.oval(x, y, 7, 5, "#6cc070", "#2c6e46");
      brush.dot(x + 2, y - 1, 2.2, "#ffc2dd");
    } else {
      brush.line([x - 6, y, x - 2, y - 2, x + 2, y, x + 6, y - 2], "rgba(255, 255, 255, 0.45)");
    }
  }
}

function paintTrail(brush, season, random, trail) {
  const corners = trail.corners.flatMap(({ x, y }) => [x, y]);
  brush.line(corners, season.verge, 30);
  brush.line(corners, season.soil, 25);
  for (let along = 0; along < trail.length; along += 13) {
    const { x, y } = trail.pointAt(along);
    brush.oval(x + random.between(-8, 8), y + random.between(-8, 8), random.between(1, 3), 1.3, season.pebble, null);
  }
}

function paintHedges(brush, season, random) {
  for (let x = 0; x <= FIELD.width; x += 29) {
    for (const edge of [-2, FIELD.height + 4]) {
      const radius = random.between(16, 22);
      brush.dot(x, edge, radius, season.bush);
      brush.dot(x - 3, edge - 3, radius - 6, season.leaf);
      brush.dot(x + random.between(-8, 8), edge + random.between(-13, 13), 2.4, season.fruit);
    }
  }
}

function paintFixtures(brush, season, garden) {
  for (const { x, y } of garden.plots) {
    brush.hexagon(x, y + 2, 16, "rgba(0, 0, 0, 0.25)", null);
    brush.hexagon(x, y, 15, "#f0d79a", "#8a6428");
    brush.hexagon(x, y, 9.5, "#d9b56a", "#b58d45");
  }
  for (const { x, y } of garden.find("f")) {
    brush.around(x, y, 3, () => brush.oval(0, 8, 3.5, 7, "#3f9048", "#245c2c"));
    brush.oval(x, y, 3.5, 3.5, "#cfe8a0", "#245c2c");
  }
  const { x, y } = garden.gate;
  brush.oval(x, y, 19, 20, season.verge);
  brush.oval(x, y, 13, 14, "#1d120c");
}

/**
 * Paints all that lies flat on a map.
 * @param {Phaser.Textures.CanvasTexture} texture
 * @param {string} id The map's, which picks the colours and scatters the details.
 * @param {Garden} garden
 */
function paintGround(texture, id, garden) {
  const brush = new Brush(texture.context);
  const random = new Phaser.Math.RandomDataGenerator([id]);
  const season = SEASONS[id];
  paintGrass(brush, season, random);
  paintWater(brush, season, random, garden.find("~"));
  paintTrail(brush, season, random, garden.trail);
  paintHedges(brush, season, random);
  paintFixtures(brush, season, garden);
}
