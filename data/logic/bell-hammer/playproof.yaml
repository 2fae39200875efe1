title: The bell-ringer's hammer
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/hammer.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  answers: {read: "/root/Drill:answers", label: what the calls returned}
  heard: {read: "/root/Drill:heard", label: the signals emitted this tick}
  move: {read: "@gb_player:hammer:move", label: the ringer's move}
  phase: {read: "@gb_player:hammer:phase", label: the phase of the move}
  winded: {read: "@gb_player:hammer:winded", label: whether the ringer is winded}
  stamina: {read: "/root/Drill/Main/Hud/Stamina:value", label: the stamina bar}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play on `map`, a list of rows in the marks of world/level.gd.
      `set` gives variables their first values. `cues` is a list of [ticks since the previous cue, verb, arguments...],
      played `rounds` times. Any number may be a pair [low, high], which the seed settles. The verbs are
      `press action ticks`, `harm hearts`, `lift pixels`, `launch speed` and `home`, which puts the ringer back at the start.

scenarios:
  practice:
    title: I swing three times at a chime, rest, and dash
    public: true
    tags: [time]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@c........#", "#############"]
        cues: [[[4, 9], press, swing], [[21, 26], press, swing], [[21, 26], press, swing], [[75, 85], press, dash]]
  early_presses:
    title: I press in the middle of moves, and let the combo lapse by one tick
    tags: [order, time]
    ticks: 340
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@c..............#", "###################"]
        cues:
          - [[4, 9], press, swing]
          - [[2, 3], press, swing]
          - [[22, 24], press, swing]
          - [[6, 14], press, swing]
          - [[75, 80], home]
          - [4, press, swing]
          - [37, press, swing]
          - [38, press, swing]
          - [5, press, dash]
          - [2, press, swing]
          - [[25, 30], home]
          - [4, press, swing]
          - [0, press, dash]
          - [3, press, swing]
          - [2, press, dash]
          - [[30, 35], press, swing]
          - [[9, 14], press, dash]
  out_of_breath:
    title: I cancel windups with a dash, run out of stamina, and wait for my second wind
    tags: [conservation]
    ticks: 340
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@...........#", "###############"]
        set: {stamina: [56, 64]}
        cues:
          - [[4, 9], press, swing]
          - [[2, 3], press, dash]
          - [[14, 18], press, swing]
          - [20, press, swing]
          - [20, press, swing]
          - [2, press, dash]
          - [[50, 60], press, swing]
          - [[18, 22], press, dash]
          - [[50, 55], press, swing]
          - [20, press, swing]
          - [20, press, swing]
          - [[2, 8], press, dash]
  in_the_air:
    title: I dash twice in the air, plunge to the floor, and bounce out of a plunge
    tags: [persistence, engine]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@...........#", "###############"]
        cues:
          - [[4, 9], lift, [260, 320]]
          - [3, press, dash]
          - [[12, 14], press, dash]
          - [2, press, down, 4]
          - [0, press, swing]
          - [[45, 50], press, down, 4]
          - [0, press, swing]
          - [[22, 26], home]
          - [3, lift, [300, 340]]
          - [3, press, dash]
          - [5, press, down, 3]
          - [0, press, swing]
          - [16, launch, 520]
          - [[3, 6], press, dash]
          - [[70, 75], home]
          - [2, lift, [70, 90]]
          - [0, press, move_left, 3]
          - [3, press, down, 4]
          - [0, press, swing]
          - [8, press, dash]
  blows:
    title: I strike a chime and a beetle, am hurt with a press waiting, and plunge onto the chime
    tags: [conservation, persistence]
    ticks: 280
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@cb#", "######"]
        set: {stamina: [70, 80]}
        cues:
          - [[14, 20], press, swing]
          - [[8, 12], press, swing]
          - [[20, 24], press, swing]
          - [[50, 55], home]
          - [3, press, swing]
          - [[7, 9], press, swing]
          - [3, harm, 1]
          - [[17, 19], press, swing]
          - [[25, 30], home]
          - [2, lift, 100]
          - [0, press, move_right, 13]
          - [13, press, down, 4]
          - [0, press, swing]
  brawl:
    title: I hammer at the keys among beetles
    tags: [order, decisions]
    ticks: 360
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.b.c@c..b.#", "############"]
        rounds: 6
        cues:
          - [[2, 12], press, swing]
          - [[2, 12], press, swing]
          - [[0, 10], press, jump, 12]
          - [[0, 10], press, dash]
          - [[0, 8], press, down, [1, 8]]
          - [[0, 6], press, swing]
          - [[4, 24], press, move_left, [1, 8]]

logic:
  tier: repo
  base: ../../games/bellwright
  wrong:
    naive: {lacks: order, breaks: moves_follow_the_presses}
    combo_lapses_late:
      lacks: time
      breaks: moves_follow_the_presses
      edits: [{old: "_idle_ticks >= CHAIN_TICKS", new: "_idle_ticks > CHAIN_TICKS"}]
    no_refund:
      lacks: conservation
      breaks: stamina_is_accounted_for
      edits: [{old: "_gain(_paid)", new: "pass"}]
    endless_air_dashes:
      lacks: persistence
      breaks: moves_follow_the_presses
      edits: [{old: "_air_dash_spent = not grounded", new: "_air_dash_spent = false"}]
    hits_every_tick:
      lacks: conservation
      breaks: blows_and_bounces
      edits: [{old: " or target in _struck", new: ""}]
    press_outlives_a_wound:
      lacks: persistence
      breaks: moves_follow_the_presses
      edits: [{old: "\t_queued = \"\"\n\t_chain = 0", new: "\t_chain = 0"}]
    silent_cancel:
      lacks: order
      breaks: signals_tell_what_happened
      edits: [{old: '_end("cancelled")', new: "pass"}]
