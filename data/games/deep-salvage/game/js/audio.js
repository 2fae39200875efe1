"use strict";
/* exported speaker */

/** Each effect is one oscillator that slides between two pitches while it fades. */
const SOUNDS = {
  dive: { shape: "triangle", from: 330, to: 165, seconds: 0.5 },
  fire: { shape: "sawtooth", from: 220, to: 90, seconds: 0.25 },
  empty: { shape: "square", from: 110, to: 100, seconds: 0.06 },
  sonar: { shape: "sine", from: 1320, to: 1280, seconds: 0.8 },
  salvage: { shape: "sine", from: 660, to: 990, seconds: 0.15 },
  supply: { shape: "triangle", from: 520, to: 780, seconds: 0.15 },
  deliver: { shape: "sine", from: 880, to: 1760, seconds: 0.2 },
  hurt: { shape: "square", from: 160, to: 60, seconds: 0.25 },
  alarm: { shape: "square", from: 740, to: 700, seconds: 0.15 },
  fuse: { shape: "square", from: 1200, to: 1500, seconds: 0.1 },
  blast: { shape: "sawtooth", from: 80, to: 30, seconds: 0.6 },
  kill: { shape: "triangle", from: 400, to: 120, seconds: 0.2 },
  wreck: { shape: "sawtooth", from: 140, to: 25, seconds: 1.2 },
  spare: { shape: "sine", from: 1040, to: 2080, seconds: 0.5 },
  cleared: { shape: "triangle", from: 590, to: 1180, seconds: 0.8 },
};

const VOLUME = 0.12;

class Speaker {
  constructor() {
    this.muted = false;
    /** @type {AudioContext | null} Made on first use, since browsers want a key press before any sound. */
    this.context = null;
  }

  toggleMute() {
    this.muted = !this.muted;
  }

  /** @param {keyof typeof SOUNDS} name */
  play(name) {
    if (this.muted) return;
    this.context ??= new AudioContext();
    const { shape, from, to, seconds } = SOUNDS[name];
    const start = this.context.currentTime;
    const end = start + seconds;

    const envelope = this.context.createGain();
    envelope.gain.setValueAtTime(VOLUME, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    envelope.connect(this.context.destination);

    const oscillator = this.context.createOscillator();
    oscillator.type = shape;
    oscillator.frequency.setValueAtTime(from, start);
    oscillator.frequency.exponentialRampToValueAtTime(to, end);
    oscillator.connect(envelope);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

const speaker = new Speaker();
