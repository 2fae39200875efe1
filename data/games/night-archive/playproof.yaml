title: Night Archive
engine: godot
licence: MIT
private: false
entry: project.godot
requirements: DESIGN.md
vendored: [stage.gd, floors/hall.tscn, gb_levels.json]

signals:
  x: {read: "@gb_player:global_position:x", label: the thief's distance to the right}
  z: {read: "@gb_player:global_position:z", label: the thief's distance down the screen}
  enemies: {read: "@gb_enemy[]:kind", label: the guards on their feet}
  hazards: {read: "@gb_hazard[]:kind", label: the traps that are set}
  loot: {read: "@gb_collectible[]:kind", label: the loot that is left}
  mode: {read: "slot:mode", label: the state of the game}
  level: {read: "slot:level", label: the floor}
  ending: {read: "slot:ending", label: the ending}
  folios: {read: "slot:progress", label: the number of folios taken}
  health: {read: "slot:health", label: the thief's health}
  clock: {read: "slot:timer", label: the seconds left}
  score: {read: "slot:score", label: the score}
  saved_best: {read: "slot:saved_best", label: the saved best score}
  lives: {read: "slot:lives", label: the lives left}
  stance: {read: "slot:stance", label: the thief's stance}
  lit: {read: "slot:lit", label: whether the thief is in light}
  coins: {read: "slot:coins", label: the coins carried}
  keys: {read: "slot:keys", label: the keys carried}
  thrown: {read: "slot:thrown", label: the thrown coins' places}
  alarm: {read: "slot:alarm", label: the seconds of alarm left}
  blackout: {read: "slot:blackout", label: the seconds until the power is back}
  guards: {read: "slot:guards", label: the guards' places}
  states: {read: "slot:states", label: what the guards are doing}
  suspicions: {read: "slot:suspicions", label: the guards' suspicion}
  facings: {read: "slot:facings", label: the ways the guards face}
  lenses: {read: "slot:lenses", label: the ways the cameras face}
  doors: {read: "slot:doors", label: which doors are open}
  flames: {read: "slot:flames", label: which lamps show a flame}
  beams: {read: "slot:beams", label: which tripwires show a beam}
  grates: {read: "slot:grates", label: whether the stairs show their grate}
  ripples: {read: "slot:ripples", label: the radii of the rings of noise}
  marks: {read: "slot:marks", label: the marks over the guards}
  cones: {read: "slot:cones", label: the lengths of the guards' cones}
  view: {read: "slot:view", label: the view's place}
  heading: {read: "slot:heading", label: the way the figure faces}
  stature: {read: "slot:stature", label: the figure's share of its height}
  figure: {read: "slot:figure", label: whether the figure shows}
  legs: {read: "slot:legs", label: the angles of the thief's legs}
  hud: {read: "slot:hud", label: whether the readouts show}
  readouts: {read: "slot:readouts", label: the readouts on screen}
  bars: {read: "slot:bars", label: the health and suspicion bars}
  card_shows: {read: "slot:card_shows", label: whether a card shows}
  card: {read: "slot:card", label: the text on the card}
  readouts_seen: {read: "@readouts[]:is_visible_in_tree()", label: which readouts can be seen}
  bars_seen: {read: "@bars[]:is_visible_in_tree()", label: which bars can be seen}
  card_seen: {read: "@card[]:is_visible_in_tree()", label: which of the card's lines can be seen}
  marks_seen: {read: "@marks[]:is_visible_in_tree()", label: which guards' marks can be seen}
  cones_seen: {read: "@cones[]:is_visible_in_tree()", label: which guards' cones can be seen}

hooks:
  stage:
    call: /root/Main/Stage:stage
    doc: >-
      Starts play in a given situation: {level, at, health, lives, score, coins, keys, time, alarm, place}. `level` counts from 1,
      `at` is [x, 0, z], and `alarm` is the seconds for which it still rings. `place` swaps the floor for an empty hall, 40 m square,
      with its entrance at the middle, and fills it from a list of {is, at, heading, ...}. There `is` names a scene in guards,
      security, fixtures or loot, `at` is [x, z], and any other key sets a property. A guard also takes `suspicion` and `down`.

scenarios:
  title:
    title: I press Escape and then Enter on the title screen, with a best score of 1234
    public: true
    ticks: 25
    storage: {archive.cfg: "[night]\nbest=1234\n"}
    inputs: [{tick: 5, press: Escape}, {tick: 15, press: Enter}]
  walk:
    title: I walk with W, D, S and A in turn, and then with W and D together
    public: true
    ticks: 200
    setup: {stage: {place: []}}
    inputs:
      - {tick: 3, press: KeyW, for: 20}
      - {tick: 28, press: KeyD, for: 20}
      - {tick: 53, press: KeyS, for: 20}
      - {tick: 78, press: KeyA, for: 20}
      - {tick: 103, press: KeyW, for: 30}
      - {tick: 103, press: KeyD, for: 30}
  run:
    title: I hold Shift and run for a second
    public: true
    ticks: 90
    setup: {stage: {place: []}}
    inputs: [{tick: 2, down: ShiftLeft}, {tick: 8, press: KeyW, for: 66}]
  creep:
    title: I crouch and creep over loose boards with Shift held, and then stand up
    ticks: 100
    setup: {stage: {place: [{is: boards, at: [0, -3], size: [4, 12]}]}}
    inputs: [{tick: 3, press: KeyC, for: 80}, {tick: 3, down: ShiftLeft}, {tick: 8, press: KeyW, for: 70}]
  solids:
    title: I walk into a wall, and slide along it as far as a desk
    ticks: 100
    setup: {stage: {place: [{is: wall, at: [0, -1.5], size: [6, 1]}, {is: desk, at: [2, 1], size: [1, 4]}]}}
    inputs: [{tick: 2, down: KeyW}, {tick: 30, down: KeyD}]
  boards:
    title: I walk and then run over loose boards, and on past their end
    ticks: 90
    setup: {stage: {place: [{is: boards, at: [0, -2], size: [2, 4]}]}}
    inputs: [{tick: 2, press: KeyW, for: 72}, {tick: 40, down: ShiftLeft}]
  rug:
    title: I walk and then run over a rug, and on past its end
    ticks: 90
    setup: {stage: {place: [{is: rug, at: [0, -2], size: [2, 4]}]}}
    inputs: [{tick: 2, press: KeyW, for: 72}, {tick: 40, down: ShiftLeft}]
  light:
    title: I walk out of the dark towards a lamp
    public: true
    ticks: 45
    setup: {stage: {place: [{is: lamp, at: [0, -5]}]}}
    inputs: [{tick: 5, down: KeyW}]
  shade:
    title: Near a lamp, I step from behind a wall to behind a desk
    ticks: 50
    setup:
      stage:
        place: [{is: lamp, at: [0, -3]}, {is: wall, at: [0, -1.5], size: [1, 0.4]}, {is: desk, at: [1.5, -1.5], size: [2, 0.4]}]
    inputs: [{tick: 3, press: KeyD, for: 40}]
  snuff:
    title: I press E too far from a lamp, and again when I am next to it
    ticks: 35
    setup: {stage: {place: [{is: lamp, at: [0, -1.7]}]}}
    inputs: [{tick: 3, press: KeyE}, {tick: 8, press: KeyW, for: 7}, {tick: 22, press: KeyE}]
  nearest:
    title: I press E twice among three lamps
    ticks: 25
    setup: {stage: {place: [{is: lamp, at: [1.1, 0]}, {is: lamp, at: [0, -0.8]}, {is: lamp, at: [-1.3, 0]}]}}
    inputs: [{tick: 3, press: KeyE}, {tick: 15, press: KeyE}]
  relight:
    title: I watch a watchman and a hound each walk past a dark lamp
    ticks: 70
    setup:
      stage:
        place:
          - {is: watchman, at: [7, -1], heading: -90, route: [[14, -1]]}
          - {is: hound, at: [-7, -1], heading: 90, route: [[-14, -1]]}
          - {is: lamp, at: [10, -1.5], is_burning: false}
          - {is: lamp, at: [-9, -1.5], is_burning: false}

  patrol:
    title: I watch a watchman walk a round of three points, and a sentry stand
    public: true
    ticks: 410
    setup:
      stage:
        place:
          - {is: watchman, at: [8, 0], heading: -90, route: [[9.5, 0], [9.5, -1.5]]}
          - {is: watchman, at: [-8, 0], heading: 30}
  seen_lit:
    title: I stand by a lamp, with one sentry just near enough to see me and one just too far
    public: true
    ticks: 30
    setup:
      stage:
        place: [{is: watchman, at: [0, -8.7], heading: 180}, {is: watchman, at: [9.3, 0], heading: 90}, {is: lamp, at: [-1, 2]}]
  seen_aside:
    title: I stand by a lamp, just inside one sentry's cone and just outside those of two others
    ticks: 25
    setup:
      stage:
        place:
          - {is: watchman, at: [-5, 0], heading: -48}
          - {is: watchman, at: [0, 5], heading: 48}
          - {is: watchman, at: [5, 0], heading: 42}
          - {is: lamp, at: [0, -2]}
  seen_shadow:
    title: I stand in the dark, with one sentry just near enough to see me and one just too far
    ticks: 30
    setup: {stage: {place: [{is: watchman, at: [0, -3.8], heading: 180}, {is: watchman, at: [4.2, 0], heading: 90}]}}
  seen_crouched:
    title: I crouch in the dark, and creep up to a sentry who faces me
    ticks: 100
    setup: {stage: {place: [{is: watchman, at: [0, -4.3], heading: 180}]}}
    inputs: [{tick: 0, down: KeyC}, {tick: 5, down: KeyW}]
  cover:
    title: By a lamp, I crouch and then stand, with a desk, a wall, a door and a bookcase between me and four sentries
    ticks: 45
    setup:
      stage:
        place:
          - {is: watchman, at: [0, -6], heading: 180}
          - {is: watchman, at: [6, 0], heading: 90}
          - {is: watchman, at: [-6, 0], heading: -90}
          - {is: watchman, at: [0, 6]}
          - {is: desk, at: [0, -1.5]}
          - {is: wall, at: [3, 0]}
          - {is: door, at: [-3, 0], heading: 90}
          - {is: bookcase, at: [0, 3]}
          - {is: lamp, at: [1.5, 1.5]}
    inputs: [{tick: 0, press: KeyC, for: 25}]
  glimpse:
    title: A sentry glimpses me by a lamp before I duck behind a desk
    ticks: 140
    setup:
      stage: {place: [{is: watchman, at: [0, -7], heading: 150}, {is: desk, at: [0, -1.5], size: [3, 1]}, {is: lamp, at: [0, 2]}]}
    inputs: [{tick: 20, down: KeyC}]
  good_look:
    title: A sentry gets a good look at me by a lamp before I duck behind a desk
    ticks: 70
    setup:
      stage: {place: [{is: watchman, at: [0, -8], heading: 180}, {is: desk, at: [0, -1.5], size: [3, 1]}, {is: lamp, at: [0, 2]}]}
    inputs: [{tick: 28, down: KeyC}]
  heard:
    title: I run a few steps near two sentries and two hounds, one of each just in earshot and one just out of it
    public: true
    ticks: 50
    setup:
      stage:
        place:
          - {is: watchman, at: [5.7, -1.5], heading: -90}
          - {is: watchman, at: [-6.3, -1.5], heading: 90}
          - {is: hound, at: [8.7, -1.5]}
          - {is: hound, at: [-9.3, -1.5]}
    inputs: [{tick: 2, down: ShiftLeft}, {tick: 2, press: KeyW, for: 19}]
  muffled:
    title: I run a few steps, with two sentries behind walls and one behind a desk
    ticks: 30
    setup:
      stage:
        place:
          - {is: watchman, at: [2.7, -1.5], heading: -90}
          - {is: watchman, at: [-3.3, -1.5], heading: 90}
          - {is: watchman, at: [0, 3.5], heading: 180}
          - {is: wall, at: [1.5, -1.5], size: [0.4, 3]}
          - {is: wall, at: [-1.5, -1.5], size: [0.4, 3]}
          - {is: desk, at: [0, 1.5]}
    inputs: [{tick: 2, down: ShiftLeft}, {tick: 2, press: KeyW, for: 19}]
  lure:
    title: I throw a coin behind a sentry, and wait until he is back at his post
    public: true
    ticks: 420
    setup: {stage: {place: [{is: watchman, at: [2, -6], heading: -60}]}}
    inputs: [{tick: 2, press: KeyQ}]
  diverted:
    title: I throw a coin near a watchman on his round, and wait until he takes it up again
    ticks: 370
    setup: {stage: {place: [{is: watchman, at: [0, -8], route: [[0, -9.5], [2, -9.5]]}], at: [0, 0, -1.5]}}
    inputs: [{tick: 2, press: KeyQ}]
  detour:
    title: I throw a coin in front of a wall, with a sentry behind it
    ticks: 260
    setup: {stage: {place: [{is: watchman, at: [0.5, -9]}, {is: wall, at: [0, -7.5], size: [4, 0.6]}]}}
    inputs: [{tick: 2, press: KeyQ}]
  through_door:
    title: I open a door, walk aside and throw a coin back to it, with a sentry beyond the doorway
    ticks: 250
    setup:
      stage:
        place:
          - {is: watchman, at: [0, -3]}
          - {is: door, at: [0, -1.2]}
          - {is: wall, at: [-5, -1.2], size: [8, 0.4]}
          - {is: wall, at: [5, -1.2], size: [8, 0.4]}
    inputs: [{tick: 2, press: KeyE}, {tick: 4, press: KeyD, for: 122}, {tick: 128, press: KeyA, for: 2}, {tick: 132, press: KeyQ}]
  chase:
    title: I stand by a lamp in front of a sentry, and let him come
    public: true
    ticks: 205
    setup: {stage: {place: [{is: watchman, at: [0, -5], heading: 180}, {is: lamp, at: [0, 2]}]}}
  single_minded:
    title: I throw a coin while one sentry chases me and another watches me
    ticks: 50
    setup:
      stage:
        place:
          - {is: watchman, at: [2, -8], heading: 166, suspicion: 96}
          - {is: watchman, at: [-2, -8], heading: -166}
          - {is: lamp, at: [0, 2]}
    inputs: [{tick: 0, press: KeyQ}]
  brush:
    title: I walk into a sentry's back
    ticks: 35
    setup: {stage: {place: [{is: watchman, at: [0, -1.5]}]}}
    inputs: [{tick: 2, press: KeyW, for: 24}]
  outrun:
    title: A sentry spots me from afar, and I run off into the dark
    ticks: 230
    setup: {stage: {place: [{is: watchman, at: [0, -8], heading: 180, suspicion: 96}, {is: lamp, at: [1, -2]}]}}
    inputs: [{tick: 5, down: ShiftLeft}, {tick: 5, press: KeyS, for: 185}]
  takedown:
    title: I press F between the backs of two sentries, and walk over the nearer one, who has a key
    public: true
    ticks: 70
    setup:
      stage:
        place:
          - {is: watchman, at: [0, -1.3], heading: 52, key: silver, suspicion: 30}
          - {is: watchman, at: [0, 1.45], heading: 180}
    inputs: [{tick: 5, press: KeyF}, {tick: 15, press: KeyW, for: 45}]
  no_takedown:
    title: I press F near three sentries, one too far away, one side on to me and one behind a wall
    ticks: 15
    setup:
      stage:
        place:
          - {is: watchman, at: [0, -1.7]}
          - {is: watchman, at: [1.2, 0], heading: -22}
          - {is: watchman, at: [0, 1.4], heading: 180}
          - {is: wall, at: [0, 0.7], size: [1, 0.3]}
    inputs: [{tick: 5, press: KeyF}]
  body:
    title: I watch a watchman come upon a fallen guard, whom a hound and a sentry behind a wall also face
    ticks: 165
    setup:
      stage:
        place:
          - {is: watchman, at: [10, -6.5], heading: 180, route: [[10, -3]]}
          - {is: watchman, at: [10, 0], down: true}
          - {is: hound, at: [12.5, 0], heading: 90}
          - {is: watchman, at: [10, 4]}
          - {is: wall, at: [10, 2]}
  lantern:
    title: I walk up behind a warden and press F
    ticks: 75
    setup: {stage: {place: [{is: warden, at: [0, -4]}]}}
    inputs: [{tick: 3, press: KeyW, for: 54}, {tick: 62, press: KeyF}]
  warden:
    title: A warden spots me, and I let him come
    ticks: 65
    setup: {stage: {place: [{is: warden, at: [0, -3.5], heading: 180, suspicion: 94}]}}
  scent:
    title: I crouch near three hounds, one behind a desk, one a little too far away and one behind a wall
    ticks: 25
    setup:
      stage:
        place:
          - {is: hound, at: [0, -2.8]}
          - {is: hound, at: [3.2, 0], heading: 90}
          - {is: hound, at: [0, 2.5]}
          - {is: desk, at: [0, -1.4]}
          - {is: wall, at: [0, 1.3]}
    inputs: [{tick: 0, down: KeyC}]
  hound:
    title: A hound scents me by a lamp, and I let it come, with another a little too far away
    ticks: 40
    setup:
      stage: {place: [{is: hound, at: [0, -2.9], suspicion: 90}, {is: hound, at: [3.2, 0], heading: 90}, {is: lamp, at: [0, 2]}]}

  throw:
    title: I turn right, throw a coin over a desk, and run round to fetch it
    public: true
    ticks: 160
    setup: {stage: {place: [{is: desk, at: [3, 0]}]}}
    inputs:
      - {tick: 2, press: KeyD, for: 2}
      - {tick: 8, press: KeyQ}
      - {tick: 50, down: ShiftLeft}
      - {tick: 50, press: KeyW, for: 15}
      - {tick: 66, press: KeyD, for: 60}
      - {tick: 130, press: KeyS, for: 15}
  throw_at_wall:
    title: I throw my last coin at a wall between two lamps, and press Q again
    ticks: 40
    setup:
      stage: {place: [{is: wall, at: [0, -3.5], size: [4, 1]}, {is: lamp, at: [0.8, -2.6]}, {is: lamp, at: [-1.2, -2.6]}], coins: 1}
    inputs: [{tick: 3, press: KeyQ}, {tick: 28, press: KeyQ}]
  coin_heard:
    title: I throw a coin between two sentries, one just in earshot of it and one just out of it
    ticks: 50
    setup: {stage: {place: [{is: watchman, at: [6.7, -6], heading: -90}, {is: watchman, at: [-7.3, -6], heading: 90}]}}
    inputs: [{tick: 2, press: KeyQ}]
  hide:
    title: In a sentry's sight I slip behind a curtain, press W and Q, and come out again
    public: true
    ticks: 75
    setup: {stage: {place: [{is: watchman, at: [0, -6], heading: 180}, {is: curtain, at: [1, 0]}, {is: lamp, at: [0, 2.5]}]}}
    inputs: [{tick: 6, press: KeyE}, {tick: 15, press: KeyW, for: 15}, {tick: 35, press: KeyQ}, {tick: 55, press: KeyE}]
  hide_too_late:
    title: I slip behind a curtain after a sentry spots me, with one colleague just in earshot of him and one just out of it
    ticks: 65
    setup:
      stage:
        place:
          - {is: watchman, at: [0, -3.8], heading: 180, suspicion: 94}
          - {is: watchman, at: [7.7, -3.8], heading: -90}
          - {is: watchman, at: [-8.3, -3.8], heading: 90}
          - {is: curtain, at: [1, 0]}
    inputs: [{tick: 18, press: KeyE}]
  door:
    title: I walk into a door, open it, and walk through
    public: true
    ticks: 70
    setup: {stage: {place: [{is: door, at: [0, -1.2]}]}}
    inputs: [{tick: 2, down: KeyW}, {tick: 30, press: KeyE}]
  wrong_key:
    title: I try a brass lock with a silver key, with one sentry just in earshot and one just out of it
    ticks: 20
    setup:
      stage:
        place:
          - {is: watchman, at: [3.7, 0], heading: -90}
          - {is: watchman, at: [-4.3, 0], heading: 90}
          - {is: door, at: [0, -1.2], lock: brass}
        keys: [silver]
    inputs: [{tick: 5, press: KeyE}]
  right_key:
    title: I try a brass lock, with a silver key and a brass one
    ticks: 20
    setup: {stage: {place: [{is: door, at: [0, -1.2], lock: brass}], keys: [silver, brass]}}
    inputs: [{tick: 8, press: KeyE}]

  camera_pans:
    title: I watch a camera pan, from behind it
    ticks: 300
    setup: {stage: {place: [{is: camera, at: [0, -3]}]}}
  camera_spots:
    title: I stand in the dark while a camera pans on to me
    public: true
    ticks: 150
    setup: {stage: {place: [{is: camera, at: [0, -6.7], heading: 145}]}}
  camera_misses:
    title: I duck now and then behind a desk before a camera, with another camera just too far away
    ticks: 110
    setup:
      stage:
        place:
          - {is: camera, at: [0, -5], heading: 180, sweep: 0}
          - {is: camera, at: [7.3, 0], heading: 90, sweep: 0}
          - {is: desk, at: [0, -1.5]}
    inputs: [{tick: 35, press: KeyC, for: 6}, {tick: 76, down: KeyC}]
  wire:
    title: I crouch, creep into a low tripwire and stay there, with one sentry just in reach of the alarm and one just out of it
    ticks: 110
    setup:
      stage:
        place:
          - {is: watchman, at: [13.6, -1], heading: -90}
          - {is: watchman, at: [-14.4, -1], heading: 90}
          - {is: tripwire, at: [0, -1]}
          - {is: wall, at: [6, -1]}
    inputs: [{tick: 0, down: KeyC}, {tick: 2, press: KeyW, for: 38}]
  high_wire:
    title: I creep under a high tripwire, stand up, and walk back into it
    public: true
    ticks: 95
    setup: {stage: {place: [{is: tripwire, at: [0.8, -1], high: true}]}}
    inputs: [{tick: 0, press: KeyC, for: 72}, {tick: 2, press: KeyW, for: 66}, {tick: 76, press: KeyS, for: 14}]
  pulsing_wire:
    title: I cross a pulsing tripwire while it is off, and pass the end of a steady one
    ticks: 100
    setup: {stage: {place: [{is: tripwire, at: [0, -1], pulse: 30}, {is: tripwire, at: [1.2, -2.5]}]}}
    inputs: [{tick: 24, down: KeyW}]
  on_edge:
    title: I stand in the dark before a sentry while the alarm rings
    ticks: 25
    setup: {stage: {place: [{is: watchman, at: [0, -3.5], heading: 180}], alarm: 5.2}}
  fuse:
    title: While the alarm rings I use a fuse box twice, cross a tripwire, and wait before a camera
    ticks: 425
    setup:
      stage:
        place:
          - {is: camera, at: [12, 0]}
          - {is: camera, at: [0, -8], heading: 180, sweep: 0}
          - {is: fuse_box, at: [1, 0]}
          - {is: tripwire, at: [0, -1]}
        alarm: 5
    inputs: [{tick: 6, press: KeyE}, {tick: 20, press: KeyE}, {tick: 25, press: KeyW, for: 40}]
  snare:
    title: I walk into a snare and keep going, with one sentry just in earshot and one just out of it
    ticks: 100
    setup:
      stage:
        place: [{is: watchman, at: [7.7, -1], heading: -90}, {is: watchman, at: [-8.3, -1], heading: 90}, {is: snare, at: [0, -1]}]
    inputs: [{tick: 2, down: KeyW}]

  loot:
    title: I walk past a gem, a folio and a silver key, and not quite near enough to another gem
    public: true
    ticks: 80
    setup:
      stage:
        place:
          - {is: gem, at: [0.65, -1]}
          - {is: folio, at: [0, -2.5]}
          - {is: key, at: [0, -3.5], metal: silver}
          - {is: gem, at: [-0.95, -2]}
          - {is: folio, at: [8, 0]}
    inputs: [{tick: 2, down: KeyW}]
  supplies:
    title: With 2 coins and 30 health, I walk through three purses and three tonics
    ticks: 75
    setup:
      stage:
        place:
          - {is: purse, at: [0, -1.2]}
          - {is: tonic, at: [0, -1.6]}
          - {is: purse, at: [0, -2]}
          - {is: tonic, at: [0, -2.4]}
          - {is: purse, at: [0, -2.8]}
          - {is: tonic, at: [0, -3.2]}
        coins: 2
        health: 30
    inputs: [{tick: 2, down: KeyW}]
  stairs:
    title: Hurt and with a key to spare, I walk over the stairs to the last folio, and come back to them
    public: true
    ticks: 185
    setup:
      stage:
        place: [{is: stairs, at: [0, -1.5]}, {is: folio, at: [0, -4]}]
        time: 32.3
        health: 40
        lives: 2
        coins: 1
        keys: [brass]
    inputs: [{tick: 2, press: KeyW, for: 76}, {tick: 82, press: KeyS, for: 36}]
  barred:
    title: On the third floor I wait at the stairs for the alarm to stop, and press Enter at the end
    ticks: 115
    setup: {stage: {level: 3, place: [{is: stairs, at: [0, -0.5]}], alarm: 0.5, time: 21, score: 2000, coins: 5}}
    inputs: [{tick: 105, press: Enter}]
  chased_out:
    title: I reach the stairs with a sentry chasing me
    ticks: 40
    setup: {stage: {place: [{is: watchman, at: [0, 3.5], suspicion: 96}, {is: stairs, at: [0, -2]}], time: 20.9}}
    inputs: [{tick: 8, down: KeyW}]
  rung_out:
    title: I cross a tripwire, cut the power, and take the stairs
    ticks: 65
    setup: {stage: {place: [{is: tripwire, at: [0, -1]}, {is: fuse_box, at: [1, -2]}, {is: stairs, at: [0, -3.5]}], time: 31.4}}
    inputs: [{tick: 2, down: KeyW}, {tick: 38, press: KeyE}]
  caught:
    title: With 20 health and a key, I let a sentry catch me while the alarm rings
    ticks: 105
    setup:
      stage:
        place: [{is: watchman, at: [8, -2.5], heading: 180, suspicion: 94}, {is: watchman, at: [-9, 0], down: true}]
        at: [8, 0, 0]
        health: 20
        alarm: 5
        score: 300
        keys: [brass]
  last_life:
    title: On my last life I walk into a snare with a score of 450 and a best of 100, and then press Enter
    ticks: 95
    storage: {archive.cfg: "[night]\nbest=100\n"}
    setup: {stage: {level: 2, place: [{is: snare, at: [0, -1]}], health: 10, lives: 1, score: 450, coins: 1}}
    inputs: [{tick: 2, press: KeyW, for: 15}, {tick: 30, press: Enter}, {tick: 40, press: Escape}, {tick: 85, press: Enter}]
  dawn:
    title: I wait for the clock to run out, with a score of 50 and a best of 900
    ticks: 45
    storage: {archive.cfg: "[night]\nbest=900\n"}
    setup: {stage: {place: [], time: 0.5, score: 50}}
  pause:
    title: I pause as I walk, with the alarm ringing and a watchman on his round, press Enter, and resume
    ticks: 65
    setup: {stage: {place: [{is: watchman, at: [8, 0], heading: -90, route: [[14, 0]]}], alarm: 5, time: 65.5}}
    inputs: [{tick: 2, down: KeyW}, {tick: 15, press: Escape}, {tick: 28, press: Enter}, {tick: 45, press: Escape}]
  reading: {title: I look round the first floor, ticks: 4, setup: {stage: {level: 1}}}
  stacks: {title: I look round the second floor, ticks: 4, setup: {stage: {level: 2}}}
  vault: {title: I look round the third floor, ticks: 4, setup: {stage: {level: 3}}}

routes:
  first_floor: {title: I play the first floor from the title screen, ticks: 690, inputs: routes/first_floor.json}
  whole_night: {title: I play all three floors from the title screen, ticks: 5220, inputs: routes/whole_night.json}
