contract:
  actions:
    left: [ArrowLeft, KeyA]
    right: [ArrowRight, KeyD]
    up: [ArrowUp, KeyW]
    down: [ArrowDown, KeyS]
    boost: [ShiftLeft, ShiftRight]
    fire: [Space]
    ping: [KeyE]
    start: [Enter]
    pause: [KeyP, Escape]
    restart: [KeyR]
    mute: [KeyM]
  moves: {right: [1, 0], left: [-1, 0], up: [0, -1], down: [0, 1]}
  attack: fire
  start: start
  pause: pause
  reach: 48
  levels: [shelf, minefield, trench]

assets: [js/audio.js]
demo: whole_game
least: {gb_enemy: 2, gb_hazard: 2, gb_collectible: 5, gb_goal: 1}
variety: {gb_enemy: 3, gb_hazard: 1, gb_collectible: 4}

roles:
  gb_player: The sub. It has `vx`, `vy` and `facing`, which is 1 for right and -1 for left
  gb_enemy: A creature. `kind` is `jellyfish`, `shark` or `angler`, listed in that order, and `health` what it has left
  gb_hazard: A mine
  gb_collectible: Salvage or a supply. `kind` is `chest`, `urn`, `idol`, `tank`, `crate`, `kit` or `pearl`
  gb_goal: The diving bell
  gb_projectile: A torpedo

slots:
  level: {example: shelf, doc: The dive's id}
  ending: {example: "", doc: "`victory` or `defeat` once the game is over, and until then empty"}
  progress: {doc: The pieces delivered on this dive}
  health: {example: 100, doc: The hull}
  timer: {doc: The whole seconds of play on this dive}
  mode: {example: title, doc: "`title`, `play`, `paused`, `wrecked` (a sub is lost), `cleared` (a dive is complete), `won` or `lost`"}
  score: {doc: The score}
  best: {doc: The best score}
  lives: {example: 3, doc: The subs left}
  oxygen: {example: 100, doc: The oxygen}
  ammo: {example: 5, doc: The torpedoes aboard}
  cargo: {doc: The pieces in the hold}
  cracked: {doc: The tiles of cracked rock in the cave}
  view: {example: {x: 0, y: 0}, doc: "The top left corner of the view, in the cave"}

stage: >-
  `place` swaps the dive's map for an empty walled cave of 30 by 16 tiles, with the bell in column 2 and row 2, and fills it
  from a list of `[symbol, column, row, width, height]`, where the last two default to 1. The symbols are `#` rock, `%`
  cracked rock, `.` water, `<`, `>`, `^` and `v` currents, `c` chest, `u` urn, `i` idol, `o` air tank, `t` crate, `r` repair
  kit, `*` pearl, `m` mine, `j` jellyfish, `s` shark, `a` angler and `p` polyp; a thing stands in the middle of its tile.
  `x`, `y`, `vx`, `vy`, `facing`, `hull`, `oxygen` and `ammo` set the sub's. `cargo` is a string of symbols for the hold,
  oldest first, as if found at (880, 464). `delivered`, `seconds` and `score` set those.

note: Draw the game on one canvas, and each text of the design with one `fillText`. Make each sound with one oscillator.

signals:
  mode: "slot:mode"
  level: gb.levels.indexOf(gb.slots.level()) + 1
  score: "slot:score"
  best: "slot:best"
  saved_best: Number(localStorage.getItem('deep-salvage-best'))
  lives: "slot:lives"
  seconds: "slot:timer"
  x: "@gb_player:x"
  y: "@gb_player:y"
  vx: "@gb_player:vx"
  vy: "@gb_player:vy"
  facing: "@gb_player:facing"
  oxygen: "slot:oxygen"
  hull: "slot:health"
  ammo: "slot:ammo"
  cargo: "slot:cargo"
  delivered: "slot:progress"
  salvage: gb.roles.gb_collectible().filter((it) => ['chest', 'urn', 'idol'].includes(it.kind)).length
  supplies: gb.roles.gb_collectible().filter((it) => !['chest', 'urn', 'idol'].includes(it.kind)).length
  cracked: "slot:cracked"
  torpedoes: gb.roles.gb_projectile().length
  torpedo_x: gb.roles.gb_projectile().at(-1)?.x
  mines: gb.roles.gb_hazard().length
  creatures: "@gb_enemy[]:kind"
  creature_health: gb.roles.gb_enemy().reduce((total, it) => total + it.health, 0)
  creature_x: "@gb_enemy:x"
  creature_y: "@gb_enemy:y"
  view_x: "slot:view:x"
  view_y: "slot:view:y"
  texts: playproof.texts
  picture: "['width', 'height'].map((side) => document.querySelector('canvas')[side])"

layout_bound: [pause]
content: [R34, R43, R45]

routes:
  fetch_and_deliver:
    title: I fetch the last chest of a dive and bring it to the bell
    public: true
    ticks: 340
    setup: {stage: {place: [[c, 6, 2]], delivered: 2}}
    inputs: [{tick: 5, press: ArrowRight, for: 50}, {tick: 90, press: ArrowLeft, for: 48}]
  blast_a_way:
    title: I shoot through cracked rock and take the urn behind it
    ticks: 200
    setup: {stage: {place: [["#", 8, 1, 1, 14], ["%", 8, 7, 1, 3], [u, 11, 8]], x: 150, y: 272}}
    inputs: [{tick: 5, press: Space}, {tick: 40, press: ArrowRight, for: 100}]

rubric:
  interface:
    - Oxygen, hull, torpedoes, cargo and the score can all be read during play.
    - No text overlaps other text, or is cut off.
    - The title screen names the game and says how to start.
    - The instruments are in the game's own style, and leave the cave clear.
  motion:
    - The sub is in a different place from frame to frame.
    - Bubbles, light or other effects go with the sub's movement.
    - Creatures move between frames.
    - The view keeps the sub in sight.
  content:
    - Each cave has an irregular shape with passages.
    - Creatures and mines can be seen and told apart.
    - Salvage and the diving bell stand out from the scenery.
    - The three caves differ in layout and in look.
  art:
    - The sub is a drawn craft, and not a bare shape.
    - Rock has edges, texture or plants.
    - The water has depth, light or a gradient.
    - The colours make one deliberate palette.
