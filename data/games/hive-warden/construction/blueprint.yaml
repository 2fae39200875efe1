contract:
  actions:
    left: [ArrowLeft, KeyA]
    right: [ArrowRight, KeyD]
    up: [ArrowUp, KeyW]
    down: [ArrowDown, KeyS]
    sting: [Space]
    thorn: [Digit1]
    pollen: [Digit2]
    honey: [Digit3]
    lens: [Digit4]
    upgrade: [KeyE]
    sell: [KeyX]
    aim: [KeyQ]
    call: [KeyN]
    start: [Enter]
    pause: [KeyP, Escape]
    restart: [KeyR]
    mute: [KeyM]
  moves: {right: [1, 0], left: [-1, 0], up: [0, -1], down: [0, 1]}
  attack: sting
  start: start
  pause: pause
  reach: 36
  levels: [meadow, pond, orchard]

assets: [js/audio.js]
demo: whole_game
least: {gb_enemy: 2, gb_hazard: 2, gb_collectible: 5, gb_goal: 1}
variety: {gb_enemy: 4, gb_hazard: 1, gb_collectible: 2}

roles:
  gb_player: The warden
  gb_enemy: >-
    A pest. `kind` is its name in the design, such as `ant`, and `health` what it has left. List them oldest first, and
    staged ones in the order given
  gb_hazard: A nettle
  gb_collectible: Something to gather. `kind` is `flower` (only while it blooms), `drop` or `jelly`
  gb_goal: The hive
  gb_plot: A plot, with or without a tower
  gb_tower: A tower, oldest first. `kind` is `thorn`, `pollen`, `honey` or `lens`, and it has `tier` and `aim`
  gb_projectile: A dart or a pollen ball, oldest first. A ball's position is the point on the ground below it

slots:
  level: {example: meadow, doc: The map's id}
  ending: {example: "", doc: "`victory` or `defeat` once the game is over, and until then empty"}
  progress: {doc: The waves cleared on this map}
  health: {example: 100, doc: The warden's health}
  timer: {doc: The whole seconds of play on this map}
  mode: {example: title, doc: "`title`, `play` (also while the warden is down), `paused`, `saved` (a map is saved), `won` or `lost`"}
  score: {doc: The score}
  best: {doc: The best score}
  lives: {example: 10, doc: The hive's lives}
  nectar: {example: 50, doc: The nectar}
  wave: {doc: The waves begun on this map}
  waves: {example: [aab, abw], doc: "All this map's waves, each as its letters"}

stage: >-
  `place` swaps the map's layout for a bare lawn with no scouts, and fills it from a list of
  `[symbol, column, row, width, height]`, where the last two default to 1. The symbols are `o` plot, `f` flower, `j` royal
  jelly, `n` nettle and `~` water. The lawn's `trail` lists the tiles of its corners from the gate to the hive, and defaults to
  `[[0, 6], [18, 6]]`. `towers` lists `{kind, tile, tier, aim}`: each stands on a plot of its own at `tile`, which is
  `[column, row]`, as if it had been paid for, and defaults to tier 1 and `first`. `pests` lists `{kind, along, health, still}`:
  each has come `along` pixels of its course (default 0), `health` may be more than its kind's, and one that is `still` never
  moves, though mites that it leaves do. `waves` replaces the map's waves, as strings of letters. `cleared` is how many of them
  are over, and the next waits to be called. `nectar` and `score` set those, and `lives` may be more than 10.

note: >-
  Draw the game on one canvas, and each text of the design with one `fillText` in every frame that shows it. Phaser's own Text
  objects do not: they draw only when they change. Make each sound with one oscillator.

signals:
  mode: "slot:mode"
  level: gb.levels.indexOf(gb.slots.level()) + 1
  score: "slot:score"
  best: "slot:best"
  saved_best: Number(localStorage.getItem('hive-warden-best'))
  seconds: "slot:timer"
  lives: "slot:lives"
  nectar: "slot:nectar"
  health: "slot:health"
  x: "@gb_player:x"
  y: "@gb_player:y"
  hive: "@gb_goal:global_position"
  plots: gb.roles.gb_plot().length
  nettles: gb.roles.gb_hazard().length
  wave: "slot:wave"
  cleared: "slot:progress"
  waves: "slot:waves"
  pests: "@gb_enemy[]:kind"
  pest_places: "@gb_enemy[]:global_position"
  pest_healths: "@gb_enemy[]:health"
  towers: "@gb_tower[]:kind"
  tower_places: "@gb_tower[]:global_position"
  tier: "@gb_tower:tier"
  aim: "@gb_tower:aim"
  shot_places: "@gb_projectile[]:global_position"
  pickups: "@gb_collectible[]:kind"
  pickup_places: "@gb_collectible[]:global_position"
  texts: playproof.texts
  picture: "['width', 'height'].map((side) => document.querySelector('canvas')[side])"

content: [R32, R39, R40, R41, R43]

routes:
  hold_the_lawn:
    title: I gather a flower, build a thorn tower, call the only wave and go home
    public: true
    ticks: 560
    setup: {stage: {place: [[f, 2, 8], [o, 4, 8]], at: [44, 272], nectar: 15, waves: [mm]}}
    inputs:
      - {tick: 3, press: ArrowRight, for: 40}
      - {tick: 48, press: Digit1}
      - {tick: 52, press: KeyN}
      - {tick: 200, press: ArrowRight, for: 179}
      - {tick: 380, press: ArrowUp, for: 14}
  change_of_plan:
    title: I sell a pollen tower and build a lens in the way of a beetle
    ticks: 220
    setup:
      stage:
        place: []
        at: [496, 176]
        nectar: 25
        towers: [{kind: pollen, tile: [15, 5]}]
        pests: [{kind: beetle, along: 350}]
    inputs: [{tick: 4, press: KeyX}, {tick: 10, press: Digit4}]

rubric:
  interface:
    - Nectar, the hive's lives, the warden's health and the wave can all be read during play.
    - No text overlaps other text, or is cut off.
    - The title screen names the game and says how to start.
    - The towers on offer are shown with their prices, in a panel that leaves the garden clear.
  motion:
    - The warden is in a different place from frame to frame.
    - Pests move along the trail between frames.
    - Creatures turn or change pose as they move.
    - Gathering nectar has a visible effect, such as a floating number.
  content:
    - Each garden has a winding trail from a gate to the hive.
    - Plots for towers stand out beside the trail.
    - Pests, nettles and flowers can be seen and told apart.
    - The three gardens differ in layout and in look.
  art:
    - The warden and the pests are drawn creatures, and not bare shapes.
    - The ground has texture, plants or water.
    - The hive is a recognisable landmark.
    - The colours make one deliberate palette.
