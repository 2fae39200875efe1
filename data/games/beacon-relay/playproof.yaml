title: Beacon Relay
engine: godot
licence: MIT
private: false
entry: project.godot
requirements: DESIGN.md
vendored: [stage.gd, levels/yard.tscn, gb_levels.json]

signals:
  mode: {read: "/root/Main:mode", label: the state of the game}
  level: {read: "slot:level", label: the level}
  ending: {read: "slot:ending", label: the ending}
  lit: {read: "slot:progress", label: the number of lit beacons}
  health: {read: "slot:health", label: the courier's health}
  clock: {read: "slot:timer", label: the seconds left}
  score: {read: "/root/Main:score", label: the score}
  saved_best: {read: "/root/Main:record:read_saved()", label: the saved best score}
  lives: {read: "@gb_player:vitals:lives", label: the lives left}
  energy: {read: "@gb_player:vitals:energy", label: the energy}
  shield: {read: "@gb_player:vitals:shield_up", label: whether the shield is up}
  x: {read: "@gb_player:global_position:x", label: the courier's distance to the right}
  y: {read: "@gb_player:global_position:y", label: the courier's height}
  z: {read: "@gb_player:global_position:z", label: the courier's distance back along the course}
  camera: {read: "/root/Main/World/CameraRig/Camera:global_position", label: the camera's place}
  fuse: {read: "/root/Main/World/Relay:fuse", label: the carried cell's fuse}
  spare: {read: "/root/Main/World/Relay:ledger:has_spare_coolant", label: whether I have spare coolant}
  chain: {read: "/root/Main/World/Relay:ledger:chain", label: the chain}
  cells: {read: "@cells[]:state", label: the states of the cells}
  cell_at: {read: "@cells:global_position", label: the cell's place}
  charges: {read: "@beacons[]:charge", label: the cells in each beacon}
  pickups: {read: "@pickups[]", label: the pickups in the level}
  enemies: {read: "@gb_enemy[]:global_position", label: the enemies' places}
  bolts: {read: "@bolts[]:global_position", label: the bolts' places}
  device_ids: {read: "@gb_device[]:device_id", label: the devices in the level}
  devices: {read: "@gb_device[]:global_position", label: the devices' places}
  device_angle: {read: "@gb_device:rotation_degrees:y", label: the device's angle}
  looks: {read: "@cues[]:is_visible_in_tree()", label: which visual cues are showing}
  cues: {read: "@cues[]", label: the visual cues}
  heading: {read: "/root/Main/World/Player/Model:rotation_degrees:y", label: the way the figure faces}
  limbs: {read: "@limbs[]:rotation_degrees:x", label: "the angles of the left leg, left arm, right leg and right arm"}
  readouts: {read: "@readouts[]:text", label: the readouts on screen}
  bars: {read: "@bars[]:value", label: "the health, energy and fuse bars"}
  card: {read: "@card[]:text", label: the text on the card}

hooks:
  stage:
    call: /root/Main/Stage:start
    doc: >-
      Starts play in a given situation: {level, place, at, health, energy, lives, score, time, fuse, spare, delivered}.
      `level` counts from 1. `place` swaps the course for a flat yard, 40 m square, with the start at its middle, and
      fills it from a list of [scene, [x, y, z], properties], where `Child/name` is a child's property. `fuse` puts
      the first cell in the courier's hands with that many seconds left. `delivered` lists [cell, beacon] pairs, counted
      from 0.

scenarios:
  title:
    title: I press Escape and then Enter on the title screen, with a best score of 1234
    public: true
    ticks: 30
    storage: {record.cfg: "[record]\nbest=1234\n"}
    inputs: [{tick: 5, press: Escape}, {tick: 15, press: Enter}]
  run:
    title: I run with W, D, S and A in turn, and then with W and D together
    public: true
    ticks: 155
    setup: {stage: {place: []}}
    inputs:
      - {tick: 3, press: KeyW, for: 18}
      - {tick: 33, press: KeyD, for: 18}
      - {tick: 63, press: KeyS, for: 18}
      - {tick: 93, press: KeyA, for: 18}
      - {tick: 123, press: KeyW, for: 18}
      - {tick: 123, press: KeyD, for: 18}
  sprint:
    title: I hold Shift while I stand with a cell, and then sprint with it
    ticks: 70
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 10}}
    inputs: [{tick: 3, press: ShiftLeft, for: 45}, {tick: 20, press: KeyW, for: 48}]
  jump:
    title: I hold Space for a full jump, and then tap it
    public: true
    ticks: 100
    setup: {stage: {place: []}}
    inputs: [{tick: 5, press: Space, for: 55}, {tick: 70, press: Space, for: 2}]
  jump_again:
    title: I jump, press Space again at the top, and once more just before I land
    ticks: 70
    setup: {stage: {place: []}}
    inputs: [{tick: 3, press: Space, for: 22}, {tick: 28, press: Space, for: 3}, {tick: 44, press: Space, for: 25}]
  ledge:
    title: I run off an edge and press Space a moment late
    ticks: 45
    setup: {stage: {place: [], at: [0, 0, -19]}}
    inputs: [{tick: 2, down: KeyW}, {tick: 24, press: Space, for: 20}]
  look:
    title: I turn the camera a quarter turn left, run forwards, and turn it back
    ticks: 160
    setup: {stage: {place: []}}
    inputs:
      - {tick: 3, press: ArrowLeft, for: 45}
      - {tick: 52, press: KeyW, for: 20}
      - {tick: 105, press: ArrowRight, for: 45}

  carry:
    title: I pick up a cell, run with it, put it down and pick it up again
    public: true
    ticks: 130
    setup: {stage: {place: [[relay/cell, [0, 0, -1.2]]]}}
    inputs:
      - {tick: 10, press: KeyE}
      - {tick: 15, press: KeyW, for: 20}
      - {tick: 55, press: KeyE}
      - {tick: 115, press: KeyE}
  reach:
    title: I press E too far from any cell, and then between two cells
    ticks: 65
    setup:
      stage: {place: [[relay/cell, [1.2, 0, -3]], [relay/cell, [-0.6, 0, -3]], [relay/cell, [0, 0, 1.9]]]}
    inputs: [{tick: 5, press: KeyE}, {tick: 8, press: KeyW, for: 36}, {tick: 58, press: KeyE}]
  throw:
    title: I turn right and throw a cell that is about to burst, with spare coolant in my pack
    ticks: 90
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 1, spare: true}}
    inputs: [{tick: 2, press: KeyD, for: 2}, {tick: 10, press: KeyQ}]
  throw_away:
    title: Just after a delivery, I throw a cell off the edge and wait
    ticks: 200
    setup:
      stage:
        place: [[relay/cell, [3, 0, -15]], [relay/cell, [0, 0, 0]], [relay/beacon, [9, 0, 0], {cells_needed: 2}]]
        at: [0, 0, -19]
        delivered: [[1, 0]]
        fuse: 11
    inputs: [{tick: 3, press: KeyQ}]
  zones:
    title: I carry a cell through heat, then heat and frost together, then frost
    ticks: 120
    setup:
      stage: {place: [[relay/cell, [5, 0, 5]], [relay/heat, [0, 0, -1]], [relay/frost, [0, 0, -3]]], fuse: 10}
    inputs: [{tick: 15, press: KeyW, for: 100}]
  low_fuse:
    title: I hold a cell as its fuse gets short
    ticks: 60
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 3.5}}
  burst:
    title: I hold a cell until it bursts, with one blind turret close by and one further off
    ticks: 150
    setup:
      stage:
        place:
          - [relay/cell, [5, 0, 5]]
          - [enemies/turret, [2, 0, 0], {sight_range: 0}]
          - [enemies/turret, [-3.1, 0, 0], {sight_range: 0}]
        fuse: 0.3
  coolant:
    title: I carry a cell with 4 seconds left through two flasks of coolant
    ticks: 60
    setup:
      stage: {place: [[relay/cell, [5, 0, 5]], [world/coolant, [0, 0, -2]], [world/coolant, [0, 0, -4]]], fuse: 4}
    inputs: [{tick: 3, down: KeyW}]
  spare_saves:
    title: I hold a cell until its fuse ends, with spare coolant in my pack
    ticks: 40
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 0.3, spare: true}}
  deliver:
    title: I carry a cell to the nearer of two beacons
    public: true
    ticks: 45
    setup:
      stage:
        place: [[relay/cell, [5, 0, 5]], [relay/beacon, [0, 0, -3]], [relay/beacon, [9, 0, 0]], [world/portal, [-9, 0, 0]]]
        fuse: 8.9
    inputs: [{tick: 3, down: KeyW}]
  lob:
    title: I throw a cell into the ring of the only beacon
    ticks: 50
    setup:
      stage: {place: [[relay/cell, [5, 0, 5]], [relay/beacon, [0, 0, -4.5]], [world/portal, [-9, 0, 0]]], fuse: 8.9}
    inputs: [{tick: 3, press: KeyQ}]
  chain:
    title: I pick up five cells in turn inside the ring of a beacon that needs four
    ticks: 70
    setup:
      stage:
        place:
          - [relay/beacon, [0, 0, -1], {cells_needed: 4}]
          - [relay/cell, [0.4, 0, 0]]
          - [relay/cell, [-0.5, 0, 0]]
          - [relay/cell, [0.6, 0, 0]]
          - [relay/cell, [-0.7, 0, 0]]
          - [relay/cell, [0.8, 0, 0]]
    inputs:
      - {tick: 10, press: KeyE}
      - {tick: 20, press: KeyE}
      - {tick: 30, press: KeyE}
      - {tick: 40, press: KeyE}
      - {tick: 50, press: KeyE}

  shield:
    title: I raise the shield beside a cell, press E, try to sprint, and lower it
    public: true
    ticks: 150
    setup: {stage: {place: [[relay/cell, [1, 0, 0]]]}}
    inputs:
      - {tick: 5, press: KeyF, for: 50}
      - {tick: 10, press: KeyE}
      - {tick: 20, press: KeyW, for: 25}
      - {tick: 20, press: ShiftLeft, for: 25}
  shield_weak:
    title: I hold F with a cell in my hands and only 12 energy
    ticks: 50
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 10, energy: 12}}
    inputs: [{tick: 2, down: KeyF}]
  shield_breaks:
    title: I hold the shield until it breaks, let go, and hold F again
    ticks: 195
    setup: {stage: {place: [], energy: 20}}
    inputs: [{tick: 1, press: KeyF, for: 70}, {tick: 80, down: KeyF}]
  shield_held:
    title: I keep F held long after the shield has broken
    ticks: 195
    setup: {stage: {place: [], energy: 20}}
    inputs: [{tick: 1, down: KeyF}]
  block:
    title: I hold the shield while a patrol drifts through me
    ticks: 80
    setup: {stage: {place: [[enemies/patrol, [-2, 0, 0]]]}}
    inputs: [{tick: 16, down: KeyF}]
  block_weak:
    title: I hold a nearly empty shield against a patrol
    ticks: 50
    setup: {stage: {place: [[enemies/patrol, [-2, 0, 0]]], energy: 20}}
    inputs: [{tick: 1, down: KeyF}]
  parry:
    title: I raise the shield just before a patrol reaches me, and lower it again
    ticks: 170
    setup: {stage: {place: [[enemies/patrol, [-2, 0, 0]]]}}
    inputs: [{tick: 26, press: KeyF, for: 20}]
  pincer:
    title: I am caught by a patrol and a chaser at once, with pillars all round me
    ticks: 80
    setup:
      stage:
        place:
          - [enemies/chaser, [0, 0, 0.1]]
          - [enemies/patrol, [0, 0, -0.1], {speed: 0}]
          - [world/pillar, [0, 0, 1.15]]
          - [world/pillar, [0, 0, -1.15]]
  fire_first:
    title: I am caught by a vent's flame and an unusually strong patrol at once
    ticks: 30
    setup:
      stage:
        place: [[enemies/patrol, [0, 0, -0.5], {Hurtbox/damage: 40}], [devices/vent, [0, 0, 0.5], {rest_ticks: 0}]]

  patrol:
    title: I watch a patrol pace 2 m and back
    ticks: 200
    setup: {stage: {place: [[enemies/patrol, [0, 0, -6], {travel: [2, 0, 0]}]]}}
  patrol_hit:
    title: I stand in a patrol's way with a cell in my hands
    ticks: 60
    setup: {stage: {place: [[relay/cell, [5, 0, 5]], [enemies/patrol, [-2, 0, 0]]], fuse: 10}}
  chaser:
    title: I walk towards a sleeping chaser and stand still
    ticks: 190
    setup: {stage: {place: [[enemies/chaser, [0, 0, -6]]]}}
    inputs: [{tick: 15, press: KeyW, for: 18}]
  chaser_leash:
    title: I carry a cell 7.5 m from a chaser, and run away from it
    ticks: 170
    setup: {stage: {place: [[relay/cell, [5, 0, 5]], [enemies/chaser, [0, 0, -7.5]]], fuse: 10}}
    inputs: [{tick: 20, press: KeyS, for: 60}]
  turret:
    title: I stand 6 m from a turret, and parry its second bolt
    ticks: 200
    setup: {stage: {place: [[enemies/turret, [6, 0, 0]]]}}
    inputs: [{tick: 163, press: KeyF, for: 20}]
  turret_blind:
    title: I stand behind a pillar from one turret, and 10.6 m from another
    ticks: 80
    setup:
      stage: {place: [[enemies/turret, [0, 0, -6]], [world/pillar, [0, 0, -3]], [enemies/turret, [10.6, 0, 0]]]}
  turret_dodge:
    title: I step aside from two turrets' bolts, one of which has a pillar beyond me
    ticks: 150
    setup:
      stage: {place: [[enemies/turret, [0, 0, -5]], [enemies/turret, [5, 0, 0]], [world/pillar, [-2, 0, 0]]]}
    inputs: [{tick: 62, press: KeyS, for: 20}, {tick: 62, press: KeyD, for: 20}]
  vent:
    title: I stand on a vent with the shield up
    ticks: 160
    setup: {stage: {place: [[devices/vent, [0, 0, -0.5]]]}}
    inputs: [{tick: 60, press: KeyF, for: 50}]
  sweeper:
    title: I stand in the path of a sweeper's bar
    ticks: 70
    setup: {stage: {place: [[devices/sweeper, [0, 0, 2.5]]]}}
  ferry:
    title: I ride a ferry 2 m out and back
    ticks: 180
    setup: {stage: {place: [[devices/ferry, [0, 1, 0], {travel: [0, 0, -2]}]], at: [0, 1, 0]}}
  lift:
    title: I ride a lift to the top and step off it
    ticks: 200
    setup: {stage: {place: [[devices/lift, [0, 0.5, 0]]], at: [0, 0.5, 0]}}
    inputs: [{tick: 110, press: KeyD, for: 40}]
  spring:
    title: I walk onto a spring
    ticks: 65
    setup: {stage: {place: [[devices/spring, [0, 0, -1.6]]]}}
    inputs: [{tick: 3, press: KeyW, for: 16}]
  supplies:
    title: With 45 health and no cell, I run through a shard, two flasks of coolant and three repair kits
    ticks: 100
    setup:
      stage:
        place:
          - [world/shard, [0, 0, -1.5]]
          - [world/coolant, [0, 0, -2.5]]
          - [world/coolant, [0, 0, -3.5]]
          - [world/repair, [0, 0, -4.5]]
          - [world/repair, [0, 0, -5.5]]
          - [world/repair, [0, 0, -6.5]]
        health: 45
    inputs: [{tick: 3, down: KeyW}]
  fall:
    title: I carry a cell past two checkpoints and off the edge, press Space too late, and come back on a vent
    ticks: 240
    setup:
      stage:
        place:
          - [relay/cell, [5, 0, 5]]
          - [world/checkpoint, [0, 0, -16.5]]
          - [world/checkpoint, [0, 0, -19]]
          - [devices/vent, [0, 0, -19], {rest_ticks: 80, flare_ticks: 240}]
        at: [0, 0, -17]
        fuse: 10
        spare: true
        health: 60
        energy: 0
    inputs: [{tick: 2, press: KeyW, for: 60}, {tick: 58, press: Space, for: 5}]
  knocked_out:
    title: Just after a delivery, and with no checkpoint touched, I lose my last health to a patrol
    ticks: 75
    setup:
      stage:
        place: [[enemies/patrol, [6.5, 0, 0]], [relay/cell, [0, 0, 5]], [relay/beacon, [-9, 0, 0], {cells_needed: 2}]]
        at: [8, 0, 0]
        delivered: [[0, 0]]
        health: 5
  last_life:
    title: A patrol takes my last life, and I press Enter when the game is over
    ticks: 100
    storage: {record.cfg: "[record]\nbest=900\n"}
    setup: {stage: {level: 2, place: [[enemies/patrol, [-1.3, 0, 0]]], health: 20, lives: 1, score: 450, spare: true}}
    inputs: [{tick: 85, press: Enter}]
  timeout:
    title: I let the clock run out
    ticks: 170
    setup: {stage: {place: [], time: 2.5, score: 300}}
  pause:
    title: I pause while I run with a cell near a patrol, press Enter, and go on
    ticks: 70
    setup: {stage: {place: [[relay/cell, [5, 0, 5]], [enemies/patrol, [3, 0, -6]]], fuse: 10, time: 60.5}}
    inputs:
      - {tick: 2, down: KeyW}
      - {tick: 15, press: Escape}
      - {tick: 25, press: Enter}
      - {tick: 40, press: Escape}

  gate:
    title: In the first level I run at the shut gate
    ticks: 50
    setup: {stage: {level: 1, at: [0, 0, -25]}}
    inputs: [{tick: 3, down: KeyW}]
  gate_opens:
    title: In the first level I bring a cell to the first beacon
    ticks: 80
    setup: {stage: {level: 1, at: [-0.5, 0, -20], fuse: 10}}
    inputs: [{tick: 3, press: KeyA, for: 20}]
  portal_shut:
    title: In the third level I run through the portal with one beacon dark
    ticks: 30
    setup: {stage: {level: 3, at: [8, 5, -58.8], delivered: [[0, 0], [1, 1]]}}
    inputs: [{tick: 3, press: KeyW, for: 20}]
  finish:
    title: I leave the first level through its portal, battered and with spare coolant
    ticks: 95
    setup:
      stage:
        {level: 1, at: [0, 0, -49.5], delivered: [[0, 0], [1, 1]], time: 30.8, health: 40, energy: 10, lives: 2, spare: true}
    inputs: [{tick: 3, press: KeyW, for: 20}]
  victory:
    title: I leave the third level through its portal
    ticks: 90
    setup: {stage: {level: 3, at: [8, 5, -58.5], delivered: [[0, 0], [1, 1], [2, 2]], time: 20.8, score: 2000}}
    inputs: [{tick: 3, press: KeyW, for: 20}]

routes:
  first_level: {title: I play the first level from the title screen, ticks: 1060, inputs: routes/first_level.json}
  whole_game: {title: I play all three levels from the title screen, ticks: 3400, inputs: routes/whole_game.json}
