title: The bell-ringer's ledger
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/ledger.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  answers: {read: "/root/Drill:answers", label: what the calls returned}
  heard: {read: "/root/Drill:heard", label: the signals emitted this tick}
  state: {read: "/root/Drill/Main:ledger:state", label: the state of the run}
  health: {read: "/root/Drill/Main:ledger:health", label: the hearts}
  grace: {read: "/root/Drill/Main:ledger:grace", label: the ticks of grace left}
  ticks_left: {read: "/root/Drill/Main:ledger:ticks_left", label: the ticks left on the clock}
  purse: {read: "/root/Drill/Main:ledger:purse", label: the cogs in the dropped purse}
  purse_spot: {read: "/root/Drill/Main:ledger:purse_spot", label: the purse's place}
  checkpoint: {read: "/root/Drill/Main:ledger:checkpoint", label: the lit lantern}
  lives: {read: "/root/Drill/Main/Hud/Lives:text", label: the lives on screen}
  cogs: {read: "/root/Drill/Main/Hud/Cogs:text", label: the cogs on screen}
  score: {read: "/root/Drill/Main/Hud/Score:text", label: the score on screen}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play on `map`, a list of rows in the marks of world/level.gd.
      `set` gives variables their first values. `cues` is a list of [ticks since the previous cue, verb, arguments...],
      played `rounds` times. Any number may be a pair [low, high], which the seed settles. The verbs are
      `press action ticks`, `go column`, `fall`, `harm hearts`, `slay` (the first foe), `lantern index` (touches it), `bell` and
      `restart`.

scenarios:
  errand:
    title: I gather cogs, am hurt once, light a lantern and ring the bell
    public: true
    tags: [conservation]
    ticks: 150
    seeds: [1, 2]
    setup:
      stage:
        map: ["#.@.o.O.o.L....#", "################"]
        set: {carried: [0, 5]}
        cues: [[[3, 8], press, move_right, 100], [[25, 40], harm, 1], [[85, 95], bell]]
  wounds:
    title: I am hurt twice in a tick, during my grace and just as it ends, and find a heart and an hourglass
    tags: [time, order]
    ticks: 290
    seeds: [1, 2]
    setup:
      stage:
        map: &hall ["#.@..#.o.O.O.+.t.L.L.#.b#.b#", "############################"]
        cues:
          - [[3, 8], go, 13]
          - [6, go, 15]
          - [6, go, 2]
          - [[4, 9], harm, 1]
          - [0, harm, 2]
          - [0, harm, 1]
          - [[30, 34], go, 13]
          - [[24, 25], harm, 1]
          - [[8, 14], harm, 1]
          - [59, harm, 1]
          - [1, harm, 4]
          - [[10, 30], harm, 1]
          - [[50, 60], harm, 1]
  lost_purse:
    title: I fall with cogs, fetch my purse, and then fall twice without fetching it
    tags: [conservation, persistence]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        map: *hall
        set: {carried: [10, 13], lives: 4}
        cues:
          - [[3, 8], go, 4]
          - [[5, 9], fall]
          - [[50, 55], go, 4]
          - [8, go, 7]
          - [[6, 9], fall]
          - [[50, 55], go, 9]
          - [8, go, 4]
          - [[6, 9], fall]
          - [[50, 55], go, 7]
          - [[6, 9], fall]
  lanterns:
    title: I slay foes before and after a lantern, die, and come back to lit and unlit lanterns
    tags: [persistence, conservation]
    ticks: 280
    seeds: [1, 2]
    setup:
      stage:
        map: *hall
        set: {carried: [5, 8], banked: [10, 14]}
        cues:
          - [[3, 8], slay]
          - [[3, 8], go, 17]
          - [[6, 9], slay]
          - [[3, 8], fall]
          - [[50, 55], go, 9]
          - [8, go, 2]
          - [[55, 60], harm, [1, 3]]
          - [[18, 22], go, 17]
          - [8, go, 11]
          - [8, slay]
          - [[3, 8], lantern, 0]
          - [0, lantern, 1]
          - [[3, 8], fall]
  photo_finish:
    title: A lantern and then the bell each come with a fatal blow, and I go on to the next floor and start again
    tags: [order, conservation]
    ticks: 230
    seeds: [1, 2]
    setup:
      stage:
        map: *hall
        set: {carried: [46, 58], health: 1}
        cues:
          - [[3, 8], harm, [1, 3]]
          - [0, lantern, 0]
          - [[20, 24], go, 9]
          - [8, slay]
          - [[40, 45], harm, 4]
          - [0, bell]
          - [[66, 72], slay]
          - [3, fall]
          - [[52, 56], restart]
  last_second:
    title: The clock runs out on the tick of a fatal blow, after it stood still while I was down
    tags: [time, order]
    ticks: 170
    seeds: [1, 2]
    setup:
      stage:
        map: *hall
        set: {ticks_left: 100, carried: [1, 9]}
        cues: [[10, harm, [4, 6]], [134, harm, [4, 6]]]

logic:
  tier: repo
  base: ../../games/bellwright
  wrong:
    naive: {lacks: order, breaks: hearts_and_grace}
    grace_ends_late:
      lacks: time
      breaks: hearts_and_grace
      edits: [{old: "grace = GRACE_TICKS\n\t\twounded", new: "grace = GRACE_TICKS + 1\n\t\twounded"}]
    purses_add_up:
      lacks: conservation
      breaks: cogs_are_accounted_for
      edits: [{old: "purse = ceili(", new: "purse += ceili("}]
    forgets_the_remainder:
      lacks: conservation
      breaks: lives_and_the_clock
      edits: [{old: "banked % COGS_PER_LIFE + carried", new: "carried"}]
    foes_stay_dead:
      lacks: persistence
      breaks: pickups_and_foes
      edits: [{old: "_slain_for_good.duplicate()", new: "_slain_for_good + _slain_for_now"},
              {old: "\t_slain_for_now.clear()\n\t_dying_left", new: "\t_dying_left"}]
    lantern_always_heals:
      lacks: persistence
      breaks: hearts_and_grace
      edits: [{old: "\tif id != checkpoint:", new: "\thealth = MAX_HEALTH\n\tif id != checkpoint:"}]
    blow_beats_the_bell:
      lacks: order
      breaks: signals_tell_what_happened
      edits: [{old: "if _rang:", new: "if _rang and _harm < health:"}]
    death_beats_the_clock:
      lacks: order
      breaks: lives_and_the_clock
      edits: [{old: "if ticks_left == 0:", new: "if ticks_left == 0 and health > 0:"}]
