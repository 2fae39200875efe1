title: The chasers' pack
engine: godot
licence: MIT
private: false
entry: drill/drill.tscn
requirements: BRIEF.md
isolated: rules/pack_mind.gd

signals:
  calls: {read: "/root/Drill:calls", label: the calls made this tick}
  goals: {read: "/root/Drill:goals", label: the chasers' goals}
  heard: {read: "/root/Drill:heard", label: the signals emitted this tick}
  moods: {read: "/root/Drill/Main:pack:mind:moods", label: the chasers' moods}

hooks:
  stage:
    call: /root/Drill:stage
    doc: >-
      Starts play at [0, 0] in a flat yard with a chaser at each of `homes`, which are [x, z] in metres.
      `cues` is a list of [ticks since the previous cue, verb, arguments...], and each of `habits` is one that repeats.
      Any number may be a pair [low, high], drawn anew at each use. The verbs are `go x z`, `shove id x z` (puts a chaser that far
      from its home), `load` (takes or drops a cell), `touch id`, `parry id`, `destroy id`, `blast x z`, `die` and `new_level`.

scenarios:
  two_sleepers:
    title: I wake a chaser, which calls another and bites me, and I run away
    public: true
    tags: [time]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        homes: [[0, -7], [[-2, 2], -11]]
        cues: [[[4, 9], go, 0, -3], [[65, 75], go, 0, 12]]
  word_spreads:
    title: A howl runs down a line of sleepers, is cut off on its last tick, and blasts start it again
    tags: [space, time]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        homes: [[-3, -9], [-15, -9], [9, -9], [-9, -9], [3, -9], [15, -9], [15, [-4, -3]], [-15, 0]]
        cues:
          - [[3, 8], go, -18, -13]
          - [1, go, 0, 14]
          - [10, shove, 1, -2, 4]
          - [49, parry, 4]
          - [0, shove, 3, 8, 0]
          - [[8, 12], parry, 4]
          - [[3, 8], blast, -6, 0]
          - [0, blast, 15, -18]
          - [10, shove, 0, 0, 8]
          - [1, shove, 0, 3, 0]
          - [3, shove, 7, 0, 8]
          - [26, parry, 6]
          - [0, destroy, 2]
          - [[20, 30], shove, 3, 0, 0]
          - [0, blast, -9, -3]
  pecking_order:
    title: Six chasers queue for two places, and for three while I hold a cell
    tags: [decisions, conservation]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        homes: &ring [[4, 3], [-5, 0], [0, 5], [3, -4], [[-7, -6], [-4, 4]], [[-3, 3], -7]]
        habits: [[[10, 16], go, [-3, 3], [-3, 3]], [[14, 30], load], [[6, 14], touch, [0, 5]]]
  grudges:
    title: Parried chasers finish their rest, and then push the others out of the hunt
    tags: [decisions, time]
    ticks: 320
    seeds: [1, 2]
    setup:
      stage:
        homes: *ring
        cues:
          - [[8, 12], touch, 0]
          - [[20, 30], parry, 0]
          - [[3, 6], parry, 3]
          - [0, parry, 2]
          - [[10, 20], parry, 0]
          - [[25, 35], parry, 1]
          - [0, touch, 1]
        habits: [[[5, 8], go, [-4, 4], [-4, 4]], [[30, 50], load]]
  short_leash:
    title: Chasers are dragged to the end of their leash and home again, and rally to each other's howls
    tags: [space, order]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        homes: *ring
        habits:
          - [[12, 25], go, [-12, 12], [-12, 12]]
          - [[5, 10], shove, [0, 5], [7, 8], 0]
          - [[3, 8], shove, [0, 5], 0, 0]
          - [[4, 9], shove, [0, 5], [-3, 3], [-3, 3]]
          - [[25, 45], blast, [-12, 12], [-12, 12]]
          - [[70, 110], parry, [0, 5]]
  long_memories:
    title: I die amid reports and howls, meet an old grudge, and start a new level
    tags: [persistence, order]
    ticks: 330
    seeds: [1, 2]
    setup:
      stage:
        homes: [[7, 0], [-9, 0], [-9, 4], [[-12, -11], -3], [0, -14]]
        cues:
          - [[3, 6], parry, 0]
          - [[3, 6], go, -5, 1]
          - [[6, 12], parry, 1]
          - [0, destroy, 2]
          - [0, blast, 0, -12]
          - [0, die]
          - [[55, 60], parry, 2]
          - [[135, 140], go, -5, 0]
          - [[25, 30], parry, 3]
          - [0, destroy, 3]
          - [[20, 25], blast, 0, -12]
          - [0, destroy, 1]
          - [0, new_level]
          - [[10, 15], go, -5, 0]

logic:
  tier: repo
  base: ../../games/beacon-relay
  wrong:
    naive: {lacks: time, breaks: howls_spread}
    howls_are_never_cut_off:
      lacks: time
      breaks: howls_spread
      edits: [{old: "if mood in [STUNNED, RETURNING, GONE]:", new: "if mood == GONE:"}]
    howl_follows_the_howler:
      lacks: space
      breaks: moods_follow_events
      edits: [{old: "howls.append(member.howl_spot)", new: "howls.append(member.spot)"}]
    nobody_rallies:
      lacks: space
      breaks: moods_follow_events
      edits: [{old: "RETURNING and called and", new: "RETURNING and false and"}]
    stun_ends_the_rest:
      lacks: time
      breaks: moods_follow_events
      edits: [{old: "member.mood in [RESTING, RETURNING]", new: "member.mood == RETURNING"}]
    nearest_goes_first:
      lacks: decisions
      breaks: hunters_take_turns
      edits: [{old: "member.since, _gap", new: "0, _gap"}]
    grudges_wait_their_turn:
      lacks: decisions
      breaks: hunters_take_turns
      edits: [{old: "elif member.grudge and not meek.is_empty():", new: "elif false:"}]
    keeps_the_third_hunter:
      lacks: conservation
      breaks: hunters_take_turns
      edits: [{old: ".size() > places:", new: ".size() > LADEN_HUNTERS:"}]
    death_settles_grudges:
      lacks: persistence
      breaks: moods_follow_events
      edits: [{old: "\t\tmember.resumes = RETURNING\n", new: "\t\tmember.resumes = RETURNING\n\t\tmember.grudge = false\n"}]
    calling_off_is_never_announced:
      lacks: order
      breaks: the_game_is_told
      edits: [{old: "\t\t\t_become(member, RETURNING)\n", new: "\t\t\t_become(member, RETURNING)\n\t\t\tmember.announced = RETURNING\n"}]
