export const pen = document.querySelector("canvas").getContext("2d");

export function box(colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function oval(colour, x, y, rx, ry = rx, from = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, from, 2 * Math.PI);
  pen.fill();
}

export function ring(colour, x, y, radius) {
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

function trace(points) {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
}

export function shape(colour, ...points) {
  pen.fillStyle = colour;
  trace(points);
  pen.fill();
}

export function line(colour, width, ...points) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  trace(points);
  pen.stroke();
}

const SPRITES = {
  sub(sub, time) {
    const paint = sub.shield % 10 > 5 ? "#ffffff" : "#ffd23f";
    shape("#fff6c018", 12, -2, 96, -28, 96, 28, 12, 2);
    for (let i = 0; sub.thrusting && i < (sub.boosting ? 7 : 4); i++) {
      oval("#d9f6ff88", -22 - i * 7 - (time % 7), 4 * Math.sin(i * 2 + time / 5), 2);
    }
    shape("#e08a1e", -10, 0, -18, -8, -18, 8);
    oval("#dde6ea", -20, 0, 1.5, 2 + 5 * Math.abs(Math.sin(time / 3)));
    line("#dde6ea", 2, 0, -10, 0, -16, 5, -16);
    box(paint, -5, -13, 9, 6);
    oval(paint, 0, 0, 16, 10);
    box("#e08a1e", -11, 5, 22, 2);
    oval("#15384d", 7, -1, 5);
    oval("#9be9ff", 7, -1, 3.5);
    oval("#15384d", -5, -1, 2.5);
  },
  bell(bell) {
    line("#93a3ab", 3, 0, -bell.y, 0, -26);
    oval("#b8ffe018", 0, 0, 44);
    ring("#b8ffe055", 0, 0, 44);
    oval("#c07f3e", 0, -4, 23, 26, Math.PI);
    shape("#c07f3e", -23, -5, 23, -5, 26, 18, -26, 18);
    box("#80512a", -28, 16, 56, 6);
    oval("#80512a", 0, -12, 10);
    oval("#d6fff0", 0, -12, 7);
  },
  chest() {
    box("#8a5426", -12, -3, 24, 13);
    oval("#a96b32", 0, -3, 12, 7, Math.PI);
    box("#ffd766", -12, -3, 24, 2);
    box("#ffd766", -2, -3, 4, 7);
  },
  urn() {
    oval("#dd8052", 0, 3, 10, 9);
    box("#dd8052", -4, -10, 8, 8);
    box("#f5b98c", -7, -12, 14, 3);
    line("#552c1c", 2, -9, 3, -5, 0, 0, 4, 5, 0, 9, 3);
  },
  idol() {
    shape("#e8b322", -5, -2, 5, -2, 10, 12, -10, 12);
    shape("#ffdf5e", -8, -13, -4, -9, 0, -14, 4, -9, 8, -13, 7, 1, -7, 1);
    box("#0d8a68", -5, -6, 3, 3);
    box("#0d8a68", 2, -6, 3, 3);
  },
  tank() {
    box("#dde6ea", -2, -13, 4, 5);
    oval("#63d8ff", 0, -5, 6);
    box("#63d8ff", -6, -5, 12, 17);
    box("#ffffff", -6, 0, 12, 3);
  },
  crate() {
    box("#6c8046", -11, -10, 22, 20);
    for (const y of [-5, 0, 5]) oval("#edf2dc", 0, y, 8, 1.8);
  },
  kit() {
    box("#f1f4f2", -11, -9, 22, 18);
    box("#25a55f", -2, -6, 4, 12);
    box("#25a55f", -6, -2, 12, 4);
  },
  pearl() {
    oval("#a570b5", 0, 4, 12, 15, Math.PI);
    oval("#dba6d8", 0, 6, 12, 4);
    oval("#ffffff", 0, 0, 5);
  },
  mine(mine, time) {
    for (let i = 0; i < 4; i++) {
      const [x, y] = [15 * Math.cos((i * Math.PI) / 4), 15 * Math.sin((i * Math.PI) / 4)];
      line("#a3adb3", 3, -x, -y, x, y);
    }
    const flash = mine.fuse !== null && time % 10 < 5;
    oval(flash ? "#ff5040" : "#232a31", 0, 0, 11);
    oval(flash ? "#ffffff" : "#ff5040", 0, 0, 3);
    if (mine.fuse !== null) ring("#ff504066", 0, 0, 80);
  },
  torpedo() {
    line("#d9f6ff55", 3, -26, 0, -8, 0);
    oval("#e8eef0", 0, 0, 8, 3);
    oval("#ff5040", 6, 0, 2.5);
  },
  jellyfish(jelly, time) {
    for (const x of [-7, -2, 2, 7]) {
      const sway = 2 * Math.sin(time / 9 + x);
      line("#ffc6ec", 1.5, x, 0, x + sway, 7, x - sway, 14);
    }
    oval("#ff8ad4dd", 0, 1, 11 + Math.sin(time / 9), 12, Math.PI);
    oval("#ffe5f6", -3, -6, 3, 2);
  },
  shark(shark, time) {
    const wag = 2 * Math.sin(time / 6);
    shape("#7d93a3", -13, 0, -26, -10 + wag, -22, 0, -26, 9 + wag);
    shape("#7d93a3", -6, -6, -5, -16, 6, -6);
    oval("#9bb0bd", 0, 0, 20, 8);
    oval("#e9f0f2", 3, 4, 14, 3.5);
    oval(shark.state === "charge" ? "#ff3020" : "#101820", 12, -2, 2);
  },
  angler(angler, time) {
    shape("#59386b", -10, 0, -22, -9, -22, 9);
    oval("#77498a", 0, 0, 14, 13);
    shape("#1a0c22", 0, 3, 14, -2, 12, 9);
    shape("#ffffff", 4, 2, 6, 6, 8, 0, 11, 5, 14, -2);
    oval(angler.state === "chase" ? "#ff5040" : "#f4ffd0", 4, -6, 2.5);
    line("#a683b8", 1.5, 0, -12, 9, -21, 19, -17);
    oval("#e6ff8a44", 19, -15, 8 + 2 * Math.sin(time / 10));
    oval("#f4ffc0", 19, -15, 3);
  },
  polyp(polyp) {
    for (const x of [-9, -3, 3, 9]) line("#d0628f", 3, x / 2, 16, x, 2);
    oval("#8f3d68", 0, 16, 11, 7, Math.PI);
    oval("#ff8ad4", 0, 2, 2 + polyp.growth / 20);
  },
};

export function sprite(thing, time, kind = thing.kind) {
  pen.save();
  pen.translate(thing.x, thing.y);
  pen.scale(thing.facing ?? 1, 1);
  SPRITES[kind](thing, time);
  pen.restore();
}
