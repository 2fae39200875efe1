"use strict";
/* exported Speaker */

/** For each event, one oscillator that steps through `notes` (Hz), `beat` seconds apart. */
const TUNES = {
  built: { wave: "triangle", notes: [392, 523], beat: 0.07, volume: 0.16 },
  upgraded: { wave: "triangle", notes: [523, 659, 784], beat: 0.07, volume: 0.16 },
  sold: { wave: "triangle", notes: [587, 440], beat: 0.08, volume: 0.14 },
  refused: { wave: "square", notes: [131, 123], beat: 0.06, volume: 0.06 },
  gathered: { wave: "sine", notes: [988, 1319], beat: 0.05, volume: 0.12 },
  feasted: { wave: "sine", notes: [698, 880, 1047, 1397], beat: 0.06, volume: 0.14 },
  sting: { wave: "sawtooth", notes: [466, 349], beat: 0.03, volume: 0.05 },
  hurt: { wave: "square", notes: [196, 147], beat: 0.08, volume: 0.08 },
  fainted: { wave: "sawtooth", notes: [294, 247, 196, 147], beat: 0.14, volume: 0.08 },
  dart: { wave: "triangle", notes: [1175, 880], beat: 0.02, volume: 0.04 },
  burst: { wave: "sawtooth", notes: [98, 73, 55], beat: 0.05, volume: 0.08 },
  beam: { wave: "sine", notes: [1568], beat: 0.06, volume: 0.03 },
  beaten: { wave: "square", notes: [330, 494], beat: 0.03, volume: 0.05 },
  raided: { wave: "sawtooth", notes: [110, 104, 110, 104], beat: 0.08, volume: 0.1 },
  wave: { wave: "sawtooth", notes: [220, 220, 330], beat: 0.16, volume: 0.07 },
  repelled: { wave: "sine", notes: [784, 988, 1175], beat: 0.1, volume: 0.14 },
  saved: { wave: "triangle", notes: [659, 784, 1047, 784, 1047, 1319], beat: 0.12, volume: 0.16 },
  fallen: { wave: "triangle", notes: [262, 233, 208, 131], beat: 0.28, volume: 0.2 },
};

class Speaker {
  /** @param {{on: (event: string, listener: () => void) => void}} events */
  constructor(events) {
    this.isMuted = false;
    /** @type {AudioContext | null} A browser allows one only after a key press. */
    this.context = null;
    for (const [event, tune] of Object.entries(TUNES)) events.on(event, () => this.play(tune));
  }

  play({ wave, notes, beat, volume }) {
    if (this.isMuted) return;
    this.context ??= new AudioContext();
    const now = this.context.currentTime;
    const length = notes.length * beat;
    const voice = this.context.createOscillator();
    const level = this.context.createGain();
    voice.type = wave;
    notes.forEach((note, index) => voice.frequency.setValueAtTime(note, now + index * beat));
    level.gain.setValueAtTime(volume, now);
    level.gain.linearRampToValueAtTime(0, now + length);
    voice.connect(level);
    level.connect(this.context.destination);
    voice.start(now);
    voice.stop(now + length);
  }
}
