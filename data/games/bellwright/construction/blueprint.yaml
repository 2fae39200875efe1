contract:
  actions:
    move_left: [ArrowLeft, KeyA]
    move_right: [ArrowRight, KeyD]
    down: [ArrowDown, KeyS]
    jump: [Space, KeyZ]
    swing: [KeyX, KeyJ]
    dash: [KeyC, KeyK]
    pause: [Escape, KeyP]
    confirm: [Enter]
    restart: [KeyR]
    mute: [KeyM]
  moves: {move_right: [1, 0], move_left: [-1, 0], jump: [0, -1]}
  jump: jump
  attack: swing
  start: confirm
  pause: pause
  reach: 48
  levels: [foundry, gearworks, belfry]
  devices: [lever, gate, chime, shutter, ferry, hoist, plank, bellows, cracked_stone]

assets: [audio]
demo: whole_game
least: {gb_enemy: 2, gb_hazard: 1, gb_collectible: 5, gb_goal: 1}
variety: {gb_enemy: 3, gb_hazard: 2, gb_collectible: 2}

roles:
  gb_player: The ringer
  gb_enemy: A foe. `kind` is its name in the table of foes, and `health` what it has left
  gb_hazard: >-
    Anything else that hurts to touch. `kind` is `spikes`, `vent`, `blade` or `ember`, and `armed` whether it hurts now. A
    blade's position is its middle
  gb_collectible: A pickup. `kind` is `cog`, `great_cog`, `heart`, `hourglass` or `purse`
  gb_goal: The level's bell
  gb_checkpoint: A place to come back to after a death, if there are any. It is a lantern, with `lit`
  gb_device: A device, with its `device_id` and `active`. Broken stone is gone

slots:
  level: {example: foundry, doc: The level's id}
  ending: {example: "", doc: "`victory` or `defeat` once the run is over, and until then empty"}
  progress: {doc: The score}
  health: {example: 4, doc: The hearts}
  timer: {doc: The ticks left on the clock}
  mode: {example: title, doc: The mode of R41}
  lives: {example: 3, doc: The lives}
  carried: {doc: The cogs carried}
  banked: {doc: The cogs banked in this run}
  grounded: {example: false, doc: Whether the ringer stands on something}
  facing: {example: 1, doc: "1 for right, -1 for left"}
  pose: {example: idle, doc: The pose of R46}
  move: {example: none, doc: "The move of R8, or `none`"}
  phase: {example: idle, doc: "`windup`, `strike` or `recover` during a move"}
  stamina: {example: 100, doc: The stamina}

stage: >-
  `map` is a list of rows in the design's marks, and takes the place of the level's own. It may be of any size, and has
  no walls that it does not show. `carried`, `banked`, `ticks_left` and `stamina` set those.

signals:
  mode: "slot:mode"
  level: "slot:level"
  ending: "slot:ending"
  score: "slot:progress"
  health: "slot:health"
  timer: "slot:timer"
  lives: "slot:lives"
  carried: "slot:carried"
  banked: "slot:banked"
  x: "@gb_player:global_position:x"
  y: "@gb_player:global_position:y"
  grounded: "slot:grounded"
  move: "slot:move"
  phase: "slot:phase"
  stamina: "slot:stamina"
  facing: "slot:facing"
  pose: "slot:pose"
  foe_kinds: "@gb_enemy[]:kind"
  foe_places: "@gb_enemy[]:global_position"
  foe_health: "@gb_enemy[]:health"
  hazard_places: "@gb_hazard[]:global_position"
  hazards_armed: "@gb_hazard[]:armed"
  pickups: "@gb_collectible[]:kind"
  pickup_places: "@gb_collectible[]:global_position"
  lanterns: "@gb_checkpoint[]:lit"
  devices: "@gb_device[]:device_id"
  devices_active: "@gb_device[]:active"
  device_places: "@gb_device[]:global_position"

# The last two lean on sizes of foes that the design leaves open.
layout_bound: [title, beetle_bite, foes_return]
content: [R40]

routes:
  over_the_spikes:
    title: I take a cog, jump over spikes, bank at a lantern and ring the bell
    public: true
    ticks: 220
    setup: {stage: {map: ["#.@o..^...L..B#", "###############"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 125}, {tick: 24, press: Space, for: 25}, {tick: 135, press: KeyX}]
  through_the_gate:
    title: I throw a lever, run through its gate, jump onto a step and ring the bell
    ticks: 240
    setup: {stage: {map: ["#...........#", "#...........#", "#..........B#", "#.@/.|..#####", "#############"]}}
    inputs:
      - {tick: 5, press: KeyX}
      - {tick: 35, press: ArrowRight, for: 110}
      - {tick: 70, press: Space, for: 25}
      - {tick: 155, press: KeyX}

rubric:
  interface:
    - Hearts, stamina, lives, cogs, score and the clock can all be read during play.
    - No text overlaps other text, or is cut off.
    - The title screen names the game and says how to start.
    - The interface is in the game's own style, and leaves the play area clear.
  motion:
    - The ringer is in a different place from frame to frame.
    - The ringer's pose fits what the ringer is doing.
    - Foes, hazards or devices move between frames.
    - The view keeps the ringer in sight.
  content:
    - Each level has platforms at several heights.
    - Foes of different kinds can be seen and told apart.
    - Pickups and hazards stand out from the scenery.
    - The three levels differ in layout and in look.
  art:
    - The ringer is a drawn figure with a hammer, and not a bare shape.
    - Stone and ledges have texture or detail.
    - The background suggests a clock tower, and has depth.
    - The colours make one deliberate palette.
