title: Bellwright
engine: godot
licence: MIT
private: false
entry: project.godot
requirements: DESIGN.md
viewport: [960, 544]
vendored: [stage.gd, gb_levels.json]

signals:
  mode: {read: "/root/Main:mode", label: the state of the game}
  level: {read: "slot:level", label: the level}
  ending: {read: "slot:ending", label: the ending}
  score: {read: "slot:progress", label: the score}
  health: {read: "slot:health", label: the hearts}
  timer: {read: "slot:timer", label: the ticks left on the clock}
  lives: {read: "/root/Main:ledger:lives", label: the lives}
  carried: {read: "/root/Main:ledger:carried", label: the cogs carried}
  banked: {read: "/root/Main:ledger:banked", label: the cogs in the bank}
  saved_best: {read: "/root/Main:records:saved_best()", label: the best score on disk}
  x: {read: "@gb_player:global_position:x", label: the ringer's distance from the left edge}
  y: {read: "@gb_player:global_position:y", label: the ringer's distance from the top}
  grounded: {read: "@gb_player:is_on_floor()", label: whether the ringer is standing}
  move: {read: "@gb_player:hammer:move", label: the ringer's move}
  phase: {read: "@gb_player:hammer:phase", label: the phase of the move}
  stamina: {read: "@gb_player:hammer:stamina", label: the stamina}
  facing: {read: "@gb_player:rig:scale:x", label: the way the ringer is drawn facing}
  pose: {read: "@gb_player:rig:pose", label: the ringer's pose}
  opacity: {read: "@gb_player:rig:modulate:a", label: the ringer's opacity}
  arc: {read: "/root/Main/World/Player/Rig/Arc:visible", label: whether the hammer's arc is drawn}
  view: {read: "/root/Main/World/Player/Camera:get_screen_center_position()", label: the middle of the view}
  foe_kinds: {read: "@gb_enemy[]:kind", label: the foes}
  foe_places: {read: "@gb_enemy[]:global_position", label: the foes' positions}
  foe_health: {read: "@gb_enemy[]:health", label: the foes' health}
  foe_facing: {read: "@gb_enemy[]:art:scale:x", label: the ways the foes are drawn facing}
  hazard_places: {read: "@gb_hazard[]:global_position", label: the hazards' positions}
  hazards_armed: {read: "@gb_hazard[]:armed", label: which hazards hurt}
  pickups: {read: "@gb_collectible[]:kind", label: the pickups}
  pickup_places: {read: "@gb_collectible[]:global_position", label: the pickups' positions}
  lanterns: {read: "@gb_checkpoint[]:lit", label: which lanterns are lit}
  devices: {read: "@gb_device[]:device_id", label: the devices}
  devices_active: {read: "@gb_device[]:active", label: which devices are active}
  device_places: {read: "@gb_device[]:global_position", label: the devices' positions}
  hud_shown: {read: "/root/Main/Hud:visible", label: whether the top strip is shown}
  hud_place: {read: "/root/Main/Hud/Place:text", label: the level's name on screen}
  hud_lives: {read: "/root/Main/Hud/Lives:text", label: the lives on screen}
  hud_cogs: {read: "/root/Main/Hud/Cogs:text", label: the cogs on screen}
  hud_score: {read: "/root/Main/Hud/Score:text", label: the score on screen}
  hud_clock: {read: "/root/Main/Hud/Clock:text", label: the clock on screen}
  hud_clock_tint: {read: "/root/Main/Hud/Clock:modulate", label: the clock's tint}
  hud_stamina: {read: "/root/Main/Hud/Stamina:value", label: the stamina bar}
  hud_heart: {read: "/root/Main/Hud/Hearts/Heart3:modulate:r", label: the brightness of the third heart}
  card_shown: {read: "/root/Main/Screens:visible", label: whether the card is shown}
  heading: {read: "/root/Main/Screens/Heading:text", label: the card's heading}
  detail: {read: "/root/Main/Screens/Detail:text", label: the card's second line}

hooks:
  stage:
    call: /root/Main/Stage:stage
    doc: >-
      Starts play: {level, map, at, health, lives, carried, banked, ticks_left, stamina}, all optional. `level` counts from
      1. `map` is a list of rows in the design's marks, and takes the place of that level's own.

scenarios:
  run:
    title: I run right, stop, and run left into a wall
    public: true
    ticks: 110
    setup: {stage: {map: ["#.@......", "#########"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 25}, {tick: 45, press: ArrowLeft, for: 60}]

  letter_keys:
    title: I play with D, A, Z, J, K, S and P
    ticks: 150
    setup: {stage: {map: ["...@.....", "#########"]}}
    inputs:
      - {tick: 5, press: KeyD, for: 10}
      - {tick: 20, press: KeyA, for: 10}
      - {tick: 35, press: KeyJ}
      - {tick: 60, press: KeyK}
      - {tick: 80, press: KeyZ, for: 20}
      - {tick: 95, press: KeyS, for: 5}
      - {tick: 96, press: KeyJ}
      - {tick: 140, press: KeyP}

  jump:
    title: I hold Jump for a full jump, then tap it twice
    public: true
    ticks: 110
    setup: {stage: {map: [".@.", "###"]}}
    inputs: [{tick: 5, press: Space, for: 30}, {tick: 60, press: Space, for: 2}, {tick: 66, press: Space, for: 2}]

  late_jump:
    title: I jump just after running off an edge
    ticks: 60
    setup: {stage: {map: [".@......", "##......"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 50}, {tick: 21, press: Space, for: 20}]

  long_fall:
    title: I run off an edge, press Jump far too late, and fall to the floor
    ticks: 70
    setup:
      stage:
        map: [".@......", "##......", "........", "........", "........", "........", "........", "........", "........", "########"]
    inputs: [{tick: 5, press: ArrowRight, for: 18}, {tick: 26, press: Space, for: 10}]

  early_jump:
    title: I press Jump just before landing, and later well before landing
    ticks: 110
    setup: {stage: {map: [".@.", "###"]}}
    inputs: [{tick: 5, press: Space, for: 30}, {tick: 43, press: Space, for: 25}, {tick: 81, press: Space, for: 25}]

  wall:
    title: I slide down a wall and jump off it
    ticks: 70
    setup: {stage: {map: ["...@#", "....#", "....#", "....#", "....#", "....#", "....#", "....#", "#####"]}}
    inputs: [{tick: 0, press: ArrowRight, for: 52}, {tick: 40, press: Space, for: 5}]

  ledge:
    title: I jump up through a ledge, drop back through it, and try to drop through stone
    ticks: 130
    setup: {stage: {map: ["===", "...", ".@.", "###"]}}
    inputs:
      - {tick: 5, press: Space, for: 30}
      - {tick: 55, press: ArrowDown, for: 60}
      - {tick: 60, press: Space}
      - {tick: 95, press: Space, for: 20}

  combo:
    title: I swing four times, each before the last has ended
    public: true
    ticks: 150
    setup: {stage: {map: [".@.", "###"]}}
    inputs: [{tick: 5, press: KeyX}, {tick: 15, press: KeyX}, {tick: 35, press: KeyX}, {tick: 65, press: KeyX}]

  slow_swings:
    title: I swing with a short gap, then with a long one, then twice in quick succession
    ticks: 125
    setup: {stage: {map: [".@.", "###"]}}
    inputs: [{tick: 5, press: KeyX}, {tick: 36, press: KeyX}, {tick: 82, press: KeyX}, {tick: 84, press: KeyX}]

  running_swing:
    title: I swing while running, and press Left and Jump during the swing
    ticks: 50
    setup: {stage: {map: ["..@......", "#########"]}}
    inputs:
      - {tick: 5, press: ArrowRight, for: 20}
      - {tick: 20, press: KeyX}
      - {tick: 26, press: ArrowLeft, for: 20}
      - {tick: 27, press: Space}

  winded:
    title: I swing with almost no stamina, and keep trying
    ticks: 130
    setup: {stage: {stamina: 5, map: [".@....", "######"]}}
    inputs:
      - {tick: 5, press: KeyX}
      - {tick: 30, press: KeyX}
      - {tick: 40, press: KeyC}
      - {tick: 85, press: KeyX}
      - {tick: 110, press: KeyX}

  dash:
    title: I dash right, then turn and press Dash and Swing together
    public: true
    ticks: 70
    setup: {stage: {map: ["..@.....", "########"]}}
    inputs: [{tick: 5, press: KeyC}, {tick: 30, press: ArrowLeft}, {tick: 40, press: KeyC}, {tick: 40, press: KeyX}]

  air_dash:
    title: I dash twice in one jump, and again in the next
    ticks: 100
    setup: {stage: {map: [".@........", "##########"]}}
    inputs:
      - {tick: 5, press: Space, for: 20}
      - {tick: 20, press: KeyC}
      - {tick: 34, press: KeyC}
      - {tick: 65, press: Space, for: 20}
      - {tick: 75, press: KeyC}

  dash_cancel:
    title: I dash during a windup, then during a strike, then swing
    ticks: 80
    setup: {stage: {map: [".@........", "##########"]}}
    inputs:
      - {tick: 5, press: KeyX}
      - {tick: 7, press: KeyC}
      - {tick: 25, press: KeyX}
      - {tick: 30, press: KeyC}
      - {tick: 36, press: KeyX}

  recovery_cancel:
    title: I dash during a recovery, and press Dash again during the dash
    ticks: 50
    setup: {stage: {map: [".@....", "######"]}}
    inputs: [{tick: 5, press: KeyX}, {tick: 16, press: KeyC}, {tick: 20, press: KeyC}]

  reach:
    title: I swing at a lever out of reach, with another behind me, and then turn round
    ticks: 60
    setup: {stage: {map: ["./@./", "#####"]}}
    inputs: [{tick: 5, press: KeyX}, {tick: 28, press: ArrowLeft}, {tick: 32, press: KeyX}]

  plunge:
    title: I press Down and Swing in the air, then on the ground
    ticks: 80
    setup: {stage: {map: [".@.", "###"]}}
    inputs:
      - {tick: 5, press: Space, for: 20}
      - {tick: 20, press: ArrowDown, for: 50}
      - {tick: 22, press: KeyX}
      - {tick: 60, press: KeyX}

  pogo:
    title: I plunge onto a sentinel
    ticks: 60
    setup: {stage: {map: [".@.", "...", "...", "...", "...", ".s.", "###"]}}
    inputs: [{tick: 0, press: ArrowDown, for: 10}, {tick: 2, press: KeyX}]

  beetle:
    title: I watch a beetle pace between a wall and an edge
    ticks: 150
    setup: {stage: {map: ["#.b...@", "####..#"]}}

  beetle_fight:
    title: I strike a beetle twice
    public: true
    ticks: 70
    setup: {stage: {map: [".@.b.", "#####"]}}
    inputs: [{tick: 12, press: KeyX}, {tick: 32, press: KeyX}]

  stagger:
    title: I strike a beetle once and walk into it
    ticks: 60
    setup: {stage: {map: [".@.b.", "#####"]}}
    inputs: [{tick: 12, press: KeyX}, {tick: 30, press: ArrowRight, for: 10}]

  beetle_bite:
    title: I wind up a swing too late, and a beetle walks into me
    ticks: 80
    setup: {stage: {map: ["#...@.b.", "########"]}}
    inputs: [{tick: 43, press: KeyX}, {tick: 61, press: KeyX}]

  bat:
    title: I walk up to a bat and run away
    ticks: 200
    setup: {stage: {map: ["..................v", "...................", "............@......", "###################"]}}
    inputs: [{tick: 20, press: ArrowRight, for: 17}, {tick: 50, press: ArrowLeft, for: 110}]

  bat_fight:
    title: I swat a bat
    ticks: 50
    setup: {stage: {map: [".@..v", "#####"]}}
    inputs: [{tick: 30, press: KeyX}]

  gargoyle:
    title: I stand in front of one gargoyle and far below another
    ticks: 170
    setup: {stage: {map: [".......g.", ".......#.", ".........", "#.g....@.", "#########"]}}

  ember_and_wall:
    title: I shelter from a gargoyle behind a block
    ticks: 70
    setup: {stage: {map: [".@.#..g", "#######"]}}

  return_ember:
    title: I strike an ember back at a gargoyle
    ticks: 90
    setup: {stage: {map: [".@...g", "######"]}}
    inputs: [{tick: 46, press: KeyX}]

  sentinel_front:
    title: I strike a full combo at the shield of a sentinel
    ticks: 70
    setup: {stage: {map: [".@.s", "####"]}}
    inputs: [{tick: 10, press: KeyX}, {tick: 20, press: KeyX}, {tick: 40, press: KeyX}]

  sentinel_back:
    title: I strike a sentinel from behind and wait for it to turn
    ticks: 130
    setup: {stage: {map: ["..s@.#", "######"]}}
    inputs: [{tick: 2, press: ArrowLeft}, {tick: 5, press: KeyX}]

  sentinel_edge:
    title: I stand behind a sentinel, across a gap
    ticks: 120
    setup: {stage: {map: [".s...@", "###..#"]}}

  out_of_sight:
    title: I stand just too far from a sentinel and a gargoyle
    ticks: 50
    setup: {stage: {map: [".@......s...g", "#############"]}}

  dash_through:
    title: I dash through a beetle, then into spikes
    ticks: 60
    setup: {stage: {map: [".@.b..^...", "##########"]}}
    inputs: [{tick: 14, press: KeyC}, {tick: 30, press: KeyC}]

  spikes:
    title: I stand in a pit of spikes
    ticks: 130
    setup: {stage: {map: ["#@#", "#^#", "###"]}}

  slain_by_spikes:
    title: I drop into spikes on my last heart, and come back above them
    ticks: 125
    setup: {stage: {health: 1, stamina: 10, map: ["#@#", "#^#", "###"]}}

  vent:
    title: I step onto a resting vent and wait
    ticks: 130
    setup: {stage: {map: [".@!..", "#####"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 11}]

  pendulum:
    title: I watch a pendulum, then walk under it
    ticks: 170
    setup: {stage: {map: [".....p...", ".........", ".........", ".@.......", "#########"]}}
    inputs: [{tick: 110, press: ArrowRight, for: 40}]

  pickups:
    title: I run over cogs, an hourglass and two hearts
    public: true
    ticks: 80
    setup: {stage: {health: 3, map: [".@oOt++.", "########"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 55}]

  lanterns:
    title: I carry cogs to two lanterns, then run into a pit
    ticks: 150
    setup: {stage: {health: 2, carried: 14, map: [".@LoL..", "#####.."]}}
    inputs: [{tick: 5, press: ArrowRight, for: 45}]

  same_lantern:
    title: I light a lantern, get hurt, and come back to it
    ticks: 90
    setup: {stage: {lives: 5, carried: 15, map: ["#@Lo^#", "######"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 28}, {tick: 50, press: ArrowLeft, for: 20}]

  purse:
    title: I fall into a pit with seven cogs and go back for my purse
    ticks: 140
    setup: {stage: {carried: 6, map: [".@o...", "####.."]}}
    inputs: [{tick: 5, press: ArrowRight, for: 35}, {tick: 105, press: ArrowRight, for: 22}]

  purse_lost:
    title: I fall twice without touching my purse
    ticks: 190
    setup: {stage: {carried: 6, map: ["..@...", "..##.."]}}
    inputs: [{tick: 5, press: ArrowRight, for: 25}, {tick: 90, press: ArrowLeft, for: 20}]

  foes_return:
    title: I slay a bat, reach a lantern, slay another and fall
    ticks: 200
    setup: {stage: {map: [".@vL...v.", "#####...."]}}
    inputs:
      - {tick: 1, press: KeyX}
      - {tick: 20, press: ArrowRight, for: 20}
      - {tick: 86, press: KeyX}
      - {tick: 106, press: ArrowRight, for: 30}

  last_life:
    title: I fall on my last life, then press Enter
    ticks: 110
    setup: {stage: {lives: 1, carried: 3, banked: 4, map: [".@..", "##.."]}}
    inputs: [{tick: 5, press: ArrowRight, for: 20}, {tick: 100, press: Enter}]

  clock:
    title: I let the last seconds run down
    ticks: 80
    setup: {stage: {ticks_left: 640, map: [".@.", "###"]}}

  time_up:
    title: I run out of time
    ticks: 40
    storage: {records.cfg: "[records]\nbest=120\n"}
    setup: {stage: {ticks_left: 20, map: [".@.", "###"]}}

  last_moment:
    title: I strike the bell as the clock runs out
    ticks: 30
    setup: {stage: {ticks_left: 10, map: [".@B.", "####"]}}
    inputs: [{tick: 5, press: KeyX}]

  last_heart:
    title: A vent takes my last heart as the clock runs out
    ticks: 100
    setup: {stage: {health: 1, ticks_left: 81, map: [".@!..", "#####"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 11}]

  lever:
    title: I walk into a gate, strike its lever, walk through, and strike the lever again
    ticks: 150
    setup: {stage: {map: ["#.@|/.:", "#######"]}}
    inputs:
      - {tick: 5, press: ArrowRight, for: 15}
      - {tick: 25, press: KeyX}
      - {tick: 45, press: ArrowRight, for: 11}
      - {tick: 70, press: KeyX}
      - {tick: 100, press: ArrowRight, for: 30}

  chime:
    title: I strike a chime and wait
    ticks: 200
    setup: {stage: {map: [".@c.:.|", "#######"]}}
    inputs: [{tick: 2, press: KeyX}]

  ferry:
    title: I ride a ferry there and back
    ticks: 200
    setup: {stage: {map: [".@.......", ".-......."]}}

  hoist:
    title: I ride a hoist
    ticks: 160
    setup: {stage: {map: [".@.", ".u."]}}

  plank:
    title: I stand on a rotten plank
    ticks: 140
    setup: {stage: {map: [".@.", ".~.", "...", "###"]}}

  bellows:
    title: I walk onto the bellows
    ticks: 80
    setup: {stage: {map: [".@z.", "####"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 10}]

  cracked_stone:
    title: I strike a full combo at cracked stone and walk on
    ticks: 110
    setup: {stage: {map: [".@%...", "######"]}}
    inputs:
      - {tick: 5, press: KeyX}
      - {tick: 15, press: KeyX}
      - {tick: 35, press: KeyX}
      - {tick: 80, press: ArrowRight, for: 25}

  bell:
    title: I walk under the first bell and strike it
    public: true
    ticks: 110
    setup: {stage: {carried: 3, health: 2, map: [".@.B.", "#####"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 14}, {tick: 30, press: KeyX}, {tick: 50, press: ArrowLeft, for: 20}]

  last_bell:
    title: I strike the last bell, then press Enter
    ticks: 90
    storage: {records.cfg: "[records]\nbest=120\n"}
    setup: {stage: {level: 3, map: [".@B.", "####"]}}
    inputs: [{tick: 5, press: KeyX}, {tick: 80, press: Enter}]

  title:
    title: I wait on the title card, then click its button
    ticks: 40
    storage: {records.cfg: "[records]\nbest=120\n"}
    inputs: [{tick: 5, press: ArrowRight, for: 5}, {tick: 20, click: /root/Main/Screens/Confirm}]

  pause:
    title: I pause in mid-jump, resume, press R, pause and press R
    public: true
    ticks: 80
    setup: {stage: {carried: 3, map: [".@.....b", "########"]}}
    inputs:
      - {tick: 5, press: Space, for: 50}
      - {tick: 12, press: Escape}
      - {tick: 30, press: Escape}
      - {tick: 36, press: Escape}
      - {tick: 40, press: Enter}
      - {tick: 45, press: KeyR}
      - {tick: 55, press: Escape}
      - {tick: 65, press: KeyR}

  mute:
    title: I jump with the sound muted, and again with it back on
    ticks: 60
    setup: {stage: {map: [".@.", "###"]}}
    inputs: [{tick: 2, press: KeyM}, {tick: 5, press: Space}, {tick: 30, press: KeyM}, {tick: 40, press: Space}]

  gearworks:
    title: I look round the second level
    ticks: 30
    setup: {stage: {level: 2}}

  belfry:
    title: I look round the third level
    ticks: 30
    setup: {stage: {level: 3}}

routes:
  first_level: {title: I climb the Foundry and ring its bell, ticks: 1070, inputs: routes/first_level.json}
  whole_game: {title: I climb the whole tower and ring all three bells, ticks: 3910, inputs: routes/whole_game.json}
