"use strict";
/* global INK, Phaser */
/* exported CREAM, GOLD, Label */

const CREAM = "#fff3d6";
const GOLD = "#ffc933";

/** A line of text, drawn straight on the game's canvas. Phaser's own Text repaints a canvas of its own at each change. */
class Label extends Phaser.GameObjects.Extern {
  /**
   * @param {Phaser.Scene} scene
   * @param {{size?: number, colour?: string, align?: CanvasTextAlign, outlined?: boolean}} [style]
   */
  constructor(scene, x, y, text = "", { size = 12, colour = CREAM, align = "left", outlined = false } = {}) {
    super(scene);
    this.text = text;
    this.font = `bold ${size}px "Trebuchet MS", sans-serif`;
    this.colour = colour;
    this.align = align;
    this.outline = outlined ? size / 4 : 0;
    this.setPosition(x, y);
    scene.add.existing(this);
  }

  renderCanvas(renderer, label, camera, parentMatrix) {
    const context = renderer.currentContext;
    if (!this.text || !Phaser.Renderer.Canvas.SetTransform(renderer, context, label, camera, parentMatrix)) return;
    context.font = this.font;
    context.textAlign = this.align;
    context.textBaseline = "middle";
    if (this.outline > 0) {
      context.lineJoin = "round";
      context.lineWidth = this.outline;
      context.strokeStyle = INK;
      context.strokeText(this.text, 0, 0);
    }
    context.fillStyle = this.colour;
    context.fillText(this.text, 0, 0);
    context.restore();
  }
}
