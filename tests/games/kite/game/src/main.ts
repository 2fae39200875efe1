import { Flier, Kite, Sky } from "./kite";

type Prizes = typeof import("./prize");

const kite: Flier = new Kite(3);
const held = new Set<string>();
let score = 0;
let reached = false;

function element(id: "hud" | "kite"): HTMLElement {
  return document.getElementById(id)!;
}

function frame(): void {
  kite.fly(held.has("ArrowUp"));
  if (kite.height === Sky.Top && !reached) {
    reached = true;
    void import("./prize").then((prizes: Prizes) => (score += prizes.prize()));
  }
  if (kite.height === Sky.Ground) reached = false;
  element("hud").textContent = `Score: ${score}`;
  element("kite").style.top = `${200 - kite.height}px`;
  requestAnimationFrame(frame);
}

addEventListener("keydown", (event) => held.add(event.code));
addEventListener("keyup", (event) => held.delete(event.code));
requestAnimationFrame(frame);
