title: The bell-ringer's footwork
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/footwork.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  velocity: {read: "/root/Drill:velocity", label: the velocity returned}
  heard: {read: "/root/Drill:heard", label: the leaps announced this tick}
  facing: {read: "@gb_player:footwork:facing", label: the way the ringer faces}
  sliding: {read: "@gb_player:footwork:sliding", label: whether the ringer slides down a wall}
  grip: {read: "@gb_player:footwork:grip", label: the grip left}
  stun: {read: "@gb_player:footwork:stun", label: the ticks of stun left}
  drop: {read: "@gb_player:footwork:drop", label: the ticks of dropping left}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play on `map`, a list of rows in the marks of world/level.gd.
      `cues` is a list of [ticks since the previous cue, verb, arguments...], and each of `habits` is one that repeats.
      Any number may be a pair [low, high], drawn anew at each use. The verbs are `press action ticks`, `go column row`,
      `blow rightwards` (0 or 1), `launch speed`, `refresh` (fills the hammer's stamina) and `die`.

scenarios:
  stroll:
    title: I run, jump high, hop, and dash back
    public: true
    tags: [space]
    ticks: 150
    seeds: [1, 2]
    setup:
      stage:
        map: ["#..................#", "#.@................#", "####################"]
        cues:
          - [[3, 8], press, move_right, 85]
          - [[5, 9], press, jump, 30]
          - [[48, 52], press, jump, 4]
          - [[38, 42], press, move_left, 25]
          - [[5, 9], press, dash]
  brinks:
    title: I press early and late around ledges, and drop through them
    tags: [time]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        map: ["##########", "#.@......#", "#====....#", "#........#", "#======..#", "#........#", "##########"]
        cues:
          - [[6, 9], go, 6, 1]
          - [5, press, jump, 2]
          - [[22, 25], go, 2, 1]
          - [[20, 24], go, 6, 1]
          - [6, press, jump, 2]
          - [[20, 24], press, down, 40]
          - [2, press, jump, 2]
          - [[3, 4], press, jump, 1]
          - [[40, 44], go, 8, 3]
          - [10, press, jump, 2]
          - [[45, 50], go, 8, 3]
          - [9, press, jump, 2]
          - [[45, 50], go, 3, 1]
          - [[5, 8], press, move_right, 30]
          - [[20, 26], press, jump, 12]
  chimney:
    title: I climb between two walls until my grip gives out
    tags: [conservation, space]
    ticks: 280
    seeds: [1, 2]
    setup:
      stage:
        map: &shaft ["#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#.@#", "####"]
        cues:
          - [[3, 6], press, move_right, 75]
          - [2, go, 2, 2]
          - [[68, 72], press, jump, 3]
          - [5, launch, 400]
          - [1, press, move_right, [20, 24]]
          - [26, press, move_left, 60]
          - [0, press, jump, 3]
          - [[22, 26], press, jump, 3]
          - [[36, 38], press, move_right, 70]
          - [[2, 4], press, jump, 3]
          - [[22, 26], press, jump, 3]
  scramble:
    title: I mash the keys in a narrow room with ledges
    tags: [time, space]
    ticks: 360
    seeds: [1, 2]
    setup:
      stage:
        map: &cell ["#...#", "#...#", "#...#", "#...#", "#...#", "#...#", "#.=.#", "#...#", "#.@.#", "#####"]
        habits:
          - [[7, 17], press, jump, [1, 6]]
          - [[25, 50], press, move_left, [12, 24]]
          - [[25, 50], press, move_right, [12, 24]]
          - [[30, 60], press, down, [10, 25]]
          - [[40, 70], go, [1, 3], [5, 8]]
  hammer_dance:
    title: I jump out of dashes, swings and plunges, and try to turn in them
    tags: [order, time]
    ticks: 360
    seeds: [1, 2]
    setup:
      stage:
        map: ["#............#", "#............#", "#...==..==...#", "#.....@......#", "##############"]
        cues: [[[5, 8], press, dash], [0, press, move_left, 3], [[2, 3], press, move_right, 12], [0, press, jump, 20]]
        habits:
          - [[25, 45], press, jump, [8, 22]]
          - [[45, 70], press, dash]
          - [[35, 70], press, swing]
          - [[50, 70], press, down, [25, 40]]
          - [[20, 40], press, move_left, [8, 18]]
          - [[20, 40], press, move_right, [8, 18]]
          - [10, refresh]
  knocked_about:
    title: Blows and launches come together, in jumps and dashes, and I die with one pending
    tags: [order, persistence]
    ticks: 340
    seeds: [1, 2]
    setup:
      stage:
        map: *cell
        cues:
          - [[5, 8], press, jump, 6]
          - [3, launch, [600, 700]]
          - [0, launch, [300, 400]]
          - [[12, 16], blow, 0]
          - [0, blow, 1]
          - [0, launch, 500]
          - [[8, 10], die]
          - [[5, 30], blow, 0]
          - [0, launch, 500]
          - [[55, 58], press, dash]
          - [4, launch, 450]
          - [3, blow, [0, 1]]
        habits:
          - [[25, 40], press, jump, [3, 15]]
          - [[25, 50], press, move_left, [12, 24]]
          - [[25, 50], press, move_right, [12, 24]]
          - [[60, 90], blow, [0, 1]]
          - [[50, 80], launch, [250, 500]]

logic:
  tier: repo
  base: ../../games/bellwright
  wrong:
    naive: {lacks: time, breaks: leaps_come_on_time}
    coyote_ends_early:
      lacks: time
      breaks: leaps_come_on_time
      edits: [{old: "_coyote = COYOTE_STEPS", new: "_coyote = COYOTE_STEPS - 1"}]
    dash_eats_the_press:
      lacks: time
      breaks: leaps_come_on_time
      edits: [{old: 'if move != "dash":', new: 'if move != "hover":'}]
    forgets_the_wall:
      lacks: time
      breaks: leaps_come_on_time
      edits: [{old: "_wall_time = WALL_STEPS", new: "_wall_time = 1"}]
    steers_out_of_a_wall_jump:
      lacks: space
      breaks: runs_and_turns
      edits: [{old: "if stun == 0 and _lock == 0:", new: "if stun == 0:"}]
    wall_jumps_on_credit:
      lacks: conservation
      breaks: grip_runs_out
      edits: [{old: " and grip >= WALL_JUMP_GRIP", new: ""}]
    cannot_turn_into_a_move:
      lacks: order
      breaks: runs_and_turns
      edits: [{old: '_lock == 0 and _last_move == ""', new: '_lock == 0 and senses.move == ""'}]
    launches_can_be_cut:
      lacks: order
      breaks: rises_and_falls
      edits: [{old: "\t\t_leave_footing()\n\t\t_can_cut = false\n", new: "\t\t_leave_footing()\n"}]
    launch_beats_the_blow:
      lacks: order
      breaks: rises_and_falls
      edits: [{old: "\telif _launch > 0.0:", new: "\tif _launch > 0.0:"}]
    blows_outlive_a_death:
      lacks: persistence
      breaks: blows_stun
      edits: [{old: "\n\t_can_cut = false\n\t_forget_reports()\n", new: "\n\t_can_cut = false\n"}]
