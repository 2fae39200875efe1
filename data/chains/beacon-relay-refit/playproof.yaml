title: Beacon Relay refit
licence: MIT
private: false

chain:
  base: ../../games/beacon-relay
  requests:
    - dimension: gameplay
      text: >-
        Cells make fine bombs, but nobody wants to wait out a fuse. Give the courier a detonator: during play, R bursts
        every loose cell at once, with all that a burst normally does. A press costs 25 energy, however many cells go
        up. It never touches a cell that is carried or in its cradle. With no loose cell, with less than 25 energy,
        behind the shield or while paused, it does nothing and costs nothing.
    - dimension: level
      text: >-
        Dawn Meadow loses too many new players; make it a kinder first level, and keep what is in it. Bridge the first
        gap with level ground at least 3 m wide, centred on x = 0, so that it can be walked. Beyond it, lead the eye to
        the gate with four or more new shards and a repair kit, all on the ground along x = 0 between z = -17 and
        z = -25. Nobody should have to ride the ferry twice, so add a checkpoint at (0, 0, -42). And reward the curious
        with an islet, 4 m square and centred on (10, 0, -20), that takes a jump to reach and has a flask of coolant in
        its middle.
    - dimension: balance
      text: >-
        Players hide behind the shield and never dare to sprint with a cell. Reward boldness. A shield held from full
        energy should last only 50 to 70 percent as long as today, but with empty hands energy should fill from nothing
        in 40 to 70 percent of today's time. Be kinder about parries: a hit 15 ticks after the shield went up should be
        parried, though one after 25 ticks should not. A sprinting courier should get 20 to 45 percent further on each
        second of fuse than today, and a flask of coolant should buy 40 to 70 percent more time. Leave the courier's
        speeds, the fuse's length and its ordinary rate, and the enemies as they are.
    - dimension: art
      text: >-
        Dawn Meadow looks like every other green first level. Make it an autumn morning before sunrise: golden yellow
        turf that keeps its visible two-metre tiles, russet red pines, and in place of the peach sky a blue or violet
        one, at most two thirds as bright on screen as now. Keep the camera's usual framing and the scenery where it
        is. Sprinting should also feel fast: the camera's `fov` widens from 55 to between 62 and 70 within half a
        second, and is back within half a second of the sprint's end, easing by no more than 3 degrees a tick. Shift
        alone, or plain running, leaves it be.
    - dimension: interface
      text: >-
        Testers keep asking what to do next. Add two Labels directly under `Hud/Status`, on screen and clear of all
        other text. `Hint` reads `E PICK UP` when E would pick up a cell, `Q THROW` when Q would throw one, and
        otherwise nothing. `Guide` names the next goal, with its distance from the courier to the nearest metre:
        `CELL 4 m` for the nearest cell that can be picked up, when the hands are empty; `BEACON 12 m` for the nearest
        dark beacon, while carrying; and `PORTAL 9 m` once the portal is open. Hide or empty a label with nothing to say.
    - dimension: audio
      text: >-
        Too much happens in silence. Add five sounds, synthesised like the others, each an audio player of this name.
        `Step` patters 3 to 5 times a second while the courier runs on the ground, clearly faster in a sprint, and never
        in the air or at rest. `Alarm` sounds about once a second during play while health is 30 or less, starting
        within a second. `Charged` sounds once when energy has recharged to 100. `Denied` sounds once for each press of
        F that fails to raise the shield. `Regrow` sounds once when a spent cell is back in its cradle. None of them
        should sound just because a level starts, or while the game is paused.
  regressions:
    running: {points: 6, checks: [sprint_speed]}
    jumping: {points: 6, checks: [full_jump, short_hop]}
    delivering: {points: 8, checks: [deliver, delivery_points, beacon_adds_time]}
    fuse: {points: 4, checks: [fuse_burns]}
    patrols: {points: 4, checks: [patrol_hurts, hit_drops_cell]}
    gate: {points: 5, checks: [gate_blocks, gate_opens]}
    pausing: {points: 3, checks: [pause_freezes, pause_ends]}

