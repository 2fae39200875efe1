"use strict";
/* global ATLAS, DEPTH, Effects, FIELD, Phaser, SLIME_REACH, bus, paintGround, session */
/* exported FieldScene */

const LOB_HEIGHT = 34;
const DRYING_TICKS = 90;
const BAR_WIDTH = 20;

/** Keeps one sprite for each thing in a list that the rules own. */
class Troupe {
  /**
   * @param {(thing: object) => Phaser.GameObjects.Sprite} make
   * @param {(sprite: Phaser.GameObjects.Sprite, thing: object) => void} [pose]
   */
  constructor(make, pose = () => {}) {
    this.make = make;
    this.pose = pose;
    this.sprites = new Map();
  }

  follow(things) {
    for (const [thing, sprite] of this.sprites) {
      if (things.includes(thing)) continue;
      sprite.scene.tweens.killTweensOf(sprite);
      sprite.destroy();
      this.sprites.delete(thing);
    }
    for (const thing of things) {
      if (!this.sprites.has(thing)) this.sprites.set(thing, this.make(thing));
      this.pose(this.sprites.get(thing).setPosition(thing.x, thing.y), thing);
    }
  }
}

/** Shows the garden and all that is in it. */
class FieldScene extends Phaser.Scene {
  constructor() {
    super("field");
    /** @type {Siege | null} The one whose ground is painted. */
    this.siege = null;
  }

  create() {
    this.ground = this.textures.createCanvas("ground", FIELD.width, FIELD.height);
    this.add.image(0, 0, "ground").setOrigin(0);
    this.marks = this.add.graphics().setDepth(DEPTH.marks);
    this.bars = this.add.graphics().setDepth(DEPTH.bars);
    this.hive = this.put("hive", DEPTH.towers);
    this.warden = this.put("warden", DEPTH.warden, "warden-0").play("warden");
    this.cursor = this.put("cursor", DEPTH.marks);
    this.tweens.add({ targets: this.cursor, scale: 1.12, duration: 400, yoyo: true, repeat: -1 });
    this.effects = new Effects(this);

    this.nettles = new Troupe(() => this.put("nettle", DEPTH.props));
    this.pickups = new Troupe((pickup) => this.makePickup(pickup), this.posePickup);
    this.towers = new Troupe((tower) => this.makeTower(tower), this.poseTower);
    this.pests = new Troupe((pest) => this.makePest(pest), this.posePest);
    this.shots = new Troupe((shot) => this.put(shot.kind, DEPTH.air), this.poseShot);
    for (const event of ["dart", "lob", "upgraded"]) bus.on(event, (tower) => this.recoil(tower));
  }

  /** @returns {Phaser.GameObjects.Sprite} */
  put(name, depth, frame = name) {
    return this.add.sprite(0, 0, ATLAS, frame).setName(name).setDepth(depth);
  }

  sprout(sprite) {
    this.tweens.add({ targets: sprite.setScale(0.4), scale: 1, duration: 240, ease: "Back.Out" });
    return sprite;
  }

  recoil(tower) {
    const sprite = this.towers.sprites.get(tower);
    if (sprite) this.tweens.add({ targets: sprite, scaleY: { from: 0.8, to: 1 }, duration: 160 });
  }

  makePickup(pickup) {
    const sprite = this.sprout(this.put(pickup.kind, DEPTH.props));
    const angle = { from: -12, to: 12 };
    this.tweens.add({ targets: sprite, angle, duration: 900, ease: "Sine.InOut", yoyo: true, repeat: -1 });
    return sprite;
  }

  makeTower(tower) {
    return this.sprout(this.put(tower.kind, DEPTH.towers, `${tower.kind}-1`));
  }

  makePest(pest) {
    return this.put(pest.kind, pest.species.flies ? DEPTH.air : DEPTH.crawlers, `${pest.kind}-0`).play(pest.kind);
  }

  posePickup(sprite, pickup) {
    sprite.setAlpha(Phaser.Math.Clamp(pickup.ticksLeft / DRYING_TICKS, 0.3, 1));
  }

  poseTower(sprite, tower) {
    sprite.setFrame(`${tower.kind}-${tower.tier}`);
  }

  posePest(sprite, pest) {
    sprite.setRotation(pest.heading);
  }

  poseShot(sprite, shot) {
    if (shot.kind === "dart") sprite.setRotation(shot.heading);
    else sprite.y -= Math.sin(shot.flight * Math.PI) * LOB_HEIGHT;
  }

  update() {
    if (this.siege !== session.siege) this.layOut(session.siege);
    const { garden, forage, defence, swarm, warden } = this.siege;
    this.freeze(session.mode === "paused");
    this.nettles.follow(garden.nettles);
    this.pickups.follow(forage.pickups);
    this.towers.follow(defence.towers);
    this.pests.follow(swarm.pests);
    this.shots.follow(defence.shots);
    this.poseWarden(warden);
    this.drawMarks(this.siege);
    this.drawBars(swarm.pests);
  }

  /** @param {Siege} siege */
  layOut(siege) {
    this.siege = siege;
    paintGround(this.ground, siege.map.id, siege.garden);
    this.hive.setPosition(siege.garden.hive.x, siege.garden.hive.y - 6);
  }

  freeze(isFrozen) {
    const rate = isFrozen ? 0 : 1;
    this.tweens.timeScale = rate;
    this.anims.globalTimeScale = rate;
    this.effects.sparks.timeScale = rate;
  }

  /** @param {Warden} warden */
  poseWarden(warden) {
    this.warden.setPosition(warden.x, warden.y);
    this.warden.setFlipX(warden.facing < 0);
    this.warden.setAngle(warden.isDown ? 90 : 0);
    this.warden.setAlpha(warden.guard % 10 >= 5 ? 0.45 : 1);
  }

  /** What lies on the ground: honey, slime, shadows, and the range of the tower at hand. */
  drawMarks({ defence, swarm, workshop }) {
    const { plot, tower } = workshop;
    this.marks.clear();
    for (const pot of defence.towers) {
      if (pot.kind === "honey") this.marks.fillStyle(0xffb521, 0.22).fillCircle(pot.x, pot.y, pot.range);
    }
    for (const { x, y, species } of swarm.pests) {
      if (species.slimy) this.marks.fillStyle(0xbeff8c, 0.18).fillCircle(x, y, SLIME_REACH);
      if (species.flies) this.marks.fillStyle(0x000000, 0.2).fillCircle(x + 4, y + 14, 6);
    }
    if (tower) this.marks.lineStyle(1.5, 0xffffff, 0.6).strokeCircle(tower.x, tower.y, tower.range);
    this.cursor.setVisible(plot !== null);
    if (plot) this.cursor.setPosition(plot.x, plot.y);
  }

  /** @param {Pest[]} pests */
  drawBars(pests) {
    this.bars.clear();
    for (const { x, y, health, species } of pests) {
      if (health >= species.health) continue;
      const left = x - BAR_WIDTH / 2;
      this.bars.fillStyle(0x2b1b12).fillRect(left - 1, y - 19, BAR_WIDTH + 2, 5);
      this.bars.fillStyle(0xef5468).fillRect(left, y - 18, (BAR_WIDTH * health) / species.health, 3);
    }
  }
}
