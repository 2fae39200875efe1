"use strict";
/* global Brush, CREATURE_ART, PROP_ART, TOWER_ART */
/* exported ATLAS, paintAtlas */

const ATLAS = "atlas";
const TOWER_SIZE = 46;
const GUTTER = 2;

/** @returns {{name: string, size: number, paint: (brush: Brush) => void}[]} */
function listFrames() {
  const creatures = Object.entries(CREATURE_ART).flatMap(([kind, { size, paint }]) =>
    [-1, 1].map((step, index) => ({ name: `${kind}-${index}`, size, paint: (brush) => paint(brush, step) })),
  );
  const towers = Object.entries(TOWER_ART).flatMap(([kind, paint]) =>
    [1, 2, 3].map((tier) => ({ name: `${kind}-${tier}`, size: TOWER_SIZE, paint: (brush) => paint(brush, tier) })),
  );
  const props = Object.entries(PROP_ART).map(([name, art]) => ({ name, ...art }));
  return [...creatures, ...towers, ...props];
}

/**
 * Paints every sprite into one texture, and gives each creature an animation of its own name.
 * @param {Phaser.Scene} scene
 */
function paintAtlas(scene) {
  const frames = listFrames();
  const width = frames.reduce((total, { size }) => total + size + GUTTER, 0);
  const texture = scene.textures.createCanvas(ATLAS, width, Math.max(...frames.map(({ size }) => size)));
  const brush = new Brush(texture.context);
  let left = 0;
  for (const { name, size, paint } of frames) {
    brush.at(left + size / 2, size / 2, 0, () => paint(brush));
    texture.add(name, 0, left, 0, size, size);
    left += size + GUTTER;
  }
  for (const kind of Object.keys(CREATURE_ART)) {
    const steps = scene.anims.generateFrameNames(ATLAS, { prefix: `${kind}-`, end: 1 });
    scene.anims.create({ key: kind, frames: steps, frameRate: 9, repeat: -1 });
  }
}
