title: Skirmish initiative
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: battle.gd

signals:
  calls: {read: "/root/World:calls", label: the calls made this tick}
  health: {read: "/root/World:report:health", label: the fighters' health}
  gauge: {read: "/root/World:report:gauge", label: the fighters' gauges}
  events: {read: "/root/World:report:events", label: this tick's events}
  outcome: {read: "/root/World:report:outcome", label: the outcome}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Begins a battle of `fighters` every `bout` ticks. Each has a `side`, the kinds of `orders` that it is given at random, and
      any other field of the roster, as a value or a list to draw one from. `saves` is the chance, each tick, of a save or a restore.

scenarios:
  sparring:
    title: Two fighters and a slow caster trade blows
    public: true
    tags: [time]
    ticks: 80
    seeds: [1, 2]
    setup:
      stage:
        bout: 80
        fighters:
          - {side: west, health: 70, speed: [17, 19], gauge: [3, 8], orders: [strike, strike, guard]}
          - {side: east, speed: [13, 14], counters: true, orders: [strike]}
          - {side: east, speed: [7, 9], power: [7, 9], orders: [blast]}
  dead_heat:
    title: Frail fighters of equal speed strike each other down together
    tags: [order]
    ticks: 160
    seeds: [1, 2]
    setup:
      stage:
        bout: 10
        fighters:
          - &duellist {side: west, health: [6, 9, 12], speed: 50, gauge: [0, 0, 0, 10], power: [6, 7, 9],
                       counters: [true, false], orders: [strike, strike, strike, bash]}
          - {<<: *duellist, side: east}
          - {<<: *duellist, side: east}
          - *duellist
  shield_wall:
    title: Guards cover each other, and counters answer counters
    tags: [decisions, order]
    ticks: 180
    seeds: [1, 2]
    setup:
      stage:
        bout: 60
        fighters:
          - &soldier {side: east, health: [20, 35, 60], speed: [25, 25, 50], power: [5, 7, 10], counters: true,
                      orders: [strike, strike, strike, guard, guard, bash]}
          - {<<: *soldier, side: west}
          - *soldier
          - {<<: *soldier, side: west}
          - {<<: *soldier, side: west}
          - *soldier
          - *soldier
          - {<<: *soldier, side: west}
  broken_chants:
    title: Casters are worn down and bashed up to their last tick, while rallies reorder the turns
    tags: [time]
    ticks: 180
    seeds: [1, 2]
    setup:
      stage:
        bout: 60
        fighters:
          - &caster {side: west, health: [50, 70], speed: [40, 60, 90], power: [4, 5], poise: [6, 8, 12],
                     counters: [true, false], orders: [blast, blast, mend]}
          - &raider {side: east, health: [50, 70], speed: [30, 40, 60], power: [3, 4],
                     orders: [strike, strike, strike, bash, rally, rally]}
          - {<<: *raider, side: west}
          - {<<: *caster, side: east}
          - *raider
          - {<<: *raider, side: west}
  powder_kegs:
    title: The fallen burst and set each other off, and are raised to burst again
    tags: [order, conservation]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        bout: 20
        fighters:
          - &keg {side: west, health: [5, 8, 12], speed: [25, 50], power: [5, 8], burst: [3, 5, 8],
                  counters: [true, false], orders: [strike, strike, guard]}
          - {<<: *keg, side: east}
          - &medic {side: east, health: [14, 24, 34], speed: 50, power: [3, 5], burst: [0, 9], orders: [mend, mend, strike]}
          - *keg
          - {<<: *keg, side: east}
          - {<<: *medic, side: west}
  crossed_spells:
    title: Blasts and mends land in the same beat, on the whole, the dying and the fallen
    tags: [conservation]
    ticks: 180
    seeds: [1, 2]
    setup:
      stage:
        bout: 45
        fighters:
          - &mage {side: west, health: [9, 16, 24], speed: 50, power: [4, 6, 7], orders: [blast, blast, mend]}
          - &healer {side: east, health: [9, 16, 24], speed: 25, power: [2, 3, 5], orders: [mend, mend, mend, guard]}
          - {<<: *healer, side: west}
          - {<<: *mage, side: east}
          - *healer
          - {<<: *healer, side: west}
  second_thoughts:
    title: A full battle is saved and restored in the middle of chants, guards and spent counters
    tags: [persistence, engine]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        bout: 50
        saves: 0.3
        fighters:
          - *soldier
          - *caster
          - *raider
          - {<<: *soldier, side: west}
          - {<<: *caster, side: east}
          - *keg
          - *medic
          - {<<: *raider, side: west}

logic:
  tier: combo
  wrong:
    naive: {lacks: order, breaks: health_is_accounted_for}
    ties_go_one_by_one:
      lacks: order
      breaks: health_is_accounted_for
      edits: [{old: "\treturn actors\n", new: "\treturn actors.slice(0, 1)\n"}]
    counters_go_unanswered:
      lacks: order
      breaks: hits_find_their_marks
      edits: [{old: 'hit.kind in ["strike", "counter"]', new: 'hit.kind == "strike"'}]
    victory_before_the_bursts:
      lacks: order
      breaks: the_battle_is_told_in_order
      edits: [{old: "while not hits.is_empty():", new: "while not hits.is_empty() and not _verdict():"}]
    guards_pass_blows_on:
      lacks: decisions
      breaks: hits_find_their_marks
      edits: [{old: "\t\t\treturn guard\n", new: "\t\t\ttarget = guard\n"}]
    poise_is_per_wave:
      lacks: time
      breaks: chants_break_under_blows
      edits: [{old: "fighter.strain += harm", new: "fighter.strain = harm"}]
    last_tick_is_safe:
      lacks: time
      breaks: chants_break_under_blows
      edits: [{old: "if fighter.spell and (", new: "if fighter.spell and fighter.chant > 0 and ("}]
    two_turns_in_a_step:
      lacks: time
      breaks: turns_follow_the_gauges
      edits: [{old: " or fighter.id in acted", new: " or acted.count(fighter.id) > 1"}]
    mends_before_blows:
      lacks: conservation
      breaks: health_is_accounted_for
      edits: [{old: "fighter.health + mended - harm", new: "mini(fighter.health + mended, fighter.most) - harm"}]
    restoring_returns_counters:
      lacks: persistence
      breaks: hits_find_their_marks
      edits: [{old: "\t\tfor key: String in fighter:", new: "\t\tfighter.armed = fighter.counters\n\t\tfor key: String in fighter:"}]
