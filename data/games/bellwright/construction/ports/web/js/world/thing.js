/** Anything in a level but the terrain and the ringer. Its place is the middle of the bottom of its tile. */
export class Thing {
  /** "foe", "hazard", "pickup", "bell", "lantern", "device" or "effect". */
  role = "effect";
  age = 0;
  gone = false;
  /** The box that the hammer can hit. A thing that has one has `strike(blow, level)` too. */
  target = null;
  /** The box that is solid all round. */
  block = null;
  /** The box that is solid from above. */
  ledge = null;

  constructor(kind, { x, y }) {
    this.kind = kind;
    this.x = x;
    this.y = y;
  }

  /** Whether it touches this box in a way that can hurt. Then it has `armed`, `damage` and `dodgeable`. */
  threatens() {
    return false;
  }

  /** Reacts to where everything ended the last tick, before anything moves. */
  sense() {}

  step() {}
}
