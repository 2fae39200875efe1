title: The tower's clockwork
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/clockwork.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  heard: {read: "/root/Drill:heard", label: the signals emitted this tick}
  readings: {read: "/root/Drill/Main:level:works:clockwork:readings", label: the devices' readings}
  tension: {read: "/root/Drill/Main:level:works:clockwork:tension", label: the spring's tension}
  slack: {read: "/root/Drill/Main:level:works:clockwork:slack", label: whether the spring is slack}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play on `map`, a list of rows in the marks of world/level.gd. `tune` is a list of [device id, property, value].
      `cues` is a list of [ticks since the previous cue, verb, arguments...], and each of `habits` is one that repeats.
      Any number may be a pair [low, high], drawn anew at each use. The verbs are `press action ticks`, `strike id heavy` (0 or 1),
      `occupy id steps`, `tread id steps`, `lantern index` (touches it), `die` and `new_level`.

scenarios:
  way_in:
    title: I strike a lever, and walk through its gate and over a plank
    public: true
    tags: [time]
    ticks: 150
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.........u..#", "#............#", "#.@/.|.......#", "#######~######"]
        cues: [[[4, 9], press, swing], [[30, 40], press, move_right, 90]]
  crossed_wires:
    title: Three levers and two chimes share two gates, and are struck while they are jammed or ringing
    tags: [time, decisions]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@./c/c/||#", "############"]
        tune: [[1, circuit, gate], [3, circuit, gate]]
        cues:
          - [[3, 6], strike, 0]
          - [11, strike, 0]
          - [1, strike, 0, 1]
          - [0, strike, 0]
          - [[3, 6], strike, 0, 1]
          - [0, strike, 0]
          - [12, strike, 0]
          - [[3, 6], strike, 1, 1]
          - [[20, 30], strike, 1]
          - [[3, 6], strike, 3]
          - [60, strike, 3]
        habits: [[[15, 40], strike, 2], [[8, 45], strike, 4, [0, 1]], [[20, 50], strike, [5, 6], 1]]
  doorways:
    title: Gates are turned round at every height, with me under them or not
    tags: [space, conservation]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@.|:/|/#", "##########"]
        tune: [[4, circuit, shutter]]
        habits: [[[6, 32], strike, 2, 1], [[5, 28], strike, 4, 1], [[3, 9], occupy, [0, 3], [5, 25]]]
  overload:
    title: Four lifts and two gates run the spring slack again and again
    tags: [conservation, order]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        map: ["#...u|u|uu/c#", "#.@.........#", "#############"]
        tune:
          - [0, trip_ticks, [14, 20]]
          - [0, wait_ticks, [3, 6]]
          - [2, trip_ticks, [25, 35]]
          - [2, wait_ticks, 1]
          - [4, trip_ticks, [6, 9]]
          - [4, wait_ticks, [8, 12]]
          - [5, wait_ticks, [2, 20]]
          - [7, circuit, gate]
        habits: [[[18, 45], strike, 6], [[90, 130], strike, 7], [[5, 12], tread, [0, 5], [8, 30]]]
  rotten_bridge:
    title: A bridge gives way from several places at once, and comes back around me
    tags: [time, order]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@..............#", "####~~~~~~~~#~~~##"]
        cues: [[[3, 6], tread, 1, 2], [[12, 16], tread, 2, 2], [[3, 5], tread, 0, 2], [0, strike, 9, 1], [80, occupy, 9, [15, 25]]]
        habits:
          - [[8, 20], tread, [3, 10], [1, 6]]
          - [[15, 30], strike, [3, 10], [0, 1]]
          - [[10, 20], occupy, [0, 7], [10, 40]]
  turn_back:
    title: I die before and after lanterns, twice at the same one, and start a new level
    tags: [persistence]
    ticks: 320
    seeds: [1, 2]
    setup:
      stage:
        map: ["#L.L.#u|u/c|#", "#.@..#......#", "######~~~####"]
        tune: [[0, trip_ticks, [12, 16]], [0, wait_ticks, [4, 8]], [2, wait_ticks, [70, 90]], [4, circuit, gate]]
        cues:
          - [[3, 6], strike, 3]
          - [0, die]
          - [[48, 52], strike, 3]
          - [0, tread, 0, 40]
          - [0, tread, 7, 2]
          - [[22, 28], lantern, 0]
          - [[3, 6], strike, 4, 1]
          - [[3, 6], die]
          - [42, strike, 3]
          - [5, strike, 3]
          - [[8, 14], die]
          - [[50, 55], strike, 4]
          - [[5, 9], lantern, 1]
          - [[3, 6], die]
          - [[52, 56], strike, 3, 1]
          - [0, new_level]

logic:
  tier: repo
  base: ../../games/bellwright
  wrong:
    naive: {lacks: order, breaks: gates_and_lifts_move_in_turn}
    last_blow_counts:
      lacks: time
      breaks: switches_answer_blows
      edits: [{old: "heavy or _blows.get(id, false)", new: "heavy"}]
    chimes_cancel_out:
      lacks: decisions
      breaks: gates_and_lifts_move_in_turn
      edits: [{old: "ringing = true", new: "ringing = not ringing"}]
    any_gate_spares_the_ringer:
      lacks: space
      breaks: gates_and_lifts_move_in_turn
      edits: [{old: "GATE_OPEN if was_open and is_occupied", new: "mini(before, GATE_OPEN) if is_occupied"}]
    held_gates_wind_the_spring:
      lacks: conservation
      breaks: the_spring_pays_for_it
      edits: [{old: "_wind(before - readings[id])", new: "_wind(mini(before, GATE_FALL))"}]
    gates_before_riders:
      lacks: order
      breaks: gates_and_lifts_move_in_turn
      edits: [{old: "{LADEN_LIFT_COST: [], GATE_COST: [],", new: "{GATE_COST: [], LADEN_LIFT_COST: [],"}]
    slack_stops_the_waiting:
      lacks: order
      breaks: gates_and_lifts_move_in_turn
      edits: [{old: "\t\t\t_times[id] -= 1\n", new: "\t\t\t_times[id] -= 0 if slack else 1\n"}]
    shaking_buys_time:
      lacks: time
      breaks: planks_give_way
      edits: [{old: "mini(_times[id], SHAKEN_STEPS)", new: "SHAKEN_STEPS"}]
    lifts_forget_their_way:
      lacks: persistence
      breaks: gates_and_lifts_move_in_turn
      edits: [{old: "\t\t_headings[id] = _note.headings[id]\n", new: ""}]
    gates_stay_as_noted:
      lacks: persistence
      breaks: gates_and_lifts_move_in_turn
      edits: [{old: "GATE_TOP if _is_live(id) else 0", new: "_note.readings[id]"}]
