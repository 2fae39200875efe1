import { Thing } from "./fixtures.js";
import { RADIANS, TICK, bearing, countDown, gap, wrap } from "./flat.js";
import { play } from "./sound.js";

export class Alarm {
  ringingFor = 0;
  blackoutFor = 0;

  get isRinging() {
    return this.ringingFor > 0;
  }

  get hasPower() {
    return this.blackoutFor === 0;
  }

  update() {
    const second = Math.ceil(this.ringingFor);
    this.ringingFor = countDown(this.ringingFor);
    this.blackoutFor = countDown(this.blackoutFor);
    if (this.isRinging && Math.ceil(this.ringingFor) < second) play("Bell");
  }
}

export class FuseBox extends Thing {
  verb({ alarm }) {
    return alarm.hasPower ? "CUT POWER" : "";
  }

  use({ alarm }) {
    Object.assign(alarm, { ringingFor: 0, blackoutFor: 6 });
    play("Breaker");
  }
}

export class Camera extends Thing {
  device_id = "camera";
  cone = 7;
  spread = 50;
  seenFor = 0;
  #panned = 0;

  constructor(entry) {
    super(entry);
    this.middle = this.heading;
    this.sweep = entry.sweep ?? 45;
  }

  update(heist) {
    const { thief, alarm } = heist;
    const isInCone = gap(this, thief) <= this.cone && bearing(this, thief) <= this.spread / 2;
    if (alarm.hasPower && !thief.isHidden && isInCone && heist.hasLineToThief(this)) {
      if (this.seenFor === 0) play("Beep");
      if (++this.seenFor >= 45) heist.trip(thief);
      return;
    }
    this.seenFor = 0;
    if (!alarm.hasPower || !this.sweep) return;
    this.#panned += 30 * TICK;
    const phase = (this.#panned + this.sweep) % (4 * this.sweep);
    this.heading = wrap(this.middle + this.sweep - Math.abs(phase - 2 * this.sweep));
  }
}

export class Tripwire extends Thing {
  isSet = true;
  isLive = true;
  #age = 0;

  constructor(entry) {
    super(entry);
    this.length = entry.length ?? 2;
    this.isHigh = entry.high ?? false;
    this.pulse = entry.pulse ?? 0;
  }

  update(heist) {
    this.isLive = heist.alarm.hasPower && (!this.pulse || this.#age % (2 * this.pulse) < this.pulse);
    this.#age += 1;
    if (!this.isLive || !this.#touches(heist.thief)) return;
    heist.trip(this);
    heist.thief.hurt(10);
  }

  #touches(thief) {
    if (this.isHigh && thief.isCrouching) return false;
    const [angle, away] = [bearing(this, thief) * RADIANS, gap(this, thief)];
    return Math.abs(Math.sin(angle)) * away <= this.length / 2 && Math.abs(Math.cos(angle)) * away <= 0.35;
  }
}

export class Snare extends Thing {
  isSet = true;

  update(heist) {
    if (!this.isSet || gap(this, heist.thief) > 0.5) return;
    this.isSet = false;
    play("Snap");
    heist.makeNoise(this, 8);
    heist.thief.heldFor = 60;
    heist.thief.hurt(15);
  }
}
