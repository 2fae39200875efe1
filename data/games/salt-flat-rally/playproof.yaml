title: Salt Flat Rally
engine: web
licence: MIT
credit: ["three.js, by its authors, under the MIT licence"]
private: false
requirements: DESIGN.md
viewport: [800, 450]
vendored: [js/stage.js, js/gb.js]
libraries:
  - package: three@0.160.1
    integrity: sha512-Bgl2wPJypDOZ1stAxwfWAcJ0WQf7QzlptsxkjYiURPz+n5k4RBDLsq+6f9Y75TYxn6aHLcWz+JNmwTOXWrQTBQ==
    files: {build/three.module.min.js: lib/three.module.min.js, LICENSE: lib/three.LICENSE}

signals:
  mode: {read: game.rally.mode, label: the state of the game}
  level: {read: game.rally.race.number, label: the number of the track}
  lives: {read: game.rally.lives, label: the number of buggies left}
  score: {read: game.rally.score, label: the score}
  best: {read: game.rally.best, label: the best score}
  saved_best: {read: "Number(localStorage.getItem('salt-flat-rally-best'))", label: the saved best score}
  clock: {read: game.rally.race.secondsLeft, label: the seconds left}
  passed: {read: game.rally.race.progress.passed, label: the number of gates passed}
  lap: {read: game.rally.race.progress.lap, label: the lap}
  place: {read: game.rally.race.place, label: the player's place}
  gates: {read: game.rally.race.course.gates.length, label: the number of gates}
  x: {read: game.rally.race.buggy.x, label: the buggy's x}
  y: {read: game.rally.race.buggy.y, label: the buggy's height}
  z: {read: game.rally.race.buggy.z, label: the buggy's z}
  heading: {read: game.rally.race.buggy.heading, label: the buggy's heading}
  speed: {read: game.rally.race.buggy.speed, label: the buggy's speed}
  slip: {read: game.rally.race.buggy.slip, label: the buggy's sideways speed}
  hull: {read: game.rally.race.buggy.hull, label: the hull}
  charge: {read: game.rally.race.buggy.charge, label: the boost's charge}
  surface: {read: game.rally.race.surface.name, label: the surface under the buggy}
  rivals: {read: "game.rally.race.rivals.map((rival) => rival.kind)", label: the rivals}
  rival_speeds: {read: "game.rally.race.rivals.map((rival) => rival.speed)", label: the rivals' speeds}
  rival_x: {read: "game.rally.race.rivals[0]?.x", label: the rival's x}
  rival_z: {read: "game.rally.race.rivals[0]?.z", label: the rival's z}
  rival_heading: {read: "game.rally.race.rivals[0]?.heading", label: the rival's heading}
  rivals_passed:
    read: "game.rally.race.rivals.map((rival) => rival.progress.passed)"
    label: the gates that the rivals have passed
  second_x: {read: "game.rally.race.rivals[1]?.x", label: the second rival's x}
  second_z: {read: "game.rally.race.rivals[1]?.z", label: the second rival's z}
  hazards: {read: game.rally.race.hazards.length, label: the number of hazards}
  hazard_x: {read: "game.rally.race.hazards[0]?.x", label: the hazard's x}
  hazard_z: {read: "game.rally.race.hazards[0]?.z", label: the hazard's z}
  pickups: {read: "game.rally.race.pickups.lying.map((pickup) => pickup.kind)", label: the pickups on the course}
  view: {read: game.display.view, label: the view}
  saved_view: {read: "localStorage.getItem('salt-flat-rally-view')", label: the saved view}
  camera_x: {read: "game.display.chase?.camera.position.x", label: the camera's x}
  camera_y: {read: "game.display.chase?.camera.position.y", label: the camera's height}
  camera_z: {read: "game.display.chase?.camera.position.z", label: the camera's z}
  field: {read: "game.display.chase?.camera.fov", label: the camera's field of view}
  models:
    read: "game.display.chase?.world.racers.map(({ group }) => group.position.toArray())"
    label: where the racers are drawn
  things_drawn:
    read: "['hazards', 'pickups'].flatMap((list) => game.display.chase.world[list]).filter(({ group }) => group.visible).length"
    label: the number of hazards and pickups that are drawn
  triangles: {read: "game.display.chase?.renderer.info.render.triangles", label: the number of triangles drawn}
  picture:
    read: "[...document.querySelectorAll('canvas')].map(({ width, height }) => [width, height])"
    label: the sizes of the picture's layers
  texts: {read: playproof.texts, label: the text on screen}

hooks:
  stage:
    call: game.stage
    doc: >-
      Starts a race at once: {level, place, road, at, heading, speed, slip, health, charge, clock, passed, score, lives}.
      `place` swaps the track for endless salt, with the buggy at the origin, and fills it from a list of [kind, x, z].
      A patch adds its radius, a gate its heading, and a rival its heading, speed and gates passed. The last gate is the
      finish, which without any is at (1000, 0). `road` adds a closed centre line, as a list of [x, z]. `at` is [x, y, z].

# Most scenarios play in the map view, which needs no WebGL and so costs a fraction of the time.
scenarios:
  throttle:
    title: I hold Up from a standstill, and then let go
    public: true
    ticks: 135
    storage: &map {salt-flat-rally-view: map}
    setup: {stage: {place: []}}
    inputs: [{tick: 5, press: ArrowUp, for: 115}]
  letters:
    title: I tap W, S, A and D, and then A and D together
    ticks: 50
    storage: *map
    setup: {stage: {place: [], speed: 15}}
    inputs:
      - {tick: 3, press: KeyW, for: 5}
      - {tick: 12, press: KeyS, for: 3}
      - {tick: 20, press: KeyA, for: 5}
      - {tick: 30, press: KeyD, for: 5}
      - {tick: 40, press: KeyA, for: 5}
      - {tick: 40, press: KeyD, for: 5}
  brake:
    title: I brake to a stop, at first with Up held too, then reverse and steer right
    ticks: 120
    storage: *map
    setup: {stage: {place: [], speed: 12.5}}
    inputs:
      - {tick: 3, press: ArrowUp, for: 10}
      - {tick: 3, press: ArrowDown, for: 100}
      - {tick: 85, press: ArrowRight, for: 10}
  steer:
    title: I steer right and then left at speed
    public: true
    ticks: 65
    storage: *map
    setup: {stage: {place: [], speed: 20}}
    inputs: [{tick: 3, press: ArrowRight, for: 15}, {tick: 35, press: ArrowLeft, for: 15}]
  steer_slowly:
    title: I hold Right while the buggy rolls to a stop
    ticks: 65
    storage: *map
    setup: {stage: {place: [], speed: 5}}
    inputs: [{tick: 2, press: ArrowRight, for: 60}]
  on_sand:
    title: I slide fast over sand with Up held
    ticks: 50
    storage: *map
    setup: {stage: {place: [[sand, 0, 0, 200]], speed: 28, slip: 6}}
    inputs: [{tick: 0, down: ArrowUp}]
  on_mud:
    title: I slide fast over mud with Up held
    ticks: 50
    storage: *map
    setup: {stage: {place: [[mud, 0, 0, 200]], speed: 28, slip: 6}}
    inputs: [{tick: 0, down: ArrowUp}]
  on_brine:
    title: I slide fast over brine with Up held
    ticks: 50
    storage: *map
    setup: {stage: {place: [[brine, 0, 0, 200]], speed: 28, slip: 6}}
    inputs: [{tick: 0, down: ArrowUp}]
  verge:
    title: I drive through a pool of brine and off the side of the road
    ticks: 70
    storage: *map
    setup: {stage: {place: [[brine, 10, -4, 3]], road: [[-200, 0], [200, 0], [200, 200], [-200, 200]], heading: -20, speed: 25}}
    inputs: [{tick: 0, down: ArrowUp}]
  stray:
    title: I drive away from the road
    ticks: 35
    storage: *map
    setup: {stage: {place: [], road: [[-200, 0], [200, 0], [200, 200], [-200, 200]], at: [0, 0, -35], heading: -90, speed: 18}}
  drift:
    title: I hold Space and make a long right turn
    public: true
    ticks: 105
    storage: *map
    setup: {stage: {place: [], speed: 28}}
    inputs:
      - {tick: 0, down: ArrowUp}
      - {tick: 3, press: Space, for: 55}
      - {tick: 8, press: ArrowRight, for: 40}
  drift_briefly:
    title: I make a short drift to the left with the boost nearly full
    ticks: 40
    storage: *map
    setup: {stage: {place: [], speed: 28, charge: 95}}
    inputs:
      - {tick: 0, down: ArrowUp}
      - {tick: 3, press: Space, for: 25}
      - {tick: 3, press: ArrowLeft, for: 25}
  drift_too_slowly:
    title: I hold Space and steer at a low speed
    ticks: 25
    storage: *map
    setup: {stage: {place: [], speed: 14.5}}
    inputs: [{tick: 2, press: Space, for: 20}, {tick: 2, press: ArrowRight, for: 20}]
  drift_into_cactus:
    title: I make a long drift that ends in a cactus
    ticks: 65
    storage: *map
    setup: {stage: {place: [[cactus, 16.5, 9.5]], speed: 28}}
    inputs:
      - {tick: 0, down: ArrowUp}
      - {tick: 2, press: Space, for: 50}
      - {tick: 2, press: ArrowRight, for: 50}
  boost:
    title: I boost with one Shift key, and then with the other until the charge is gone
    public: true
    ticks: 100
    storage: *map
    setup: {stage: {place: [], speed: 28, charge: 50}}
    inputs:
      - {tick: 0, down: ArrowUp}
      - {tick: 3, press: ShiftLeft, for: 25}
      - {tick: 40, press: ShiftRight, for: 45}
  boost_on_sand:
    title: I boost over sand with the brake held
    ticks: 35
    storage: *map
    setup: {stage: {place: [[sand, 0, 0, 200]], speed: 18, charge: 60}}
    inputs: [{tick: 2, down: ShiftLeft}, {tick: 2, down: ArrowDown}]
  draft_behind:
    title: I coast behind a rival that pulls away
    ticks: 70
    storage: *map
    setup: {stage: {place: [[magpie, 11, 1.5, 0, 26]], speed: 24}}
  draft_aside:
    title: I drive behind a rival and to one side, with another behind me
    ticks: 20
    storage: *map
    setup: {stage: {place: [[hare, 8, -2.6, 0, 25], [magpie, -8, 0, 0, 25]], speed: 25}}
  draft_slowly:
    title: I slow down behind a rival
    ticks: 30
    storage: *map
    setup: {stage: {place: [[hare, 6, 0, 0, 14]], speed: 16.5}}
  pad:
    title: I coast over a boost pad
    ticks: 90
    storage: *map
    setup: {stage: {place: [[pad, 6, 0]], speed: 20, charge: 20}}
  ramp:
    title: I jump a cactus and a crystal from a ramp, and try to steer and boost in the air
    ticks: 65
    storage: *map
    setup: {stage: {place: [[ramp, 8, 0], [cactus, 14, 0], [crystal, 18, 0]], speed: 25}}
    inputs:
      - {tick: 0, down: ArrowUp}
      - {tick: 20, press: ArrowLeft, for: 10}
      - {tick: 20, press: ShiftLeft, for: 10}
  ramp_slowly:
    title: I roll slowly over a ramp
    ticks: 30
    storage: *map
    setup: {stage: {place: [[ramp, 4, 0]], speed: 11.8}}
  cactus:
    title: I drive through a cactus with 38 hull
    public: true
    ticks: 90
    storage: *map
    setup: {stage: {place: [[cactus, 10, 0]], speed: 20, health: 38}}
    inputs: [{tick: 0, down: ArrowUp}]
  cactus_row:
    title: I drive through three cacti in a row
    ticks: 95
    storage: *map
    setup: {stage: {place: [[cactus, 4, 0], [cactus, 17, 0], [cactus, 24, 0]], speed: 20}}
    inputs: [{tick: 0, down: ArrowUp}]
  limp:
    title: I drive with 29 hull, and then pick up a wrench
    ticks: 85
    storage: *map
    setup: {stage: {place: [[wrench, 20, 0]], speed: 20, health: 29}}
    inputs: [{tick: 0, down: ArrowUp}]
  pit:
    title: I roll to a stop in the pit with 80 hull
    ticks: 75
    storage: *map
    setup: {stage: {place: [[pit, -1, 0]], speed: 6.5, health: 80}}
  rock:
    title: I hit a rock head on
    ticks: 40
    storage: *map
    setup: {stage: {place: [[rock, 6, 0]], speed: 12.5}}
  rock_graze:
    title: I graze a rock at speed
    ticks: 40
    storage: *map
    setup: {stage: {place: [[rock, 8, 3.05]], speed: 20}}
  barrels:
    title: I hit a barrel, with two more in a line from it and one farther off
    ticks: 70
    storage: *map
    setup: {stage: {place: [[barrel, 8, 0], [barrel, 13, 5.5], [barrel, 18, 11], [barrel, 8, -8.6]], speed: 15}}
  barrel_run:
    title: I hit a barrel and race beside the row that it sets off
    ticks: 90
    storage: *map
    setup: {stage: {place: [[barrel, 3, 0], [barrel, 9, 4], [barrel, 15, 4], [barrel, 21, 4], [barrel, 27, 4], [barrel, 33, 4], [barrel, 39, 4]], speed: 30}}
    inputs: [{tick: 0, down: ArrowUp}]
  barrel_by_rival:
    title: I hit a barrel with one rival near it and another farther off
    ticks: 125
    storage: *map
    setup: {stage: {place: [[barrel, 4, 0], [hare, 6, 6], [magpie, 6, -9]], speed: 10}}
  geyser:
    title: I wait on a geyser
    ticks: 125
    storage: *map
    setup: {stage: {place: [[geyser, 3, 0]]}}
  geyser_late:
    title: I drive over a geyser just after it has erupted
    ticks: 175
    storage: *map
    setup: {stage: {place: [[geyser, 57, 0]]}}
    inputs: [{tick: 0, down: ArrowUp}]
  devil:
    title: I coast into a dust devil, and try to drive while I spin
    ticks: 100
    storage: *map
    setup: {stage: {place: [[devil, 0, -6]], at: [-8, 0, 0], speed: 14}}
    inputs: [{tick: 52, press: ArrowUp, for: 20}, {tick: 52, press: ArrowLeft, for: 20}]
  pickups:
    title: I drive over a wrench, a flask, an hourglass and a crystal, and just past another crystal
    public: true
    ticks: 105
    storage: *map
    setup: {stage: {place: [[wrench, 6, 0], [flask, 12, 0], [hourglass, 18, 0], [crystal, 24, 2.2], [crystal, 30, -2.8]], speed: 20, health: 50}}
    inputs: [{tick: 0, down: ArrowUp}]
  pickups_when_full:
    title: I take a wrench and a flask when I need little of either
    ticks: 30
    storage: *map
    setup: {stage: {place: [[wrench, 5, 0], [flask, 8, 0]], speed: 20, health: 90, charge: 80}}
  lap:
    title: I take a flask and a crystal, and pass two gates and the finish
    public: true
    ticks: 180
    storage: *map
    setup: {stage: {place: [[flask, 4, 0], [crystal, 7, 0], [gate, 10, 0], [gate, 25, 0], [gate, 40, 0]], speed: 30}}
    inputs: [{tick: 0, down: ArrowUp}]
  missed_gate:
    title: I pass just inside one gate, just outside the next, and through the third
    ticks: 70
    storage: *map
    setup: {stage: {place: [[gate, 8, 8.5], [gate, 16, -9.5], [gate, 24, 0]], speed: 30}}
  wrong_way:
    title: I drive backwards through my gate and on, and then brake
    ticks: 115
    storage: *map
    setup: {stage: {place: [[gate, -5, 0], [gate, 50, 0]], heading: 180, speed: 24}}
    inputs: [{tick: 75, press: ArrowDown, for: 35}]
  tow:
    title: I pass a gate at an angle, and press T
    ticks: 55
    storage: *map
    setup: {stage: {place: [[gate, 0, 10, 90], [gate, 0, 60, 90]], heading: 75, speed: 25}}
    inputs: [{tick: 40, press: KeyT, for: 5}]
  out_of_time:
    title: I let the clock run out, and press Enter
    ticks: 390
    storage: *map
    setup: {stage: {place: [], clock: 6.1, score: 70}}
    inputs: [{tick: 380, press: Enter}]
  pace_1:
    title: I watch the three rivals get up to speed on track 1
    ticks: 55
    storage: *map
    setup: {stage: {level: 1, place: [[hare, 0, 20, 0, 18], [bruiser, 0, 30, 0, 18], [magpie, 0, 40, 0, 18]]}}
  pace_3:
    title: I watch the three rivals get up to speed on track 3
    ticks: 55
    storage: *map
    setup: {stage: {level: 3, place: [[hare, 0, 20, 0, 18], [bruiser, 0, 30, 0, 18], [magpie, 0, 40, 0, 18]]}}
  rival_in_mud:
    title: I watch a rival that faces the wrong way turn round in mud
    ticks: 55
    storage: *map
    setup: {stage: {place: [[hare, 0, 30, 90, 25], [mud, 0, 30, 100], [gate, 200, 30]]}}
  rival_on_road:
    title: I watch a rival take a bend
    ticks: 160
    storage: *map
    setup: {stage: {place: [[hare, 0, 0, 0, 25]], road: [[-50, 0], [20, 0], [100, 40], [100, 200], [-50, 200]], at: [-30, 0, 0]}}
  rivals_meet:
    title: I watch two rivals head for the same gate
    ticks: 60
    storage: *map
    setup: {stage: {place: [[hare, 0, 20, 0, 20], [magpie, 0, 23, 0, 20], [gate, 25, 21.5]]}}
  bump_hare:
    title: I run into the back of the hare
    ticks: 25
    storage: *map
    setup: {stage: {place: [[hare, 5, 0.5, 0, 10]], speed: 25}}
  bump_magpie:
    title: I run into the back of the magpie
    ticks: 25
    storage: *map
    setup: {stage: {place: [[magpie, 5, -0.5, 0, 10]], speed: 25}}
  takedown:
    title: I boost into the back of a rival
    ticks: 115
    storage: *map
    setup: {stage: {place: [[hare, 6, 0.5, 0, 10]], speed: 25, charge: 50}}
    inputs: [{tick: 1, press: ShiftLeft, for: 30}]
  hare:
    title: I watch the hare pass a gate
    ticks: 105
    storage: *map
    setup: {stage: {place: [[hare, 0, 20, 0, 25], [gate, 8, 20], [gate, 400, 20]]}}
  bruiser:
    title: I stand still as the bruiser comes up behind me and to one side
    ticks: 110
    storage: *map
    setup: {stage: {place: [[bruiser, -20, 5, 0, 15], [gate, 500, 5]]}}
  magpie:
    title: I watch the magpie drive over a flask, with a crystal ahead of it and one behind
    ticks: 100
    storage: *map
    setup: {stage: {place: [[magpie, 0, 20, 0, 20], [flask, 6, 20], [crystal, 32, 26], [crystal, -8, 22], [gate, 500, 20]]}}
  overtake:
    title: I overtake one rival, while another is far behind me but a gate ahead
    ticks: 50
    storage: *map
    setup: {stage: {place: [[hare, 6, 6, 0, 10], [magpie, -50, 30, 0, 0, 1], [gate, 100, 0], [gate, 200, 0]], speed: 30}}
    inputs: [{tick: 0, down: ArrowUp}]
  finish_1:
    title: I win the first race with two buggies left
    public: true
    ticks: 175
    storage: *map
    setup: {stage: {place: [[gate, 5, 0]], speed: 30, passed: 1, clock: 12.7, score: 200, lives: 2, health: 60, charge: 10}}
  finish_2:
    title: I finish second
    ticks: 20
    storage: *map
    setup: {stage: {place: [[gate, 5, 0], [hare, 50, 30, 0, 0, 2]], speed: 30, passed: 1, clock: 7.5}}
  finish_3:
    title: I finish third
    ticks: 20
    storage: *map
    setup: {stage: {place: [[gate, 5, 0], [hare, 50, 30, 0, 0, 2], [magpie, 50, 40, 0, 0, 2]], speed: 30, passed: 1, clock: 3.9}}
  last_place:
    title: I finish fourth
    ticks: 20
    storage: *map
    setup: {stage: {place: [[gate, 5, 0], [hare, 50, 30, 0, 0, 2], [magpie, 50, 40, 0, 0, 2], [bruiser, 50, 50, 0, 0, 2]], speed: 30, passed: 1}}
  victory:
    title: I win the third race, and press Enter
    ticks: 185
    storage: *map
    setup: {stage: {level: 3, place: [[gate, 5, 0]], speed: 30, passed: 2, lives: 1}}
    inputs: [{tick: 175, press: Enter}]
  wreck:
    title: I pass a gate and hit a cactus with 5 hull
    ticks: 125
    storage: *map
    setup: {stage: {place: [[gate, 4, 1], [gate, 300, 0], [cactus, 10, 0], [hare, -80, 30]], speed: 25, health: 5, charge: 30}}
  last_wreck:
    title: I wreck my last buggy
    ticks: 110
    storage: *map
    setup: {stage: {place: [[cactus, 4, 0]], speed: 20, health: 5, lives: 1, score: 340}}
  title:
    title: I wait on the title screen and try the driving keys
    ticks: 12
    storage: {salt-flat-rally-best: 1230}
    inputs: [{tick: 2, press: ArrowUp, for: 8}, {tick: 2, press: ArrowRight, for: 8}]
  start:
    title: I press Enter, and hold Up from the last number of the countdown
    public: true
    ticks: 135
    storage: *map
    inputs: [{tick: 5, press: Enter}, {tick: 75, down: ArrowUp}]
  start_early:
    title: I press Enter, and hold Up from the second number of the countdown
    ticks: 105
    storage: *map
    inputs: [{tick: 5, press: Enter}, {tick: 55, down: ArrowUp}]
  pause:
    title: I pause with P and resume with Escape, and then the other way round
    ticks: 70
    storage: *map
    setup: {stage: {place: [[hare, 0, 20], [devil, 40, 40]], speed: 15}}
    inputs:
      - {tick: 10, press: KeyP}
      - {tick: 14, press: ArrowUp, for: 10}
      - {tick: 30, press: Escape}
      - {tick: 40, press: Escape}
      - {tick: 55, press: KeyP}
  restart:
    title: I press R and Enter in a race, then pause and press R
    ticks: 125
    storage: *map
    setup: {stage: {level: 2, place: [], speed: 15, score: 500, lives: 1}}
    inputs:
      - {tick: 5, press: KeyR}
      - {tick: 10, press: Enter}
      - {tick: 15, press: KeyP}
      - {tick: 25, press: KeyR}
  beat_best:
    title: I take two crystals, and the second beats my best score
    ticks: 40
    storage: {salt-flat-rally-best: 1230, salt-flat-rally-view: map}
    setup: {stage: {place: [[crystal, 5, 0], [crystal, 11, 0]], speed: 20, score: 1100}}
  mute:
    title: I take one crystal with the sound off, and another with it on again
    ticks: 45
    storage: *map
    setup: {stage: {place: [[crystal, 6, 0], [crystal, 14, 0]], speed: 20}}
    inputs: [{tick: 3, press: KeyM}, {tick: 25, press: KeyM}]
  switch_view:
    title: I press V twice
    ticks: 14
    storage: *map
    setup: {stage: {place: []}}
    inputs: [{tick: 4, press: KeyV}, {tick: 9, press: KeyV}]
  camera:
    title: I boost, and turn right, in the chase view
    ticks: 45
    setup: {stage: {place: [], heading: 30, speed: 20, charge: 50}}
    inputs: [{tick: 3, press: ShiftLeft, for: 16}, {tick: 8, press: ArrowRight, for: 20}]
  track_1:
    title: I wait at the start of track 1
    public: true
    ticks: 6
    setup: {stage: {level: 1}}
  track_2:
    title: I wait at the start of track 2
    ticks: 6
    setup: {stage: {level: 2}}
  track_3:
    title: I wait at the start of track 3
    ticks: 6
    setup: {stage: {level: 3}}
  scene:
    title: I drive through a flask and a barrel and up a ramp, in the chase view
    ticks: 40
    setup: {stage: {place: [[flask, 4, 0], [barrel, 7, 0], [ramp, 14, 0], [hare, 14, 8, 0, 20], [geyser, 30, -8]], speed: 25}}

routes:
  first_race: {title: I drive the first race, public: true, ticks: 2230, storage: *map, inputs: routes/first_race.json}
  whole_rally: {title: I drive all three races, ticks: 8180, storage: *map, inputs: routes/whole_rally.json}
