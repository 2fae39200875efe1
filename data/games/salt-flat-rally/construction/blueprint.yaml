contract:
  actions:
    throttle: [ArrowUp, KeyW]
    brake: [ArrowDown, KeyS]
    left: [ArrowLeft, KeyA]
    right: [ArrowRight, KeyD]
    drift: [Space]
    boost: [ShiftLeft, ShiftRight]
    tow: [KeyT]
    view: [KeyV]
    start: [Enter]
    pause: [KeyP, Escape]
    restart: [KeyR]
    mute: [KeyM]
  moves: {throttle: [1, 0, 0]}
  start: start
  pause: pause
  reach: 5
  levels: [mirror, basin, kiln]

demo: whole_rally
least: {gb_enemy: 3, gb_hazard: 4, gb_collectible: 5, gb_checkpoint: 3, gb_goal: 1}
variety: {gb_enemy: 3, gb_hazard: 3, gb_collectible: 3}

roles:
  gb_player: The player's buggy. It has `heading`, `speed` and `slip`
  gb_enemy: A rival. `kind` is `hare`, `bruiser` or `magpie`, and it has `heading`, `speed` and `passed`, its count of gates
  gb_hazard: A thing that damages even a buggy at rest. `kind` is `cactus`, `barrel`, `geyser` or `devil`; a rock has no role
  gb_collectible: A pickup. `kind` is `wrench`, `flask`, `hourglass` or `crystal`
  gb_checkpoint: The middle of a gate other than the finish
  gb_goal: The middle of the finish

slots:
  level: {example: mirror, doc: The track's id}
  ending: {example: "", doc: "`victory` or `defeat` once the game is over, and until then empty"}
  progress: {doc: "The gates that the player has passed in this race, over all laps"}
  health: {example: 100, doc: The hull}
  timer: {example: 19.5, doc: "The seconds left on the clock, not rounded"}
  mode: {example: title, doc: "`title`, `countdown`, `race`, `paused`, `wrecked`, `finished` (the results), `won` or `lost`"}
  lap: {example: 1, doc: "The player's lap, from 1 up to the track's number of laps"}
  place: {example: 4, doc: "The player's place, from 1"}
  charge: {doc: The boost's charge}
  surface: {example: salt, doc: "`salt`, `sand`, `mud` or `brine`, as under the buggy"}
  score: {doc: The score}
  best: {doc: The best score}
  lives: {example: 3, doc: The buggies left}
  view: {example: chase, doc: "`chase` or `map`"}
  camera: {example: {x: 0, y: 4, z: 0, fov: 60}, doc: The chase camera's position and field of view}

stage: >-
  `place` swaps the track's ground and all on it for endless salt, with the buggy at the origin and facing +x; the track's name,
  laps, seconds and pace stay. It is a list of `[kind, x, z]`, where the kind is that of a rival, a hazard (a devil's home) or a
  pickup, or `rock`, `ramp`, `pad`, `pit`, `gate`, `sand`, `mud` or `brine`. A patch has its radius as a fourth item. A gate may
  add its heading, and a rival its heading, speed and gates passed, all 0 by default. Gates are in order and the last is the
  finish; with none, a finish stands at (1000, 0). Each role lists its objects in the order of `place`. `road` gives that ground a
  closed centre line, straight between points `[x, z]`; without it there is no road and no straying. `heading`, `speed`, `slip`
  and `charge` set the buggy's, and `at` and `heading` are also where it started. `clock` sets the seconds left, `passed` the
  player's gates, and `score` the score.

note: >-
  Draw each text of the design with one `fillText`, on a 2D canvas over the 3D one, in both views and on every tick. Make each
  sound with one oscillator. Most scenarios play in the map view, which is quicker if it needs no WebGL. On track 1, put a pickup
  straight ahead of the buggy's start, where the throttle alone reaches it, and make it the nearest one.

signals:
  mode: "slot:mode"
  level: "gb.levels.indexOf(gb.slots.level()) + 1"
  lives: "slot:lives"
  score: "slot:score"
  best: "slot:best"
  saved_best: "Number(localStorage.getItem('salt-flat-rally-best'))"
  clock: "slot:timer"
  passed: "slot:progress"
  lap: "slot:lap"
  place: "slot:place"
  gates: "gb.roles.gb_checkpoint().length + gb.roles.gb_goal().length"
  x: "@gb_player:x"
  y: "@gb_player:y"
  z: "@gb_player:z"
  heading: "@gb_player:heading"
  speed: "@gb_player:speed"
  slip: "@gb_player:slip"
  hull: "slot:health"
  charge: "slot:charge"
  surface: "slot:surface"
  rivals: "@gb_enemy[]:kind"
  rival_speeds: "@gb_enemy[]:speed"
  rival_x: "@gb_enemy:x"
  rival_z: "@gb_enemy:z"
  rival_heading: "@gb_enemy:heading"
  rivals_passed: "@gb_enemy[]:passed"
  second_x: "gb.roles.gb_enemy()[1]?.x"
  second_z: "gb.roles.gb_enemy()[1]?.z"
  hazards: "gb.roles.gb_hazard().length"
  hazard_x: "@gb_hazard:x"
  hazard_z: "@gb_hazard:z"
  pickups: "@gb_collectible[]:kind"
  view: "slot:view"
  saved_view: "localStorage.getItem('salt-flat-rally-view')"
  camera_x: "slot:camera:x"
  camera_y: "slot:camera:y"
  camera_z: "slot:camera:z"
  field: "slot:camera:fov"
  texts: playproof.texts

layout_bound: [scene]
content: [R42, R54, R56]

routes:
  round_the_corner:
    title: I pass a gate, turn right and cross the finish
    public: true
    ticks: 220
    storage: &map {salt-flat-rally-view: map}
    setup: {stage: {place: [[gate, 20, 0], [gate, 54, 45, 90]], speed: 20, passed: 2}}
    inputs: [{tick: 0, down: ArrowUp}, {tick: 70, press: ArrowRight, for: 60}]
  over_the_barrels:
    title: I take a flask, boost up a ramp and clear a row of barrels to the finish
    ticks: 190
    storage: *map
    setup:
      stage:
        place: [[flask, 5, 0], [ramp, 22, 0], [barrel, 34, -3], [barrel, 34, 0], [barrel, 34, 3], [gate, 70, 0]]
        passed: 1
    inputs: [{tick: 0, down: ArrowUp}, {tick: 45, press: ShiftLeft, for: 30}]

rubric:
  interface:
    - The place, lap, time, speed, hull and boost can all be read during a race.
    - No text overlaps other text, or is cut off.
    - The title screen names the game and says how to start.
    - The instruments are in the game's own style, and leave the road clear.
  motion:
    - The scenery moves past from frame to frame.
    - Dust, flames or other effects go with the buggy's movement.
    - Rivals move along the road between frames.
    - The camera keeps the buggy and the road ahead in sight.
  content:
    - The road bends, and stands out from the ground beside it.
    - Gates and the finish can be seen from a distance.
    - Rivals, hazards and pickups can be told apart.
    - The three tracks differ in layout and in look.
  art:
    - The buggies are modelled vehicles with wheels, and not bare boxes.
    - The world is in perspective, with a sky and a landscape on the horizon.
    - Shading, shadows or texture give the ground and the objects depth.
    - The colours of each track make one deliberate palette.
