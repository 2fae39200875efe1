title: Cells, fuses and beacons
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/relay_ledger.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  answers: {read: "/root/Drill:answers", label: what the calls returned}
  heard: {read: "/root/Drill:heard", label: the signals emitted this tick}
  fuses: {read: "/root/Drill:fuses", label: the cells' fuses}
  carried: {read: "/root/Drill/Main:relay:ledger:carried", label: the carried cell}
  spare: {read: "/root/Drill/Main:relay:ledger:has_spare_coolant", label: whether there is spare coolant}
  chain: {read: "/root/Drill/Main:relay:ledger:chain", label: the chain}
  beacons_lit: {read: "/root/Drill/Main:relay:ledger:beacons_lit", label: the beacons lit}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play in a yard with that many `cells`, and a beacon for each of `needs`. Each tick lasts `pace` 64ths of a second.
      `cues` is a list of [ticks since the previous cue, verb, arguments...], and each of `habits` is one that repeats.
      Any number may be a pair [low, high], drawn anew at each use. The verbs are `take cell`, `drop`, `deliver cell beacon`,
      `lose cell`, `coolant`, `go clime` (0 open ground, 1 heat, 2 frost, 3 both), `sprint ticks`, `die` and `new_level`.

scenarios:
  first_run:
    title: I carry one cell to a beacon, and leave another to burst
    public: true
    tags: [time]
    ticks: 110
    seeds: [1, 2]
    setup:
      stage:
        cells: 2
        needs: [2]
        pace: 16
        cues: [[[2, 5], take, 0], [[10, 14], coolant], [[8, 12], deliver, 0, 0], [3, take, 1], [[4, 8], drop]]
  climates:
    title: I sprint and leave cells in heat, in frost and in both
    tags: [time, space]
    ticks: 150
    seeds: [1, 2]
    setup:
      stage:
        cells: 4
        needs: [1]
        pace: [4, 24]
        habits: [[[2, 5], take, [0, 3]], [[12, 22], drop], [[7, 13], go, [0, 3]], [[10, 20], sprint, [4, 8]], [[25, 45], coolant]]
  last_gasp:
    title: Long ticks burn whole fuses at once, with and without a spare flask
    tags: [order, conservation]
    ticks: 130
    seeds: [1, 2]
    setup:
      stage:
        cells: 4
        needs: [1]
        pace: [60, 256]
        cues: [[1, coolant], [0, coolant], [1, go, 1], [2, take, 2], [14, coolant], [0, take, 1], [0, drop], [0, coolant]]
        habits: [[[3, 7], take, [0, 3]], [[6, 14], drop], [[5, 12], coolant], [[4, 8], go, [0, 2]], [[9, 20], lose, [0, 3]]]
  chains:
    title: I deliver just in time and just too late, and lose a cell in the middle of a chain
    tags: [time, conservation]
    ticks: 130
    seeds: [1, 2]
    setup:
      stage:
        cells: 9
        needs: [4, 1, 3]
        pace: 32
        cues:
          - [[2, 5], take, 0]
          - [[1, 6], deliver, 0, 0]
          - [[2, 8], take, 1]
          - [0, drop]
          - [0, take, 2]
          - [2, deliver, 1, 1]
          - [0, deliver, 2, 1]
          - [11, deliver, 2, 0]
          - [0, take, 3]
          - [[1, 9], deliver, 3, 2]
          - [0, take, 4]
          - [12, deliver, 4, 2]
          - [0, take, 5]
          - [1, lose, 5]
          - [0, drop]
          - [0, take, 6]
          - [[1, 4], lose, 5]
          - [0, deliver, 5, 0]
          - [1, deliver, 6, 0]
          - [2, take, 5]
          - [1, take, 5]
          - [[18, 22], deliver, 5, 2]
          - [0, take, 7]
          - [0, deliver, 7, 0]
          - [0, take, 0]
          - [1, take, 8]
          - [2, deliver, 8, 0]
  rush_hour:
    title: Cells are taken, dropped, lost and delivered all at once, over several levels
    tags: [order]
    ticks: 160
    seeds: [1, 2]
    setup:
      stage:
        cells: 6
        needs: [[1, 2], [1, 2]]
        pace: [16, 90]
        habits:
          - [[1, 2], take, [0, 5]]
          - [[2, 5], drop]
          - [[1, 4], deliver, [0, 5], [0, 1]]
          - [[3, 8], lose, [0, 5]]
          - [[6, 14], coolant]
          - [[5, 9], go, [0, 3]]
          - [[45, 60], new_level]
  second_wind:
    title: I die with a chain, a spare flask and two burning cells, and take a flask into the next level
    tags: [persistence]
    ticks: 150
    seeds: [1, 2]
    setup:
      stage:
        cells: 4
        needs: [1, 2]
        pace: [14, 20]
        cues:
          - [[2, 5], coolant]
          - [1, take, 0]
          - [[2, 5], deliver, 0, 0]
          - [1, take, 1]
          - [[2, 5], drop]
          - [1, take, 2]
          - [[2, 5], die]
          - [[48, 52], coolant]
          - [1, take, 2]
          - [[2, 5], deliver, 1, 1]
          - [1, drop]
          - [0, take, 3]
          - [0, lose, 2]
          - [1, deliver, 3, 1]
          - [[1, 3], new_level]
          - [2, take, 0]
          - [1, deliver, 0, 1]
          - [1, take, 3]
          - [1, go, 1]

logic:
  tier: repo
  base: ../../games/beacon-relay
  wrong:
    naive: {lacks: order, breaks: signals_tell_what_happened}
    heat_beats_frost:
      lacks: space
      breaks: fuses_burn_at_their_rates
      edits: [{old: "\tif is_cold:", new: "\telif is_cold:"}]
    loose_cells_sprint:
      lacks: time
      breaks: fuses_burn_at_their_rates
      edits: [{old: "\telif sprinting:", new: "\tif sprinting:"}]
    chain_lasts_too_long:
      lacks: time
      breaks: chain_and_beacons
      edits: [{old: "_chain_left <= 0.0", new: "_chain_left < 0.0"}]
    spare_saves_loose_cells:
      lacks: conservation
      breaks: hands_and_flask
      edits: [{old: "cell == carried and has_spare_coolant", new: "has_spare_coolant"}]
    losses_keep_the_chain:
      lacks: conservation
      breaks: chain_and_beacons
      edits: [{old: "\tchain = 0\n\t_seconds[cell] = REGROW", new: "\t_seconds[cell] = REGROW"}]
    no_warning_at_zero:
      lacks: order
      breaks: signals_tell_what_happened
      edits: [{old: "if not was_low and", new: "if not was_low and _seconds[cell] > 0.0 and"}]
    new_level_spills_the_flask:
      lacks: persistence
      breaks: hands_and_flask
      edits: [{old: "\t_charges.fill(0)\n", new: "\t_charges.fill(0)\n\thas_spare_coolant = false\n"}]
    death_drops_the_cell:
      lacks: persistence
      breaks: fuses_burn_at_their_rates
      edits: [{old: "_move(carried, DOCKED)", new: "_move(carried, LOOSE)"}]
