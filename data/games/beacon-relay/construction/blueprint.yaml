contract:
  actions:
    move_forward: [KeyW]
    move_back: [KeyS]
    move_left: [KeyA]
    move_right: [KeyD]
    jump: [Space]
    sprint: [ShiftLeft]
    grab: [KeyE]
    throw: [KeyQ]
    shield: [KeyF]
    look_left: [ArrowLeft]
    look_right: [ArrowRight]
    pause: [Escape]
    confirm: [Enter]
  moves: {move_forward: [0, 0, -1], move_back: [0, 0, 1], move_left: [-1, 0, 0], move_right: [1, 0, 0], jump: [0, 1, 0]}
  jump: jump
  start: confirm
  pause: pause
  reach: 1.5
  levels: [meadow, foundry, spire]
  devices: [ferry, gate, lift, spring, sweeper]

assets: [audio, materials]
demo: whole_game
least: {gb_enemy: 2, gb_collectible: 5, gb_goal: 1, gb_checkpoint: 1}
variety: {gb_enemy: 3, gb_hazard: 2, gb_collectible: 3}

roles:
  gb_player: The courier, whose position is at its feet
  gb_enemy: An enemy. `kind` is `patrol`, `chaser` or `turret`
  gb_hazard: Any trap that hurts to touch. `kind` is `vent` or `sweeper`, and a sweeper's position is the middle of its bar
  gb_collectible: >-
    A pickup until it is used, or a cell from when it leaves its cradle until it is delivered or lost. `kind` is `shard`,
    `coolant`, `repair` or `cell`
  gb_goal: The level's portal, open or shut. `kind` is `portal`
  gb_checkpoint: A place to come back to after a death. `kind` is `checkpoint`
  gb_device: A device, with its `device_id`. A sweeper's position is its post's

