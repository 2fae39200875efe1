title: The courier's shield and health
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/vitals.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  answers: {read: "/root/Drill:answers", label: what the calls returned}
  heard: {read: "/root/Drill:heard", label: the signals emitted this tick}
  health: {read: "@gb_player:vitals:health", label: the courier's health}
  energy: {read: "@gb_player:vitals:energy", label: the energy}
  shield_up: {read: "@gb_player:vitals:shield_up", label: whether the shield is up}
  immune_ticks: {read: "@gb_player:vitals:immune_ticks", label: the ticks of immunity left}
  readouts: {read: "@readouts[]:text", label: the readouts on screen}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play in a flat yard that holds `place`, a list of [scene, [x, y, z]] as in stage.gd.
      `set` gives variables their first values. `cues` is a list of [ticks since the previous cue, verb, arguments...],
      played `rounds` times. Any number may be a pair [low, high], which the seed settles. The verbs are
      `press action ticks`, `hit amount`, `pierce amount`, `repair amount`, `fall` and `new_level`.

scenarios:
  sparring:
    title: I take a hit, mend it, block another, and lower the shield
    public: true
    tags: [conservation]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        cues:
          - [[4, 9], hit, [15, 30]]
          - [[20, 30], repair, 40]
          - [[35, 40], press, shield, [35, 45]]
          - [[18, 25], hit, [10, 20]]
  parries:
    title: I raise the shield just in time and just too early, against a flurry of hits and then a chaser
    tags: [time, engine]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        place: [[enemies/chaser, [0, 0, -16]]]
        cues:
          - [[4, 9], press, shield, 50]
          - [9, hit, [8, 14]]
          - [29, hit, [8, 14]]
          - [1, hit, [5, 7]]
          - [[32, 36], press, shield, 15]
          - [10, hit, [8, 14]]
          - [8, hit, [8, 14]]
          - [45, press, shield, 30]
          - [14, hit, [8, 14]]
          - [1, hit, [5, 7]]
          - [[16, 20], press, move_forward, 125]
          - [[50, 60], press, shield, 70]
  broken_shield:
    title: A heavy hit breaks my shield, I keep the key down, and then I drain the shield dry
    tags: [persistence, conservation]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        set: {energy: [28, 34]}
        cues:
          - [[4, 9], press, shield, 150]
          - [14, hit, [40, 55]]
          - [[138, 140], press, shield, 8]
          - [10, press, shield, 110]
          - [12, hit, [18, 20]]
          - [[101, 104], press, shield, 115]
  pile_up:
    title: Several hits and repairs come in the same tick, and at last a repair comes with a fatal hit
    tags: [order]
    ticks: 330
    seeds: [1, 2]
    setup:
      stage:
        cues:
          - [[4, 9], repair, 40]
          - [0, hit, [5, 9]]
          - [0, hit, 25]
          - [0, hit, 25]
          - [0, hit, [10, 15]]
          - [[5, 20], repair, [10, 14]]
          - [0, repair, [16, 20]]
          - [0, repair, 40]
          - [[40, 45], press, shield, 30]
          - [16, hit, [40, 50]]
          - [0, pierce, [10, 14]]
          - [0, pierce, [15, 20]]
          - [0, hit, 60]
          - [59, pierce, 5]
          - [1, repair, 40]
          - [0, hit, [30, 40]]
          - [[61, 66], repair, 40]
          - [0, hit, 100]
          - [[5, 20], repair, 40]
          - [0, pierce, 30]
          - [[50, 60], hit, 20]
  second_life:
    title: I fall with a broken shield, come back, fall while immune, and start a new level
    tags: [persistence]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        set: {energy: [20, 24], lives: 4}
        cues:
          - [[4, 9], press, shield, 90]
          - [[12, 16], hit, [30, 40]]
          - [[4, 9], fall]
          - [[105, 110], fall]
          - [[50, 55], press, shield, 60]
          - [[10, 20], new_level]
          - [[12, 18], hit, [10, 20]]
  laden:
    title: I recharge with a cell in my hands and without, and press for the shield on too little energy
    tags: [conservation, decisions]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        place: [[relay/cell, [0, 0, -0.5]]]
        set: {energy: [4, 9]}
        cues:
          - [[4, 7], press, grab]
          - [[8, 12], press, shield, [70, 76]]
          - [[150, 160], press, grab]

logic:
  tier: repo
  base: ../../games/beacon-relay
  wrong:
    naive: {lacks: order, breaks: health_is_accounted_for}
    parry_lasts_too_long:
      lacks: time
      breaks: signals_tell_what_happened
      edits: [{old: "_shield_age < PARRY_TICKS", new: "_shield_age <= PARRY_TICKS"}]
    no_guard:
      lacks: time
      breaks: shield_and_energy
      edits: [{old: "_guard_ticks = GUARD_TICKS", new: "_guard_ticks = 0"}]
    shield_swallows_the_excess:
      lacks: conservation
      breaks: health_is_accounted_for
      edits: [{old: "if excess > 0:", new: "if excess > amount:"}]
    raises_without_a_release:
      lacks: persistence
      breaks: shield_and_energy
      edits: [{old: " and not _awaits_release", new: ""}]
    lockout_outlives_a_life:
      lacks: persistence
      breaks: shield_and_energy
      edits: [{old: "\t_lockout_ticks = 0\n", new: ""}]
    ignores_the_load:
      lacks: conservation
      breaks: shield_and_energy
      edits: [{old: "LADEN_RECHARGE_PER_TICK if is_laden else ", new: ""}]
    wastes_repairs:
      lacks: order
      breaks: repairs_are_not_wasted
      edits: [{old: "health + _repairs >= MAX_HEALTH", new: "health >= MAX_HEALTH"}]
