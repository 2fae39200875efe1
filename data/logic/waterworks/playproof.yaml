title: Waterworks
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: works.gd

signals:
  calls: {read: "/root/World:calls", label: the calls made this tick}
  levels: {read: "/root/World:report:levels", label: the tanks' levels}
  flows: {read: "/root/World:report:flows", label: the flows through the valves}
  pumps: {read: "/root/World:report:pumps", label: the pumps' states}
  pipes: {read: "/root/World:report:pipes", label: the water in the pipes}
  served: {read: "/root/World:report:served", label: the water served}
  lost: {read: "/root/World:report:lost", label: the water lost}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Builds the `tanks`, `valves` and `pumps`, in which any number may be a pair [low, high] that the seed settles. The `power`, a
      tank's `rain` and `thirst`, and a valve's `openings` are drawn again now and then. `resets` is the chance, each tick, that a
      pump is reset, and `saves` that of a save or a restore.

scenarios:
  water_tower:
    title: A pump keeps a tower filled, which feeds a cistern through a valve
    public: true
    tags: [conservation]
    ticks: 100
    seeds: [1, 2]
    setup:
      stage:
        tanks:
          - {capacity: 200, level: [170, 190], rain: [5, 8]}
          - {floor: 120, level: [30, 50]}
          - {capacity: 60, thirst: [2, 5]}
        valves: [{from: 1, to: 2}]
        pumps: [{from: 0, to: 1, rate: [9, 11], low: 30, high: 85}]
  drought:
    title: A tap, three valves and two pumps all draw on one low spring
    tags: [order, conservation]
    ticks: 160
    seeds: [1, 2]
    setup:
      stage:
        resets: 0.3
        tanks:
          - {thirst: [2, 7]}
          - {thirst: [2, 7], level: [0, 20]}
          - {floor: 90, level: [20, 40], rain: [8, 30], thirst: [0, 6]}
          - {floor: 40, thirst: [0, 3]}
        valves:
          - {from: 0, to: 2, openings: [3, 4]}
          - {from: 2, to: 1, openings: [3, 4]}
          - {from: 2, to: 3, bore: [11, 15]}
          - {from: 3, to: 0, bore: [5, 9]}
        pumps: [{from: 2, to: 3, length: 1}, {from: 2, to: 0, rate: [5, 7]}]
  sloshing:
    title: A ring of tanks finds its level through wide valves, two of them one-way
    tags: [order, space]
    ticks: 140
    seeds: [1, 2]
    setup:
      stage:
        tanks:
          - {level: [80, 100], rain: [0, 12], thirst: [0, 9]}
          - {floor: [5, 25], capacity: 50, spill: 0, weir: 9, rain: [0, 9], thirst: [0, 12]}
          - {level: [0, 30], rain: [0, 12], thirst: [0, 12]}
          - {floor: [20, 35], level: [40, 60], rain: [0, 6], thirst: [0, 6]}
        valves:
          - {from: 0, to: 1, bore: [30, 45]}
          - {from: 1, to: 2, bore: [30, 45], one_way: true}
          - {from: 2, to: 3, bore: [9, 15]}
          - {from: 3, to: 0, bore: [30, 45]}
          - {from: 2, to: 1, bore: [3, 7], one_way: true}
          - {from: 0, to: 1, bore: [17, 23]}
  cloudburst:
    title: A storm runs down branching spillways, while a pump lifts water back to the top
    tags: [order, conservation]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        power: [1, 9]
        tanks:
          - {capacity: 40, level: [20, 40], floor: 60, spill: 4, weir: [14, 18], rain: [0, 4], thirst: [0, 6]}
          - {capacity: 70, level: [30, 60], weir: 5, thirst: [0, 14]}
          - {capacity: 30, level: 30, floor: 180, spill: 5, weir: [10, 14], rain: [0, 14]}
          - {capacity: 25, level: [0, 25], floor: 120, spill: 0, weir: [5, 8], rain: [0, 12]}
          - {capacity: 20, floor: 30, spill: 1, weir: [10, 13], thirst: [0, 5]}
          - {capacity: 15, floor: 120, spill: 0, weir: [9, 12], rain: [0, 5]}
        valves: [{from: 4, to: 3}]
        pumps: [{from: 1, to: 2, rate: [5, 8], length: 4}, {from: 0, to: 3, rate: 6, length: 5}]
  brownout:
    title: Four pumps compete for failing power, and two of them fill the same tank
    tags: [decisions, time]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        power: [3, 17]
        resets: 0.1
        tanks:
          - {capacity: 150, level: 150, rain: [14, 24], spill: 3, weir: 6}
          - {level: [10, 30], thirst: [4, 9]}
          - {level: [0, 20], thirst: [3, 7]}
          - {level: [0, 50], thirst: [4, 10]}
        pumps:
          - {from: 0, to: 1, draw: 4, rate: [9, 12], length: 5, low: 40, high: 75}
          - {from: 0, to: 2, draw: 3, rate: [8, 10], length: 2, low: 20, high: 50}
          - {from: 0, to: 3, draw: 2, length: 4, low: 60, high: 80}
          - {from: 0, to: 1, draw: 1, rate: [4, 6], length: 6, low: 55, high: 65}
  dry_wells:
    title: A chain of pumps sucks its wells dry, trips, and is reset at any moment
    tags: [time, conservation]
    ticks: 220
    seeds: [1, 2]
    setup:
      stage:
        resets: 0.2
        tanks:
          - {capacity: 25, level: [15, 25], rain: [1, 6], thirst: [0, 1], spill: 2, weir: 4}
          - {capacity: 40, thirst: [1, 4], rain: [0, 2]}
          - {capacity: 60, thirst: [3, 7]}
        pumps:
          - {from: 0, to: 1, rate: 8, length: 6, low: 15, high: 45}
          - {from: 1, to: 2, rate: 7, length: 2, low: 20, high: 40}
          - {from: 2, to: 0, rate: 4, length: 5, low: 3, high: 14}
  night_shift:
    title: The works are saved and restored with valves half turned, pumps starting and water in the pipes
    tags: [persistence, engine]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        power: [3, 14]
        resets: 0.2
        saves: 0.25
        tanks:
          - {capacity: 50, level: [30, 50], rain: [2, 14]}
          - {capacity: 70, floor: 80, thirst: [0, 5], spill: 2, weir: 5}
          - {capacity: 50, floor: 30, thirst: [2, 7], spill: 0, weir: 3}
        valves: [{from: 2, to: 1, bore: [5, 7]}, {from: 2, to: 0, one_way: true}]
        pumps:
          - {from: 0, to: 1, rate: [9, 11], length: 4, low: 12, high: 65}
          - {from: 0, to: 2, rate: [6, 8], draw: 3, length: 2, low: 8, high: 45}

logic:
  tier: combo
  wrong:
    naive: {lacks: order, breaks: water_is_shared_fairly}
    drops_the_odd_litres:
      lacks: conservation
      breaks: water_is_conserved
      edits: [{old: "asks[rank.y].got += 1", new: "asks[rank.y].got += 0"}]
    odd_litres_go_by_id:
      lacks: order
      breaks: water_is_shared_fairly
      edits: [{old: "\tranks.sort()\n", new: ""}]
    overflows_by_id:
      lacks: order
      breaks: tanks_fill_and_overflow
      edits: [{old: "_depth(one) > _depth(other)", new: "one < other"}]
    valves_leak_backwards:
      lacks: space
      breaks: water_is_shared_fairly
      edits: [{old: "fall = maxi(fall, 0)", new: "pass"}]
    float_sees_only_its_own_pipe:
      lacks: decisions
      breaks: pumps_obey_floats_and_power
      edits: [{old: "+ coming[pump.to] >=", new: "+ _sum(_pumps[id].pipe) >="}]
    newcomers_take_the_power:
      lacks: decisions
      breaks: pumps_obey_floats_and_power
      edits: [{old: "\tvar stalled := []\n", new: "\tqueue.sort()\n\tvar stalled := []\n"}]
    every_stop_runs_back:
      lacks: time
      breaks: pipes_carry_and_run_back
      edits: [{old: 'if pump.calls and pump.state == "running":', new: 'if pump.state == "running":'}]
    dry_steps_add_up:
      lacks: time
      breaks: pumps_obey_floats_and_power
      edits: [{old: "2 * got < plan.rate else 0", new: "2 * got < plan.rate else pump.dry"}]
    restoring_drops_the_floats:
      lacks: persistence
      breaks: pumps_obey_floats_and_power
      edits: [{old: "\t\tpump.dry = int(pump.dry)\n", new: "\t\tpump.dry = int(pump.dry)\n\t\tpump.calls = false\n"}]
