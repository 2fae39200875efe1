import { drawHud } from "./hud.js";
import { drawMap } from "./map.js";
import { HEIGHT, WIDTH } from "./themes.js";

/** The picture: one of the two views of the race, and the instruments over it. */
export class Display {
  /** @param {"chase" | "map"} view */
  constructor(view) {
    this.context = document.querySelector("#screen").getContext("2d");
    /** @type {import("./chase.js").ChaseView | null} */
    this.chase = null;
    this.choose(view);
  }

  /** The chase view, and three.js with it, is loaded when first chosen. Without WebGL the map stays. */
  choose(view) {
    this.view = view;
    if (view !== "chase") return;
    this.loading ??= import("./chase.js").then(({ ChaseView }) => {
      const canvas = document.querySelector("#world");
      const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
      if (context) this.chase = new ChaseView(canvas, context);
    });
  }

  get showsChase() {
    return this.view === "chase" && this.chase !== null;
  }

  update(rally) {
    if (this.showsChase) this.chase.update(rally);
  }

  draw(rally, muted) {
    this.context.clearRect(0, 0, WIDTH, HEIGHT);
    if (this.showsChase) this.chase.draw();
    else drawMap(this.context, rally.race);
    drawHud(this.context, rally, muted);
  }
}
