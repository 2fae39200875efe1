"use strict";
/* global ATLAS, BURST_REACH, GOLD, Label, bus */
/* exported DEPTH, Effects */

const DEPTH = { marks: 1, props: 2, crawlers: 3, towers: 4, warden: 5, air: 6, bars: 7, effects: 8 };
const FLOAT_MS = 750;

/** Answers events in the rules with short-lived things on the field. */
class Effects {
  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.sparks = scene.add.particles(0, 0, ATLAS, {
      frame: "spark",
      speed: { min: 30, max: 90 },
      scale: { start: 1, end: 0.2 },
      lifespan: 380,
      emitting: false,
    });
    this.sparks.setDepth(DEPTH.effects);
    for (const event of ["built", "upgraded", "sold", "beaten", "feasted", "fainted"]) {
      bus.on(event, ({ x, y }) => this.sparks.explode(7, x, y));
    }
    bus.on("earned", (place, amount) => this.float(place, `+${amount}`));
    bus.on("burst", (ball) => this.ripple(ball, BURST_REACH, 0xffe45c));
    bus.on("beam", (tower, pest) => this.streak({ x: tower.x, y: tower.y - 9 }, pest, 0xc8f6ff, 1 + tower.heat / 2));
    bus.on("sting", (warden, victim) => this.jab(warden, victim));
    bus.on("hurt", (warden) => this.ripple(warden, 20, 0xef5468));
    bus.on("raided", (hive) => this.alarm(hive));
    bus.on("saved", (hive) => this.sparks.explode(30, hive.x, hive.y));
  }

  /** Tweens an object while it fades, and then destroys it. */
  fade(target, duration, changes = {}) {
    target.setDepth(DEPTH.effects);
    const onComplete = () => target.destroy();
    this.scene.tweens.add({ targets: target, alpha: 0.15, ease: "Quad.In", duration, onComplete, ...changes });
  }

  float({ x, y }, text) {
    const label = new Label(this.scene, x, y - 16, text, { size: 13, colour: GOLD, align: "center", outlined: true });
    this.fade(label, FLOAT_MS, { y: y - 38 });
  }

  ripple({ x, y }, radius, colour) {
    this.fade(this.scene.add.circle(x, y, radius, colour, 0.55).setScale(0.4), 260, { scale: 1, ease: "Quad.Out" });
  }

  streak(from, to, colour, width) {
    const line = this.scene.add.graphics().lineStyle(width * 2, colour);
    this.fade(line.lineBetween(from.x, from.y, to.x, to.y), 200);
  }

  jab(warden, victim) {
    this.streak(warden, victim ?? { x: warden.x + warden.facing * 30, y: warden.y }, 0xffffff, 1.5);
  }

  alarm(hive) {
    this.ripple(hive, 52, 0xef5468);
    this.scene.cameras.main.shake(180, 0.005);
  }
}
