title: Rail junction
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: dispatcher.gd

signals:
  tracks: {read: "/root/World:tracks", label: the tracks}
  observed: {read: "/root/World:observed", label: "the points, signals and trains in this tick's observation"}
  setting: {read: "/root/World:setting", label: the points and signals after this tick's action}
  touching: {read: "/root/World:touching", label: the trains that touch another}
  derailed: {read: "/root/World:derailed", label: the trains that met points moving or set against them}
  departures: {read: "/root/World:departures", label: the trains that have left}
  remaining: {read: "/root/World:remaining", label: the trains yet to leave}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Lays the `tracks`, each a `line` of x and y from west to east that the seed stretches by up to a tenth. Each of the
      `trains` has an `entry`, an `exit`, a `priority`, and ranges for the tick when it is `due`, its `length`, its top `speed`
      and its `braking` distance from that speed.

scenarios:
  quiet_morning:
    title: Two short trains cross at the loop
    public: true
    tags: [decisions]
    ticks: 500
    seeds: [1, 2]
    setup:
      stage:
        tracks: &loop
          w1: {east: A, line: [10, 100, 100, 100, 170, 180]}
          w2: {east: A, line: [10, 260, 100, 260, 170, 180]}
          w3: {east: A, line: [10, 160, 100, 160, 170, 180]}
          w4: {east: A, line: [10, 200, 100, 200, 170, 180]}
          west: {west: A, east: B, line: [170, 180, 370, 180]}
          main: {west: B, east: C, line: [370, 180, 540, 180]}
          loop: {west: B, east: C, line: [370, 180, 410, 110, 500, 110, 540, 180]}
          east: {west: C, east: D, line: [540, 180, 740, 180]}
          e1: {west: D, line: [740, 180, 810, 100, 900, 100]}
          e2: {west: D, line: [740, 180, 810, 260, 900, 260]}
          e3: {west: D, line: [740, 180, 810, 160, 900, 160]}
          e4: {west: D, line: [740, 180, 810, 200, 900, 200]}
        trains:
          - &local {entry: w1, exit: e3, due: [0, 0], length: [60, 90], speed: [4.5, 5], braking: [45, 60]}
          - {<<: *local, entry: e2, exit: w4, due: [5, 20]}
  both_ways:
    title: Five trains from both ends, which could fill the loop and the tracks on each side
    tags: [decisions, space]
    ticks: 1100
    seeds: [1, 2]
    setup:
      stage:
        tracks: *loop
        trains:
          - &fast {entry: w1, exit: e4, due: [0, 0], length: [40, 80], speed: [6, 7], braking: [80, 100]}
          - {<<: *local, entry: e1, exit: w3, due: [0, 5]}
          - {<<: *fast, entry: w2, exit: e3, due: [5, 20]}
          - {<<: *fast, entry: e2, exit: w4, due: [90, 110]}
          - {<<: *fast, exit: e3, due: [100, 130]}
  long_freights:
    title: Two trains that are too long for the loop meet, and a third fits only its longer track
    tags: [space]
    ticks: 800
    seeds: [1, 2]
    setup:
      stage:
        tracks: *loop
        trains:
          - &freight {entry: w2, exit: e4, due: [0, 0], length: [245, 260], speed: [5, 5.5], braking: [85, 100]}
          - {<<: *freight, entry: e1, exit: w4, due: [0, 10]}
          - {<<: *fast, exit: e3, length: [150, 170], due: [20, 40]}
  single_line:
    title: With no loop, four trains queue at both ends by priority and arrival
    tags: [order, space]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        tracks: &single
          quarry: {east: west_box, line: [210, 100, 300, 100, 370, 180]}
          harbour: {east: west_box, line: [210, 160, 300, 160, 370, 180]}
          mill: {east: west_box, line: [210, 200, 300, 200, 370, 180]}
          town: {east: west_box, line: [210, 260, 300, 260, 370, 180]}
          bridge: {west: west_box, east: east_box, line: [370, 180, 550, 180]}
          moor: {west: east_box, line: [550, 180, 620, 100, 710, 100]}
          depot: {west: east_box, line: [550, 180, 620, 160, 710, 160]}
          coast: {west: east_box, line: [550, 180, 620, 200, 710, 200]}
          forest: {west: east_box, line: [550, 180, 620, 260, 710, 260]}
        trains:
          - {<<: *freight, entry: quarry, exit: moor}
          - {<<: *local, entry: depot, exit: town, due: [10, 25]}
          - {<<: *fast, entry: harbour, exit: forest, due: [30, 45]}
          - {<<: *fast, entry: coast, exit: mill, priority: 1, due: [70, 90]}
  early_express:
    title: An express appears while a slow train can still be stopped
    tags: [order]
    ticks: 550
    seeds: [1, 2]
    setup:
      stage:
        tracks: *single
        trains:
          - {entry: quarry, exit: depot, due: [0, 0], length: [40, 60], speed: [2.4, 2.6], braking: [15, 25]}
          - {<<: *fast, entry: moor, exit: harbour, priority: 2, due: [28, 36]}
          - {<<: *fast, entry: town, exit: coast, priority: 1, due: [45, 60]}
  late_express:
    title: An express appears when a heavy train can no longer be stopped
    tags: [time]
    ticks: 800
    seeds: [1, 2]
    setup:
      stage:
        tracks: *loop
        trains:
          - {entry: w1, exit: e4, due: [0, 0], length: [110, 140], speed: [3.5, 3.7], braking: [85, 100]}
          - {<<: *fast, entry: w2, exit: e3, priority: 2, due: [33, 40]}
          - {<<: *fast, entry: e2, exit: w3, priority: 1, due: [50, 80]}

logic:
  tier: combo
  wrong:
    naive: {lacks: space, breaks: every_train_gets_through}
    frees_points_at_the_tail:
      lacks: space
      breaks: points_rest_under_trains
      edits: [{old: "tail < CLEARANCE", new: "tail < 0"}]
    ignores_occupied_tracks:
      lacks: space
      breaks: trains_never_touch
      edits: [{old: "taken.tracks += route", new: "taken.tracks += []"}]
    any_train_fits_the_loop:
      lacks: space
      breaks: every_train_gets_through
      edits: [{old: "facing and train.length <= _seen.tracks[track].length - BERTH_MARGIN", new: facing}]
    clears_before_the_points:
      lacks: time
      breaks: points_are_ready
      edits: [{old: " and points.moving == 0", new: ""}]
    recalls_at_any_distance:
      lacks: time
      breaks: signals_leave_room_to_brake
      edits:
        - {old: "if locked and ", new: "if locked and not _must_yield(train) and "}
        - {old: "return red or ", new: "return "}
    never_recalls:
      lacks: order
      breaks: trains_go_in_turn
      edits: [{old: "red or train.to_signal > train.braking_distance + RECALL_MARGIN", new: red}]
    newest_first:
      lacks: order
      breaks: trains_go_in_turn
      edits: [{old: "one.id < other.id", new: "one.id > other.id"}]
    any_exit_will_do:
      lacks: decisions
      breaks: trains_take_their_exits
      edits:
        - {old: "return [train.exit]", new: "return [choices[-1]]"}
        - {old: "train.track != train.exit", new: "_end(train.track, train.direction)"}
    one_train_at_a_time:
      lacks: decisions
      breaks: short_trains_cross
      edits: [{old: "\t\ttaken.tracks += route\n", new: "\t\ttaken.tracks += route if _waiting(other) and route.size() == 1 else _seen.tracks.keys()\n"}]
