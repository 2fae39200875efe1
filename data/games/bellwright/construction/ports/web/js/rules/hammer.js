export const MAX_STAMINA = 100;
export const COMBO = ["tap", "backhand", "toll"];
const SECOND_WIND = 50;
const REST_TICKS = 30;
const HIT_REWARD = 5;
const CHAIN_TICKS = 20;
const UNTIL_LANDING = Infinity;
const MOVES = {
  tap: { windup: 4, strike: 4, recover: 10, cost: 15, damage: 1 },
  backhand: { windup: 4, strike: 4, recover: 10, cost: 15, damage: 1 },
  toll: { windup: 10, strike: 5, recover: 18, cost: 30, damage: 3 },
  plunge: { windup: 6, strike: UNTIL_LANDING, recover: 12, cost: 20, damage: 2 },
  dash: { windup: 0, strike: 10, recover: 0, cost: 25, damage: 0 },
};

/** Decides the ringer's moves, and keeps the stamina that pays for them. Durations are in ticks. */
export class Hammer {
  /** A key of MOVES, or "none". */
  move = "none";
  /** "idle", "windup", "strike" or "recover". */
  phase = "idle";
  stamina = MAX_STAMINA;
  winded = false;
  #phaseLeft = 0;
  #queued = null;
  #chain = 0;
  #idleTicks = 0;
  #paid = 0;
  #airDashSpent = false;
  #struck = new Set();
  #listener;

  constructor(listener) {
    this.#listener = listener;
  }

  /** `swing` and `dash` are true only on the tick of the press. */
  step({ swing, dash, down, grounded }) {
    if (grounded) this.#airDashSpent = false;
    this.#advance(grounded);
    if (dash) {
      if (this.move !== "dash") this.#queued = "dash";
    } else if (swing && this.phase !== "windup" && this.#queued !== "dash") {
      this.#queued = down ? "plunge" : "swing";
    }
    if (this.#queued === "dash") this.#tryDash(grounded);
    else if (this.#queued) this.#trySwing(grounded);
    if (this.phase === "idle") this.#rest();
  }

  /** The hammer touches a target. Returns the damage, which is 0 unless this is a blow. */
  landOn(target) {
    if (this.phase !== "strike" || this.move === "dash" || this.#struck.has(target)) return 0;
    if (this.#struck.size === 0) this.#gain(HIT_REWARD);
    this.#struck.add(target);
    return MOVES[this.move].damage;
  }

  /** Ends a falling plunge without its recovery. */
  bounce() {
    if (this.move !== "plunge" || this.phase !== "strike") return;
    this.#airDashSpent = false;
    this.#end();
  }

  /** The move, the combo and any remembered press are lost. */
  interrupt() {
    this.#queued = null;
    this.#chain = 0;
    if (this.phase !== "idle") this.#end();
  }

  reset() {
    this.interrupt();
    this.stamina = MAX_STAMINA;
    this.winded = this.#airDashSpent = false;
    this.#idleTicks = 0;
  }

  #advance(grounded) {
    if (this.phase === "idle") return;
    const isOver = this.#phaseLeft === UNTIL_LANDING ? grounded : --this.#phaseLeft <= 0;
    if (!isOver) return;
    if (this.phase === "windup") this.#enter("strike");
    else if (this.phase === "strike" && MOVES[this.move].recover > 0) this.#enter("recover");
    else this.#end();
  }

  #tryDash(grounded) {
    if (this.phase === "strike") return;
    this.#queued = null;
    if (this.winded || this.#airDashSpent) {
      this.#listener.onRefused();
      return;
    }
    if (this.phase === "windup") this.#gain(this.#paid);
    if (this.phase !== "idle") this.#end();
    this.#airDashSpent = !grounded;
    this.#begin("dash");
  }

  #trySwing(grounded) {
    if (this.phase !== "idle") return;
    const plunging = this.#queued === "plunge" && !grounded;
    this.#queued = null;
    if (this.winded) this.#listener.onRefused();
    else this.#begin(plunging ? "plunge" : COMBO[this.#chain]);
  }

  #begin(move) {
    this.move = move;
    this.#chain = (COMBO.indexOf(move) + 1) % COMBO.length;
    this.#idleTicks = 0;
    this.#struck.clear();
    this.#paid = Math.min(MOVES[move].cost, this.stamina);
    this.stamina -= this.#paid;
    this.winded = this.stamina === 0;
    this.#enter(MOVES[move].windup > 0 ? "windup" : "strike");
  }

  #enter(phase) {
    this.phase = phase;
    this.#phaseLeft = MOVES[this.move][phase];
    if (phase === "strike") this.#listener.onStrike(this.move);
  }

  #end() {
    const ended = this.move;
    this.move = "none";
    this.phase = "idle";
    this.#listener.onMoveEnded(ended);
  }

  #rest() {
    this.#idleTicks++;
    if (this.#idleTicks >= CHAIN_TICKS) this.#chain = 0;
    if (this.#idleTicks > REST_TICKS) this.#gain(1);
  }

  #gain(amount) {
    this.stamina = Math.min(this.stamina + amount, MAX_STAMINA);
    if (this.stamina >= SECOND_WIND) this.winded = false;
  }
}