signals:
  fov: {read: "/root/Main/World/CameraRig/Camera:fov", label: the camera's field of view}
  hint_text: {read: "/root/Main/Hud/Status/Hint:text", label: the hint}
  hint_shown: {read: "/root/Main/Hud/Status/Hint:is_visible_in_tree()", label: whether the hint shows}
  guide_text: {read: "/root/Main/Hud/Status/Guide:text", label: the guide}
  guide_shown: {read: "/root/Main/Hud/Status/Guide:is_visible_in_tree()", label: whether the guide shows}

scenarios:
  bomb:
    title: I throw a cell at a blind turret, press R, and wait
    ticks: 185
    setup:
      stage:
        place: [[relay/cell, [5, 0, 5]], [relay/cell, [-5, 0, 5]], [enemies/turret, [1.5, 0, -5], {sight_range: 0}]]
        fuse: 10
    inputs: [{tick: 3, press: KeyQ}, {tick: 50, press: KeyR}]
  two_bombs:
    title: I throw one cell, drop another at my feet, and press R
    ticks: 70
    setup: {stage: {place: [[relay/cell, [5, 0, 5]], [relay/cell, [1, 0, 0]]], fuse: 10}}
    inputs: [{tick: 3, press: KeyQ}, {tick: 30, press: KeyE}, {tick: 36, press: KeyE}, {tick: 60, press: KeyR}]
  bomb_in_hand:
    title: I press R with my only cell in my hands, then throw it, pick up another and press R
    ticks: 70
    setup: {stage: {place: [[relay/cell, [5, 0, 5]], [relay/cell, [1, 0, 0]]], fuse: 10}}
    inputs: [{tick: 3, press: KeyR}, {tick: 12, press: KeyQ}, {tick: 45, press: KeyE}, {tick: 60, press: KeyR}]
  bomb_weak:
    title: I press R with no energy, and again once I have some
    ticks: 130
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 10, energy: 0}}
    inputs: [{tick: 2, press: KeyQ}, {tick: 8, press: KeyR}, {tick: 120, press: KeyR}]
  bomb_busy:
    title: I press R behind the shield, while paused, and then in the open
    ticks: 70
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 10}}
    inputs:
      - {tick: 2, press: KeyQ}
      - {tick: 8, press: KeyF, for: 15}
      - {tick: 15, press: KeyR}
      - {tick: 30, press: Escape}
      - {tick: 35, press: KeyR}
      - {tick: 42, press: Escape}
      - {tick: 60, press: KeyR}

  meadow_walk:
    title: Battered, I walk from the first gap to the gate without jumping
    ticks: 200
    setup: {stage: {level: 1, at: [0, 0, -10.5], health: 50}}
    inputs: [{tick: 2, down: KeyW}]
  meadow_left:
    title: I cross the first gap left of the middle
    ticks: 70
    setup: {stage: {level: 1, at: [-1.4, 0, -11]}}
    inputs: [{tick: 2, down: KeyW}]
  meadow_right:
    title: I cross the first gap right of the middle
    ticks: 70
    setup: {stage: {level: 1, at: [1.4, 0, -11]}}
    inputs: [{tick: 2, down: KeyW}]
  meadow_trail:
    title: I head for the gate, jumping the first gap
    ticks: 210
    seeds: [0, 1]
    setup: {stage: {level: 1, at: [0, 0, -10.5]}}
  meadow_far_side:
    title: I step off the ferry, walk on, and fall off the right side
    ticks: 250
    setup: {stage: {level: 1, at: [0, 0, -39.6]}}
    inputs: [{tick: 2, press: KeyW, for: 33}, {tick: 40, press: KeyD, for: 110}]
  meadow_islet:
    title: I jump off the right side of the second island
    ticks: 130
    setup: {stage: {level: 1, at: [3, 0, -20]}}
  meadow_edge:
    title: I walk off the right side of the second island
    ticks: 70
    setup: {stage: {level: 1, at: [4.5, 0, -20]}}
    inputs: [{tick: 2, press: KeyD, for: 28}]

  hide:
    title: I hold the shield from full energy
    ticks: 400
    setup: {stage: {place: []}}
    inputs: [{tick: 2, down: KeyF}]
  recharge:
    title: I wait for my energy to fill from nothing
    ticks: 220
    setup: {stage: {place: [], energy: 0}}
  late_parry:
    title: I raise the shield 14 ticks before a patrol reaches me
    ticks: 45
    setup: {stage: {place: [[enemies/patrol, [-2, 0, 0]]]}}
    inputs: [{tick: 17, down: KeyF}]
  too_late_parry:
    title: I raise the shield 28 ticks before a patrol reaches me
    ticks: 45
    setup: {stage: {place: [[enemies/patrol, [-2, 0, 0]]]}}
    inputs: [{tick: 3, down: KeyF}]
  dash_with_cell:
    title: I sprint with a cell
    ticks: 90
    seeds: [0, 1]
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 10}}
  coolant:
    title: I carry a cell with 2 seconds left through a flask of coolant
    ticks: 35
    setup: {stage: {place: [[relay/cell, [5, 0, 5]], [world/coolant, [0, 0, -2]]], fuse: 2}}
    inputs: [{tick: 3, down: KeyW}]

  postcard:
    title: I look up the first level with a cell in my hands
    ticks: 4
    setup: {stage: {level: 1, fuse: 10}}
  paces:
    title: I hold Shift, run, sprint, run again, jump and stop
    ticks: 350
    setup: {stage: {place: [], at: [0, 0, 18]}}
    inputs:
      - {tick: 2, press: ShiftLeft, for: 14}
      - {tick: 20, press: KeyW, for: 300}
      - {tick: 120, press: ShiftLeft, for: 100}
      - {tick: 265, press: Space, for: 30}

  errand:
    title: I walk up to a cell, shield myself, pick it up, shield myself, and deliver it
    ticks: 185
    setup:
      stage:
        place:
          - [relay/cell, [9, 0, 9]]
          - [relay/cell, [0.5, 0, -4]]
          - [relay/beacon, [-14, 0, 0]]
          - [relay/beacon, [0, 0, -10]]
    inputs:
      - {tick: 10, press: KeyW, for: 42}
      - {tick: 70, press: KeyF, for: 10}
      - {tick: 90, press: KeyE}
      - {tick: 100, press: KeyF, for: 10}
      - {tick: 115, press: KeyW, for: 62}
  last_beacon:
    title: I carry a cell away from a lit beacon to the last dark one
    ticks: 85
    setup:
      stage:
        place:
          - [relay/cell, [5, 0, 5]]
          - [relay/cell, [6, 0, 5]]
          - [relay/beacon, [3, 0, 0]]
          - [relay/beacon, [0, 0, -6]]
          - [world/portal, [-9, 0, -4]]
        delivered: [[1, 0]]
        fuse: 10
    inputs: [{tick: 10, press: KeyW, for: 58}]

  frail:
    title: With 30 health I wait, pause, and then fetch a repair kit
    ticks: 330
    setup: {stage: {place: [[world/repair, [0, 0, -1.5]]], health: 30}}
    inputs: [{tick: 150, press: Escape}, {tick: 235, press: Escape}, {tick: 238, press: KeyW, for: 15}]
  denied:
    title: I press F twice with no energy, and once more when I have some
    ticks: 115
    setup: {stage: {place: [], energy: 0}}
    inputs: [{tick: 2, press: KeyF, for: 4}, {tick: 10, press: KeyF, for: 3}, {tick: 100, press: KeyF, for: 10}]
  burst:
    title: I hold a cell until it bursts, and wait
    ticks: 150
    setup: {stage: {place: [[relay/cell, [5, 0, 5]]], fuse: 0.2}}
