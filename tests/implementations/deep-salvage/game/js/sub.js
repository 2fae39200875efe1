import { held, pressed } from "./input.js";
import { play } from "./sound.js";
import {
  CURRENTS, SALVAGE, TILE, addScore, burst, clamp, distance, docked, game, hitSub, lowOxygen, slide, tileAt, touching,
} from "./world.js";

function steer(sub) {
  const working = sub.stall === 0;
  const dx = working ? held("right") - held("left") : 0;
  const dy = working ? held("down") - held("up") : 0;
  sub.thrusting = dx !== 0 || dy !== 0;
  sub.boosting = sub.thrusting && held("boost");
  if (dx !== 0) sub.facing = dx;
  const thrust = sub.boosting ? 0.2 : 0.12;
  const [flowX, flowY] = CURRENTS[tileAt(sub.x, sub.y)] ?? [0, 0];
  const flow = 0.08;
  const weight = 0.01 * sub.hold.length;
  const drag = 0.96;
  sub.vx = (sub.vx + dx * thrust + flowX * flow) * drag;
  sub.vy = (sub.vy + dy * thrust + flowY * flow + weight) * drag;
}

function move(sub) {
  for (const [axis, speed] of [["x", "vx"], ["y", "vy"]]) {
    if (!slide(sub, axis, sub[speed])) continue;
    if (Math.abs(sub[speed]) > 3.5) hitSub(8);
    sub[speed] *= -0.4;
  }
}

function breathe(sub) {
  const use = sub.boosting ? 6 : 2;
  sub.oxygen = clamp(sub.oxygen + (docked() ? 0.5 : -use / 60), 0, 100);
  const whole = Math.round(sub.oxygen);
  if (Math.abs(sub.oxygen - whole) < 1e-9) sub.oxygen = whole;
  sub.lowTicks = lowOxygen() ? sub.lowTicks + 1 : 0;
  if (sub.lowTicks % 60 === 1) play("alarm");
  sub.airlessTicks = sub.oxygen === 0 ? sub.airlessTicks + 1 : 0;
  if (sub.airlessTicks > 0 && sub.airlessTicks % 30 === 0) sub.hull = Math.max(0, sub.hull - 5);
}

function fire(sub) {
  if (!held("fire") || sub.reload > 0) return;
  sub.reload = 30;
  if (sub.ammo <= 0) {
    play("click");
    return;
  }
  sub.ammo -= 1;
  game.torpedoes.push({ kind: "torpedo", x: sub.x + 16 * sub.facing, y: sub.y, radius: 4, facing: sub.facing, age: 0 });
  play("fire");
}

function ping(sub) {
  if (!pressed("ping") || sub.sonar > 0) return;
  const ranges = game.items.filter((item) => item.kind in SALVAGE).map((item) => distance(item, sub));
  sub.echo = ranges.length ? `ECHO ${Math.round(Math.min(...ranges) / TILE)} m` : "NO ECHO";
  sub.sonar = 120;
  play("ping");
}

function useSupply(sub, item) {
  if (item.kind === "tank") sub.oxygen = Math.min(100, sub.oxygen + 30);
  if (item.kind === "crate") sub.ammo = Math.min(8, sub.ammo + 3);
  if (item.kind === "kit") sub.hull = Math.min(100, sub.hull + 25);
  if (item.kind === "pearl") addScore(20 + Math.floor(Math.random() * 41), item);
  play("supply");
}

function collect(sub) {
  for (const item of game.items.filter((it) => touching(it, sub))) {
    if (item.kind in SALVAGE) {
      if (sub.hold.length >= 3) continue;
      sub.hold.push(item);
      play("salvage");
    } else {
      useSupply(sub, item);
    }
    game.items.splice(game.items.indexOf(item), 1);
    burst(item, 20, "#fff3b0");
  }
}

function dock(sub) {
  sub.dockTicks = docked() ? sub.dockTicks + 1 : 0;
  if (sub.dockTicks === 0) return;
  if (sub.dockTicks % 15 === 0 && sub.hold.length > 0) {
    const bonus = sub.hold.length >= 3 ? 120 : 0;
    addScore(SALVAGE[sub.hold.shift().kind] + bonus, game.bell);
    game.delivered += 1;
    play("deliver");
  }
  if (sub.dockTicks % 40 === 0 && sub.ammo < 3) sub.ammo += 1;
}

export function updateSub() {
  const { sub } = game;
  steer(sub);
  for (const timer of ["shield", "stall", "reload", "sonar"]) sub[timer] = Math.max(0, sub[timer] - 1);
  move(sub);
  breathe(sub);
  fire(sub);
  ping(sub);
  collect(sub);
  dock(sub);
}