slots:
  level: {example: meadow, doc: The level's id. In the yard it may be anything}
  ending: {example: "", doc: "`victory` or `defeat` once the run is over, and until then empty"}
  progress: {doc: "The beacons lit on this level, which rises as a cell is delivered"}
  health: {example: 100, doc: The courier's health}
  timer: {doc: "The seconds left on the clock, not rounded"}
  mode: {example: title, doc: "`title`, `play`, `paused`, `down` (R32), `clear` (R35), `victory` or `defeat`"}
  score: {doc: The score}
  saved_best: {doc: "The best score as it is saved (R38), or 0"}
  lives: {example: 3, doc: "The lives, which drop as the courier goes down"}
  energy: {example: 100, doc: The energy}
  shield: {example: false, doc: Whether the shield is up}
  camera: {example: [0, 0, 0], doc: The camera's position}
  fuse: {doc: "The seconds left on the carried cell's fuse, or 0 with empty hands"}
  spare: {example: false, doc: Whether there is spare coolant}
  chain: {doc: The chain of R14}
  cells: {example: [], doc: "Each cell's state: `docked` (in its cradle), `carried`, `loose`, `spent` or `delivered`"}
  cell_at: {example: [0, 0, 0], doc: "The first cell's position, at its underside. A spent cell stays where it was spent"}
  charges: {example: [], doc: The cells in each beacon}
  pickups:
    example: []
    doc: >-
      A label for each shard, flask and repair kit that is left. In the yard, those of a kind are labelled in the order of
      `place`, and keep their labels: `Shard`, `Shard2`, `Shard3`, and likewise `Coolant` and `Repair`
  bolts: {example: [], doc: "The position of each bolt's middle, the oldest first"}
  device_angle: {doc: "The degrees by which the first device has turned, anticlockwise from above"}
  heading: {doc: "The degrees by which the figure has turned from facing -z, anticlockwise from above"}
  limbs:
    example: [0, 0, 0, 0]
    doc: The degrees by which the left leg, left arm, right leg and right arm are swung forwards from hanging down
  cues:
    example: []
    doc: >-
      The name of each cue of R42 that the game has now, once for each thing that has it, and `Figure`, `Status`, `Card` and
      `FuseBar`
  looks: {example: [], doc: "For each item of `cues`, whether it shows"}
  readouts: {example: [], doc: "The texts of R39, with the beacons' signs, each as an item of its own"}
  bars: {example: [0, 0, 0], doc: "The values that the bars show: health, energy, and the fuse in seconds"}
  card: {example: [], doc: "The texts on the card, with the heading as an item of its own"}

stage: |-
  `energy`, `score`, `time` (the seconds left) and `spare` set those.
  - `delivered` lists [cell, beacon] pairs, counted from 0. Each has just been delivered: it counts for the beacon and the
    chain, but adds neither points nor time.
  - `fuse` then puts the first cell in the courier's hands, with that many seconds left.
  - `place` swaps the level's course for the yard: flat ground at y = 0, 40 square, with 90 seconds on the clock and the
    start at its middle, (0, 0, 0). The next level is still the one after `level`. `place` lists what stands in the yard, each
    as [name, [x, y, z]] or [name, [x, y, z], options]. Roles and slots list things in that order. The names are only names, and
    need not be files of yours:

  | Name | Is | Options, with their defaults |
  |---|---|---|
  | `relay/cell` | A cell in its cradle | |
  | `relay/beacon` | A beacon | `cells_needed` 1 |
  | `relay/heat`, `relay/frost` | A zone 4 wide, deep and high, which acts on a cell whose position is in it | |
  | `enemies/patrol` | A patrol, which sets off at once | `travel` [4, 0, 0], the way to its other point; `speed` 2; `Hurtbox/damage` 20, its hit |
  | `enemies/chaser` | A sleeping chaser | |
  | `enemies/turret` | A turret | `sight_range` 10 |
  | `devices/vent` | A vent, at the start of its rest | `rest_ticks` 90, `flare_ticks` 60 |
  | `devices/sweeper` | A sweeper, with its bar along +x | |
  | `devices/ferry` | A ferry, at the start of its wait | `travel` [0, 0, -6], the way to its other stop |
  | `devices/lift`, `devices/spring` | A lift at its lowest, and a spring | |
  | `world/shard`, `world/coolant`, `world/repair` | A shard, a flask of coolant and a repair kit | |
  | `world/checkpoint`, `world/portal` | A checkpoint, and a shut portal | |
  | `world/pillar` | A solid block, 1 square and 3.4 high | |
  | `world/island` | Solid ground, 8 square and 1.2 thick, placed by the middle of its top | |

note: |-
  The judge's scenarios also rely on these, which the design leaves open.

  - The courier stands on an edge until its middle is about 0.3 past it.
  - The camera's gap to its place shrinks by a factor of e 8 times a second. It is in its place at once, looking towards -z, when
    the courier is put somewhere, and the courier then faces -z too.
  - A beacon has a solid tower of radius 0.5, and its ring reaches 4 up. A sweeper has a solid post of radius 0.4, and a bar 0.3
    thick at shin height. Enemies, cells and pickups do not stop the courier.
  - The decks of a ferry and a lift are 3 square, and are placed by the middle of their tops. The courier is on a lift's middle
    within 1.2 of it along both x and z.
  - A chaser is touched within 1, asleep or not. A vent's flame and a spring are touched within 1.1, a checkpoint within 1.6,
    and a portal within 1.6 along x and 0.7 along z.
  - A turret's eye, where its bolts start, and the courier's chest are both 0.9 up. A bolt has a radius of 0.2.
  - An enemy's touch is noticed at least a tick late, so none hurts in tick 0. A stun and its `Halo` start in the tick after
    the parry.
  - The first level stands still behind the title screen, and the roles and slots tell of it.
  - The saved best is the text `[record]`, a new line, and `best=900`. A browser game keeps it in `localStorage`, under the key
    `record.cfg`.

signals:
  mode: "slot:mode"
  level: "slot:level"
  ending: "slot:ending"
  lit: "slot:progress"
  health: "slot:health"
  clock: "slot:timer"
  score: "slot:score"
  saved_best: "slot:saved_best"
  lives: "slot:lives"
  energy: "slot:energy"
  shield: "slot:shield"
  x: "@gb_player:global_position:x"
  y: "@gb_player:global_position:y"
  z: "@gb_player:global_position:z"
  camera: "slot:camera"
  fuse: "slot:fuse"
  spare: "slot:spare"
  chain: "slot:chain"
  cells: "slot:cells"
  cell_at: "slot:cell_at"
  charges: "slot:charges"
  pickups: "slot:pickups"
  enemies: "@gb_enemy[]:global_position"
  bolts: "slot:bolts"
  device_ids: "@gb_device[]:device_id"
  devices: "@gb_device[]:global_position"
  device_angle: "slot:device_angle"
  looks: "slot:looks"
  cues: "slot:cues"
  heading: "slot:heading"
  limbs: "slot:limbs"
  readouts: "slot:readouts"
  bars: "slot:bars"
  card: "slot:card"

# These put the courier at places in the reference's own levels.
layout_bound: [gate, gate_opens, portal_shut, finish, victory]
content: [R36]

routes:
  carry_and_leave:
    title: I pick up a cell, run through a shard and past a beacon, and leave through the portal
    public: true
    ticks: 240
    setup:
      stage:
        place: [[relay/cell, [0, 0, -1]], [world/shard, [0, 0, -2.5]], [relay/beacon, [1.3, 0, -6]], [world/portal, [0, 0, -10]]]
    inputs: [{tick: 5, press: KeyE}, {tick: 15, press: KeyW, for: 150}]
  climb_and_throw:
    title: I jump onto an island with a cell, throw it at a beacon, and leave through the portal
    ticks: 330
    setup:
      stage:
        place: [[relay/cell, [0, 0, -1]], [world/island, [0, 1, -9]], [relay/beacon, [1.2, 1, -10.5]], [world/portal, [0, 1, -12]]]
    inputs:
      - {tick: 5, press: KeyE}
      - {tick: 15, press: KeyW, for: 80}
      - {tick: 50, press: Space, for: 30}
      - {tick: 110, press: KeyQ}
      - {tick: 160, press: KeyW, for: 90}

rubric:
  interface:
    - Health, energy, lives, beacons, score and the clock can all be read during play.
    - No text overlaps other text, or is cut off.
    - The title screen names the game and says how to start.
    - The interface is in the game's own style, and leaves the play area clear.
  motion:
    - The courier is in a different place from frame to frame.
    - The courier faces the way it moves, and its pose fits what it is doing.
    - Enemies, hazards or devices move between frames.
    - The camera follows from behind, and keeps the courier in sight.
  content:
    - Each level is a course of islands, with gaps or changes of height between them.
    - Enemies of different kinds can be seen and told apart.
    - Cells, beacons, pickups and hazards stand out from the scenery.
    - The three levels differ in layout and in look.
  art:
    - The courier is a modelled figure with limbs, and not a bare shape.
    - Things are shaded solids in perspective, and nearer ones hide further ones.
    - A sky and distant scenery make the islands seem to float.
    - The colours make one deliberate palette.
