"use strict";
/* global ATLAS, Brush, FIELD, GOLD, Label, PESTS, Phaser, session */
/* exported CardScene */

const CARD = { width: 460, height: 230 };

/** For each mode that has a card: its emblem, its heading and its lines. */
const CARDS = {
  title: () => ({
    emblem: "hive",
    heading: "HIVE WARDEN",
    lines: ["Gather nectar. Raise towers. Keep the pests out.", `BEST ${session.record.score}`, "PRESS ENTER"],
  }),
  paused: () => ({ emblem: "warden-0", heading: "PAUSED", lines: ["P goes on", "R starts a new game"] }),
  saved: () => ({ emblem: "hive", heading: "HIVE SAVED", lines: [`BONUS ${session.siege.bonus}`] }),
  won: () => ({
    emblem: "flower",
    heading: "THE GARDEN IS SAFE",
    lines: [`FINAL SCORE ${session.score}`, "PRESS ENTER"],
  }),
  lost: () => ({
    emblem: "stag-0",
    heading: "THE HIVE HAS FALLEN",
    lines: [`FINAL SCORE ${session.score}`, "PRESS ENTER"],
  }),
};

const KEY_GUIDE = [
  "Arrows or WASD walk  ·  Space stings  ·  N calls a wave  ·  P pauses  ·  M mutes",
  "At a plot:  1 to 4 build  ·  E upgrades  ·  X sells  ·  Q changes the aim",
];

/** The title, and the cards that come up over the field. */
class CardScene extends Phaser.Scene {
  constructor() {
    super("cards");
    this.mode = null;
  }

  update() {
    if (this.mode === session.mode) return;
    this.mode = session.mode;
    this.tweens.killAll();
    for (const child of [...this.children.list]) child.destroy();
    if (this.mode in CARDS) this.deal(CARDS[this.mode]());
    if (this.mode === "title") this.introduce();
  }

  paintCard() {
    const { width, height } = CARD;
    const brush = new Brush(this.textures.createCanvas("card", width, height).context);
    brush.slab(2, 2, width - 4, height - 4, 20, "#e39a1c");
    brush.slab(7, 7, width - 14, height - 14, 16, "#3a2410");
    for (const [x, y] of [[32, 30], [53, 42], [32, 54]]) {
      brush.hexagon(x, y, 12, "#5a3a1a", "#8a6428");
      brush.hexagon(width - x, height - y, 12, "#5a3a1a", "#8a6428");
    }
  }

  deal({ emblem, heading, lines }) {
    if (!this.textures.exists("card")) this.paintCard();
    this.add.rectangle(0, 0, FIELD.width, FIELD.height, 0x1d120c, 0.4).setOrigin(0);
    const badge = this.add.image(0, -68, ATLAS, emblem);
    const card = this.add.container(FIELD.width / 2, 170, [
      this.add.image(0, 0, "card"),
      this.add.circle(0, -70, 34, 0xdcbc80),
      badge,
      new Label(this, 0, -12, heading, { size: 32, colour: GOLD, align: "center" }),
      ...lines.map((line, index) => new Label(this, 0, 28 + index * 26, line, { size: 14, align: "center" })),
    ]);
    this.tweens.add({ targets: card, y: 190, duration: 320, ease: "Back.Out" });
    this.tweens.add({ targets: badge, y: -72, duration: 700, ease: "Sine.InOut", yoyo: true, repeat: -1 });
  }

  /** The pests on parade, and the keys. */
  introduce() {
    const { width, height } = this.scale;
    this.add.rectangle(0, 332, width, height - 332, 0x3a2410).setOrigin(0);
    this.add.rectangle(0, 332, width, 3, 0xe39a1c).setOrigin(0);
    Object.keys(PESTS).forEach((kind, index) => {
      const x = 80 + index * 80;
      this.add.circle(x, 370, 27, 0xdcbc80);
      this.add.sprite(x, 370, ATLAS).play(kind);
      new Label(this, x, 408, kind, { colour: GOLD, align: "center" });
    });
    KEY_GUIDE.forEach((line, index) => new Label(this, width / 2, 438 + index * 22, line, { align: "center" }));
  }
}
