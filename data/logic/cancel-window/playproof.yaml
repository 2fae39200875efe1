title: Cancel window
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: fighter.gd

signals:
  moves: {read: "/root/World:moves", label: the move list}
  first_meter: {read: "/root/World:first_meter", label: the meter at the start}
  input: {read: "/root/World:input", label: this tick's input}
  report: {read: "/root/World:report", label: the fighter's report}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets the `meter` and the `moves`, where a `command` is the motion and the button, and each phase and `stop` may come out 1
      longer. The player keeps picking one of the `phrases`, and enters a sign of it every 1 to `pace` ticks: a direction, a button,
      or `.` for nothing; `+` joins two signs in one tick. `dummy` has the chances, on each tick, that it is `in_reach`, `blocks`,
      `strikes` and `crosses` to the other side.

scenarios:
  warm_up:
    title: Single attacks and fireballs, with pauses between them
    public: true
    tags: [time]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        meter: 0
        moves:
          - {name: punch, command: P, rank: 0, startup: 3, active: 2, recovery: 4, stop: 3}
          - {name: kick, command: K, rank: 0, startup: 4, active: 2, recovery: 5, stop: 3}
          - {name: fireball, command: 236P, rank: 1, startup: 5, active: 3, recovery: 5, stop: 4}
        phrases: ["P............", "K............", "236P5............"]
        pace: 2
        dummy: {in_reach: 0.4}
  long_strings:
    title: Presses made during a freeze chain and cancel, on hit and on block
    tags: [decisions, time]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        meter: 30
        moves:
          - &jab {name: jab, command: P, rank: 0, startup: 1, active: 2, recovery: 5, stop: 5, chains: [jab, knee, sweep]}
          - &sweep {name: sweep, command: 2K, rank: 0, startup: 3, active: 2, recovery: 5, stop: 2, chains: [jab, wave]}
          - &knee {name: knee, command: K, rank: 0, startup: 2, active: 1, recovery: 4, stop: 3, chains: [jab, sweep]}
          - &wave {name: wave, command: 236P, rank: 1, startup: 3, active: 2, recovery: 4, stop: 3, chains: [knee]}
          - &storm {name: storm, command: 2626K, rank: 2, cost: 45, startup: 5, active: 2, recovery: 3, stop: 6}
        phrases: [PKP, KP.K, P2K5, K236P5, P..., K...., "236P2626K5", P+K]
        pace: 3
        dummy: {in_reach: 0.6, blocks: 0.3}
  crossed_up:
    title: The dummy jumps over in the middle of slow and sloppy motions
    tags: [space, time]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        meter: 0
        moves:
          - {name: poke, command: P, rank: 0, startup: 1, active: 1, recovery: 1, stop: 4}
          - &rise {name: rise, command: 623P, rank: 1, startup: 1, active: 1, recovery: 2, stop: 2}
          - {name: dart, command: 236P, rank: 1, startup: 1, active: 1, recovery: 1, stop: 5}
          - {name: hook, command: 214P, rank: 1, startup: 2, active: 1, recovery: 1, stop: 2}
          - {name: lunge, command: 656K, rank: 1, startup: 1, active: 1, recovery: 1, stop: 2}
          - {name: heel, command: 4K, rank: 0, startup: 1, active: 1, recovery: 1, stop: 2}
          - {name: vault, command: 789K, rank: 1, startup: 1, active: 1, recovery: 1, stop: 2}
        phrases: [236P, 236+PP, 214P, 6236P, 2369.P, 21.4.P, 656K, 6+K4+K, 236.P, 789K, 5P]
        pace: 4
        dummy: {in_reach: 0.3, crosses: 0.08}
  mashing:
    title: Many presses wait at once, and some cannot be paid for
    tags: [order, decisions]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        meter: 100
        moves:
          - *sweep
          - *knee
          - *jab
          - {name: flare, command: 26P, rank: 2, cost: 25, startup: 2, active: 1, recovery: 1, stop: 2}
          - *rise
          - *wave
          - {name: spin, command: 24K, rank: 1, cost: 5, startup: 1, active: 1, recovery: 1, stop: 3}
        phrases: [P+K, KP, PK, 2+K3+P6+K, K236+P, 6236P+K, P24+K, 24+K26+P, "5...."]
        pace: 2
        dummy: {in_reach: 0.35, blocks: 0.5}
  trading_blows:
    title: Blows fall in freezes, on armour and on the tick of a hit
    tags: [order, time]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        meter: 60
        moves:
          - *jab
          - &ram {name: ram, command: K, rank: 1, armour: true, startup: 2, active: 3, recovery: 3, stop: 5}
          - {name: butt, command: 4P, rank: 0, armour: true, startup: 1, active: 3, recovery: 2, stop: 1}
          - *wave
        phrases: [P, K, PK, 236P5, 4P5]
        pace: 3
        dummy: {in_reach: 0.6, blocks: 0.2, strikes: 0.13}
  spent_meter:
    title: Supers are paid for, interrupted and partly refunded
    tags: [conservation]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        meter: 95
        moves:
          - {name: tap, command: P, rank: 0, startup: 1, active: 2, recovery: 1, stop: 1}
          - {name: surge, command: 6P, rank: 1, cost: 7, startup: 3, active: 3, recovery: 3, stop: 2}
          - {name: quake, command: 2K, rank: 2, cost: 21, startup: 4, active: 3, recovery: 4, stop: 2}
          - {name: tower, command: 8K, rank: 2, cost: 33, armour: true, startup: 6, active: 2, recovery: 2, stop: 2}
        phrases: [P., P., P.P, 6P5, 2K5, 6P2K5, 8K5]
        pace: 3
        dummy: {in_reach: 0.7, blocks: 0.2, strikes: 0.08}

logic:
  tier: atom
  wrong:
    naive: {lacks: time, breaks: moves_keep_time}
    ages_in_a_freeze:
      lacks: time
      breaks: cancels_only_when_allowed
      edits: [{old: "\t\t_freeze -= 1\n", new: "\t\t_freeze -= 1\n\t\t_age()\n"}]
    mirrors_on_entry:
      lacks: space
      breaks: reads_motions
      edits:
        - {old: '"stick": input.stick}', new: '"stick": input.stick, "facing": input.facing}'}
        - {old: "if facing > 0", new: "if entry.facing > 0"}
    reuses_a_motion:
      lacks: time
      breaks: moves_keep_time
      edits: [{old: "\tif move.motion:\n\t\t_entries = _after(_entries, pressed)\n", new: ""}]
    a_start_empties_the_buffer:
      lacks: order
      breaks: moves_keep_time
      edits: [{old: "_after(_buffer, pressed)", new: "[]"}]
    chains_for_ever:
      lacks: decisions
      breaks: cancels_only_when_allowed
      edits: [{old: "move.name not in _string", new: "move != _move"}]
    loses_blows_in_a_freeze:
      lacks: order
      breaks: blows_interrupt
      edits: [{old: "maxi(_blow, input.blow)", new: "input.blow"}]
    never_trades_hits:
      lacks: order
      breaks: connects_once
      edits: [{old: "\t\t_touch(input.touch)\n\t\t_take_blow()\n", new: "\t\t_take_blow()\n\t\t_touch(input.touch)\n"}]
    refunds_in_any_phase:
      lacks: conservation
      breaks: the_meter_adds_up
      edits: [{old: "if _move and _frame <= _move.startup:", new: "if _move:"}]
