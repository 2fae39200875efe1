/** A model is a list of parts, from the ground up. A part is a box about its thing, whose front is towards -z. */

const [BRASS, SILVER, IRON] = [[232, 178, 62], [207, 224, 240], [84, 90, 112]];
const [SOOT, SKIN, FUR] = [[44, 40, 58], [240, 191, 152], [181, 122, 66]];
const [CRIMSON, JADE, ROSE] = [[196, 58, 58], [56, 224, 160], [255, 95, 138]];
const [OAK, VELLUM, STONE] = [[128, 82, 50], [255, 241, 200], [98, 100, 150]];
const METALS = { brass: BRASS, silver: SILVER };

/** `size` is width, height and depth, `at` the middle of its underside, and `taper` the size of its top. */
const part = (colour, size, at = [0, 0, 0], taper = 1) => ({ colour, size, at, taper });

export const swingOf = ({ walked }) => 35 * Math.sin(walked * 4.2);

function person(who, coat, hat) {
  const reach = swingOf(who) / 140;
  return [
    ...[-1, 1].map((side) => part(SOOT, [0.16, 0.55, 0.2], [side * 0.12, 0, side * reach])),
    part(coat, [0.56, 0.7, 0.44], [0, 0.5, 0], 0.8),
    ...[-1, 1].map((side) => part(coat, [0.13, 0.5, 0.15], [side * 0.36, 0.65, -side * reach])),
    part(SKIN, [0.3, 0.28, 0.3], [0, 1.2, -0.06]),
    hat,
  ];
}

const MODELS = {
  thief: (thief) => person(thief, [125, 92, 224], part([150, 115, 245], [0.42, 0.4, 0.42], [0, 1.32, 0.06], 0.15)),
  watchman: (guard) => {
    const coat = [47, 111, 196];
    if (guard.isDown) return [part(coat, [0.6, 0.3, 1.1], [0, 0, -0.6]), part(SKIN, [0.3, 0.3, 0.3], [0, 0, -1.3])];
    return person(guard, coat, part([70, 140, 225], [0.38, 0.14, 0.46], [0, 1.46, -0.08]));
  },
  warden: (guard) => [
    part(VELLUM, [0.2, 0.26, 0.2], [-0.4, 0.5, -0.25]),
    ...person(guard, CRIMSON, part(SILVER, [0.48, 0.34, 0.48], [0, 1.42, 0], 0.2)),
  ],
  hound: (hound) => [
    ...[-1, 1].flatMap((side) =>
      [-1, 1].map((end) => part(FUR, [0.11, 0.4, 0.12], [side * 0.16, 0, end * (0.3 + (side * swingOf(hound)) / 250)])),
    ),
    part(FUR, [0.36, 0.32, 0.85], [0, 0.4, 0]),
    part(SOOT, [0.16, 0.14, 0.24], [0, 0.66, -0.74]),
    part(FUR, [0.3, 0.28, 0.3], [0, 0.66, -0.5]),
  ],
  wall: () => [part(STONE, [1, 1.7, 1]), part([36, 36, 70], [1, 0, 1], [0, 1.7, 0])],
  bookcase: () => [
    part(OAK, [1, 1.7, 1]),
    ...[0.1, 0.63, 1.16].flatMap((y, shelf) =>
      [-0.33, -0.11, 0.11, 0.33].map((x, book) =>
        part([CRIMSON, BRASS, [50, 130, 128], [80, 92, 170], ROSE][(shelf * 2 + book) % 5], [0.18, 0.4, 0.02], [x, y, 0.5]),
      ),
    ),
  ],
  desk: () => [part(OAK, [1, 0.8, 1]), part([47, 107, 85], [1, 0, 0.76], [0, 0.8, 0]), part(VELLUM, [0.3, 0, 0.36], [0, 0.8, 0])],
  door: ({ isOpen, lock }) => {
    if (isOpen) return [part(OAK, [2, 0.03, 0.4])];
    return [part(OAK, [2, 1.6, 0.4]), part(METALS[lock] ?? IRON, [0.5, 0.9, 0.46], [0, 0.72, 0])];
  },
  lamp: ({ isBurning }) => [
    part(IRON, [0.22, 1.2, 0.22], [0, 0, 0], 0.3),
    part(BRASS, [0.2, 0.14, 0.2], [0, 1.2, 0], 2),
    ...(isBurning ? [part([255, 240, 150], [0.26, 0.42, 0.26], [0, 1.34, 0], 0.2)] : []),
  ],
  curtain: () => [part([156, 36, 80], [0.95, 1.7, 0.95], [0, 0, 0], 0.75), part(BRASS, [0.78, 0.25, 0.78], [0, 1.7, 0], 0.1)],
  stairs: ({ isBarred }) => [
    ...[4, 3, 2, 1].map((step) => part(JADE, [1.8, step / 4, 0.35], [0, 0, 0.05 - 0.35 * step])),
    ...(isBarred ? [-0.8, -0.4, 0, 0.4, 0.8].map((x) => part(CRIMSON, [0.08, 1.6, 0.08], [x, 0, 0])) : []),
  ],
  camera: () => [
    part(IRON, [0.16, 1.75, 0.16]),
    part([255, 60, 48], [0.2, 0.2, 0.16], [0, 1.78, -0.46]),
    part(SILVER, [0.3, 0.28, 0.6], [0, 1.75, -0.1]),
  ],
  tripwire: ({ length, isLive, isHigh }) => [
    ...(isLive ? [part([255, 60, 48], [length, 0.06, 0.06], [0, isHigh ? 1.25 : 0.3, 0])] : []),
    ...[-1, 1].map((side) => part(SILVER, [0.2, 1.4, 0.2], [(side * length) / 2, 0, 0])),
  ],
  snare: ({ isSet }) => [
    part(CRIMSON, [0.3, 0.06, 0.3]),
    ...[-1, 1].map((side) => part(SILVER, [0.12, isSet ? 0.16 : 0.4, 0.7], [side * (isSet ? 0.36 : 0.07), 0, 0], 0.5)),
  ],
  fuse_box: () => [part(IRON, [0.7, 1.2, 0.35]), part(BRASS, [0.5, 0.45, 0.05], [0, 0.6, 0.18])],
  folio: () => [part(CRIMSON, [0.85, 0.06, 0.6], [0, 0.6, 0]), part(VELLUM, [0.72, 0.1, 0.48], [0, 0.66, 0])],
  gem: () => [part(JADE, [0.06, 0.25, 0.06], [0, 0.4, 0], 5), part(JADE, [0.3, 0.2, 0.3], [0, 0.65, 0], 0.4)],
  key: ({ metal }) => [part(METALS[metal], [0.7, 0.07, 0.1], [0, 0.6, 0]), part(METALS[metal], [0.26, 0.08, 0.3], [-0.3, 0.6, 0])],
  purse: () => [part(FUR, [0.42, 0.36, 0.42], [0, 0.4, 0], 0.5), part(BRASS, [0.16, 0.14, 0.16], [0, 0.76, 0], 1.6)],
  tonic: () => [part(ROSE, [0.38, 0.42, 0.38], [0, 0.4, 0], 0.3), part(VELLUM, [0.13, 0.12, 0.13], [0, 0.82, 0])],
  coin: ({ height }) => [part(BRASS, [0.24, 0.07, 0.24], [0, height, 0])],
};

export const modelOf = (kind, thing) => MODELS[kind]?.(thing) ?? [];
