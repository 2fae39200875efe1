"use strict";
/* global CardScene, DirectorScene, FieldScene, PanelScene, Phaser, Speaker, bus, paintAtlas */
/* exported game, speaker */

class BootScene extends Phaser.Scene {
  create() {
    paintAtlas(this);
    for (const key of ["field", "panel", "cards", "director"]) this.game.scene.start(key);
  }
}

const speaker = new Speaker(bus);

const game = new Phaser.Game({
  type: Phaser.CANVAS,
  width: 640,
  height: 480,
  transparent: true,
  banner: false,
  audio: { noAudio: true },
  input: { mouse: false, touch: false },
  fps: { smoothStep: false },
  // Phaser draws these first to last, and updates them last to first: the rules step before anything shows them.
  scene: [BootScene, FieldScene, PanelScene, CardScene, DirectorScene],
});
