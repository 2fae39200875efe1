import { play } from "../sound.js";
import { boxAt, overlap } from "./geometry.js";
import { Thing } from "./thing.js";

const SOUNDS = { cog: "Cog", great_cog: "Cog", heart: "Heart", hourglass: "Hourglass", purse: "Purse" };

/** Calls `touch` each time that the ringer comes into its `box`. */
class Touchable extends Thing {
  #touching = false;

  sense(level) {
    const touching = overlap(this.box, level.ringer.hurtbox);
    if (touching && !this.#touching) this.touch(level.ledger);
    this.#touching = touching;
  }
}

export class Pickup extends Touchable {
  role = "pickup";
  box = boxAt(this, 20, 20, 6);

  touch(ledger) {
    if (!ledger.take(this.kind)) return;
    this.gone = true;
    play(SOUNDS[this.kind]);
  }
}

export class Lantern extends Touchable {
  role = "lantern";
  box = boxAt(this, 24, 56);
  lit = false;

  touch(ledger) {
    ledger.reportLantern(this);
  }
}

export class Bell extends Thing {
  role = "bell";
  target = boxAt(this, 44, 48, 12);
  rungAt = -Infinity;

  strike(blow, level) {
    this.rungAt = this.age;
    play("Bell");
    level.ledger.reportBell();
  }
}
