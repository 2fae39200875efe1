"use strict";
/* global ATLAS, Brush, FIELD, GOLD, Label, Phaser, TOWERS, session, speaker */
/* exported PanelScene */

const PANEL_HEIGHT = 64;
const SLOT = { left: 6, width: 158, top: 31, height: 28 };
const DIMMED = 0.45;

/** @returns {string} What the player should know or do now. */
function adviceFor({ warden, waves }) {
  if (warden.isDown) return "WARDEN DOWN";
  if (waves.areOver) return "RETURN TO THE HIVE";
  if (waves.isRaging) return "";
  return waves.lull === null ? "PRESS N FOR THE FIRST WAVE" : `NEXT WAVE IN ${waves.secondsLeft}`;
}

/** @returns {{icon: string, text: string, isOpen: boolean}[]} What the four slots offer where the warden stands. */
function offersOf(workshop) {
  const { tower } = workshop;
  if (!tower) {
    return Object.entries(TOWERS).map(([kind, { price }], index) => ({
      icon: `${kind}-1`,
      text: `[${index + 1}] ${kind.toUpperCase()} ${price}`,
      isOpen: workshop.canAfford(price),
    }));
  }
  return [
    { icon: `${tower.kind}-${tower.tier}`, text: `${tower.kind.toUpperCase()} TIER ${tower.tier}`, isOpen: true },
    {
      icon: "comb",
      text: tower.canUpgrade ? `[E] UPGRADE ${tower.upgradePrice}` : "TOP TIER",
      isOpen: tower.canUpgrade && workshop.canAfford(tower.upgradePrice),
    },
    { icon: "drop", text: `[X] SELL ${tower.refund}`, isOpen: true },
    { icon: "dart", text: `[Q] ${tower.aim.toUpperCase()}`, isOpen: true },
  ];
}

/** The readouts and offers under the field, and the notices along its top. */
class PanelScene extends Phaser.Scene {
  constructor() {
    super("panel");
  }

  create() {
    this.paintBoard();
    const y = FIELD.height + 17;
    for (const [icon, x] of [["drop", 18], ["comb", 136], ["heart", 226]]) this.add.image(x, y, ATLAS, icon);
    this.nectar = new Label(this, 31, y, "", { colour: GOLD });
    this.lives = new Label(this, 149, y);
    this.health = new Label(this, 239, y);
    this.wave = new Label(this, 342, y);
    this.score = new Label(this, 432, y);
    this.best = new Label(this, 632, y, "", { align: "right" });
    this.mapName = new Label(this, 10, 14, "", { outlined: true });
    this.advice = new Label(this, FIELD.width / 2, 14, "", { size: 14, colour: GOLD, align: "center", outlined: true });
    this.muted = new Label(this, 630, 14, "MUTED", { align: "right", outlined: true });
    this.slots = Object.keys(TOWERS).map((kind, index) => this.makeSlot(SLOT.left + index * SLOT.width));
  }

  paintBoard() {
    const brush = new Brush(this.textures.createCanvas("board", FIELD.width, PANEL_HEIGHT).context);
    brush.slab(0, 0, FIELD.width, PANEL_HEIGHT, 0, "#3a2410", null);
    for (let cell = 0; cell < 28; cell++) brush.hexagon(cell * 24, 8 + (cell % 2) * 14, 15, null, "#4a2f16");
    brush.slab(0, 0, FIELD.width, 3, 0, "#e39a1c", null);
    for (let slot = 0; slot < 4; slot++) {
      brush.slab(SLOT.left + slot * SLOT.width, SLOT.top, SLOT.width - 4, SLOT.height, 7, "#5a3a1a", "#8a6428");
    }
    this.add.image(0, FIELD.height, "board").setOrigin(0);
  }

  makeSlot(left) {
    const y = FIELD.height + SLOT.top + SLOT.height / 2;
    return { image: this.add.image(left + 17, y, ATLAS, "comb"), label: new Label(this, left + 34, y + 1) };
  }

  update() {
    const { siege, mode } = session;
    this.scene.setVisible(mode !== "title");
    this.nectar.text = `NECTAR ${siege.workshop.nectar}`;
    this.lives.text = `HIVE ${siege.lives}`;
    this.health.text = `HEALTH ${siege.warden.health}`;
    this.wave.text = `WAVE ${siege.waves.begun}/${siege.waves.plan.length}`;
    this.score.text = `SCORE ${session.score}`;
    this.best.text = `BEST ${session.record.score}`;
    this.mapName.text = siege.map.name;
    this.advice.text = mode === "play" ? adviceFor(siege) : "";
    this.muted.setVisible(speaker.isMuted);
    offersOf(siege.workshop).forEach((offer, index) => this.fillSlot(this.slots[index], offer));
  }

  fillSlot({ image, label }, { icon, text, isOpen }) {
    const alpha = isOpen ? 1 : DIMMED;
    image.setFrame(icon).setAlpha(alpha);
    image.setScale(Math.min(1, SLOT.height / image.width));
    label.text = text;
    label.setAlpha(alpha);
  }
}
