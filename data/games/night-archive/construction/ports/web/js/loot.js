import { Lamp, Thing } from "./fixtures.js";
import { TICK, ahead, freeShare, gap, stepTo } from "./flat.js";
import { play } from "./sound.js";

const REACH = 0.8;
const THROW = 6;
const WALL_GAP = 0.4;

export class Loot extends Thing {
  constructor(entry) {
    super(entry);
    this.metal = entry.metal ?? "brass";
  }

  update({ thief }) {
    if (gap(this, thief) > REACH || !this.#giveTo(thief)) return;
    this.isGone = true;
    play(this.kind[0].toUpperCase() + this.kind.slice(1));
  }

  #giveTo(thief) {
    if (this.kind === "purse") return thief.addCoins(2);
    if (this.kind === "tonic") return thief.heal(40);
    if (this.kind === "key") thief.keys.push(this.metal);
    if (this.kind === "gem") thief.score += 50;
    if (this.kind === "folio") {
      thief.score += 200;
      thief.folios += 1;
    }
    return true;
  }
}

export class Coin extends Thing {
  hasLanded = false;

  constructor(from, heading, walls) {
    super({ is: "coin", at: [from.x, from.z] });
    const room = freeShare(from, ahead(from, heading, THROW + WALL_GAP), walls) * (THROW + WALL_GAP);
    this.length = Math.max(0, Math.min(THROW, room - WALL_GAP));
    this.target = ahead(from, heading, this.length);
  }

  get height() {
    return this.hasLanded || !this.length ? 0 : 1.2 * Math.sin((Math.PI * gap(this, this.target)) / this.length);
  }

  update(heist) {
    const finds = (guard) => guard.state === "search" && guard.hasHands && gap(guard, this) <= REACH;
    if (!this.hasLanded) {
      stepTo(this, this.target, 10 * TICK);
      if (gap(this, this.target) < 1e-6) this.#land(heist);
    } else if (gap(this, heist.thief) <= REACH && heist.thief.addCoins(1)) {
      this.isGone = true;
      play("Pocket");
    } else {
      this.isGone = heist.guards.some(finds);
    }
  }

  #land(heist) {
    this.hasLanded = true;
    for (const lamp of heist.all(Lamp)) if (lamp.isBurning && gap(lamp, this) <= 1) lamp.use();
    heist.makeNoise(this, 7);
    play("Clink");
  }
}
