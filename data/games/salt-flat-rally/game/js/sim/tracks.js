/**
 * Each road runs through the origin towards +x, where the finish stands. Its gates are evenly spaced.
 * A thing is placed by its metres from the finish and its metres to the right of the centre line; a patch has a radius too.
 */
export const TRACKS = [
  {
    id: "mirror",
    name: "MIRROR MILE",
    laps: 2,
    seconds: 20,
    gates: 5,
    corners: [[-75, 0], [0, 0], [95, 0], [110, 75], [50, 95], [5, 55], [-40, 95], [-90, 70]],
    things: {
      flask: [[24, 0], [262, -3]],
      crystal: [[62, 3], [112, 4], [205, -3], [305, 3], [345, 4]],
      wrench: [[230, 4]],
      hourglass: [[150, -5]],
      cactus: [[100, -6.8], [190, 6.8], [283, -6.8], [330, -2.3]],
      barrel: [[135, -7], [139, -7.5]],
      rock: [[75, -13], [122, 13], [222, -12], [315, 13]],
      mud: [[212, 7, 5]],
      ramp: [[40, 2.5]],
      pad: [[160, 2]],
      pit: [[8, -13]],
    },
  },
  {
    id: "basin",
    name: "BRINE BASIN",
    laps: 2,
    seconds: 18,
    gates: 6,
    corners: [[-75, 0], [0, 0], [85, 0], [115, -55], [70, -115], [15, -60], [-35, -125], [-105, -105], [-70, -55], [-115, -15]],
    things: {
      flask: [[24, 0], [290, 2]],
      crystal: [[70, -3], [145, -4], [222, 3], [330, -3], [415, -3]],
      wrench: [[182, -3], [385, 3]],
      hourglass: [[262, 5]],
      cactus: [[115, 6.8], [350, 6.8]],
      barrel: [[200, -7], [204, -7.4], [208, -7]],
      geyser: [[95, 3], [246, -3], [430, 4]],
      rock: [[82, 13], [160, -13], [308, 12], [372, -13]],
      brine: [[126, 0, 8], [275, 0, 7]],
      mud: [[365, -7, 5]],
      ramp: [[40, -2.5]],
      pad: [[190, 2]],
      pit: [[8, 13]],
    },
  },
  {
    id: "kiln",
    name: "DEVIL'S KILN",
    laps: 3,
    seconds: 16,
    gates: 6,
    corners: [[-70, 0], [0, 0], [80, 0], [100, 55], [40, 62], [45, 125], [-25, 135], [-35, 75], [-105, 70]],
    things: {
      flask: [[24, 0], [250, -2]],
      crystal: [[66, 4], [128, 2], [205, 4], [290, -3], [365, 4]],
      wrench: [[165, 0], [330, 2]],
      hourglass: [[228, -5]],
      cactus: [[82, -6.8], [270, 6.8]],
      barrel: [[146, 7], [150, 7.4], [345, -7], [349, -7.4]],
      geyser: [[188, -4], [380, -4]],
      devil: [[108, -6], [305, 6]],
      rock: [[60, -13], [135, -12], [215, 13], [282, -12], [356, 13]],
      brine: [[238, 0, 6]],
      mud: [[54, 0, 4], [318, -7, 5]],
      ramp: [[44, 0]],
      pad: [[258, 0]],
      pit: [[8, -13]],
    },
  },
];

/** Metres from the finish, and to the right. */
export const GRID = { hare: [-5, -4.5], magpie: [-9, 4.5], bruiser: [-13, 0], player: [-21, 0] };
