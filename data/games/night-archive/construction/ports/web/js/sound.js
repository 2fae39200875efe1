/** Each sound's pitches, the seconds of each note, and its volume. */
const RECIPES = {
  Step: [[85], 0.05, 0.5],
  Creak: [[310, 270, 330], 0.04, 0.5],
  Toss: [[620, 780], 0.03, 0.4],
  Clink: [[2100, 2500], 0.06, 0.6],
  Pocket: [[1500], 0.06, 0.4],
  Hurt: [[150, 110], 0.07, 1],
  Rustle: [[190, 230], 0.05, 0.3],
  Snuff: [[420], 0.1, 0.3],
  Kindle: [[300, 450], 0.05, 0.3],
  Unlock: [[900, 600, 1200], 0.04, 0.6],
  Swing: [[140, 160], 0.09, 0.5],
  Rattle: [[480, 430, 480], 0.035, 0.6],
  Huh: [[196, 262], 0.07, 0.6],
  Shout: [[392, 523], 0.09, 1],
  Thud: [[70], 0.15, 1],
  Clang: [[740], 0.2, 0.9],
  Beep: [[1320], 0.07, 0.5],
  Bell: [[988, 988, 988, 988], 0.07, 1],
  Breaker: [[220, 110, 55], 0.07, 0.8],
  Snap: [[1100, 180], 0.04, 1],
  Folio: [[523, 659, 784], 0.08, 0.8],
  Gem: [[1568, 2093], 0.05, 0.6],
  Purse: [[1900, 1700, 2200], 0.03, 0.5],
  Tonic: [[330, 392, 494], 0.05, 0.6],
  Key: [[1175, 1397], 0.05, 0.6],
  Caught: [[294, 277, 220], 0.11, 0.9],
  Climb: [[392, 494, 587, 784], 0.08, 0.8],
  Victory: [[440, 554, 659, 880], 0.13, 0.9],
  Defeat: [[220, 208, 175, 147], 0.13, 0.9],
};
const LOUDEST = 0.3;

let audio = null;

export function play(name) {
  audio ??= new AudioContext();
  const [pitches, seconds, volume] = RECIPES[name];
  const [voice, envelope] = [audio.createOscillator(), audio.createGain()];
  voice.gbName = name;
  voice.type = "triangle";
  pitches.forEach((pitch, index) => {
    const start = audio.currentTime + index * seconds;
    voice.frequency.setValueAtTime(pitch, start);
    envelope.gain.setValueAtTime(volume * LOUDEST, start);
    envelope.gain.linearRampToValueAtTime(0.01, start + seconds * 0.95);
  });
  voice.connect(envelope).connect(audio.destination);
  voice.start();
  voice.stop(audio.currentTime + pitches.length * seconds);
}
