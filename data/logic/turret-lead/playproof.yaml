title: Lead the target
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: controller.gd

signals:
  angle: {read: "/root/World:angle", label: the barrel's angle}
  targets: {read: "/root/World:targets", label: the targets}
  in_flight: {read: "/root/World:shots:size()", label: the number of shots in the air}
  fired: {read: "/root/World:tally:fired", label: the number of shots fired}
  friends_hit: {read: "/root/World:tally:friend", label: the number of shots that hit a friend}
  cover_hit: {read: "/root/World:tally:cover", label: the number of shots that hit cover}
  lost: {read: "/root/World:tally:lost", label: the number of shots lost}
  destroyed: {read: "/root/World:tally:destroyed", label: the number of targets destroyed}
  escaped: {read: "/root/World:tally:escaped", label: the number of targets that escaped}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Places the `turret`, and sets `turn_rate`, `shot_speed`, `gravity`, `reload_ticks` and `ammo`. Each of `targets` and `friends`
      has `at`, `velocity` and maybe `radius`; a target also has `ticks` to stay, and maybe `health` and the tick when it `arrives`.
      Each of `cover` has a centre `at` and a `size`.

scenarios:
  open_sky:
    title: Two slow targets, with a friend and some cover out of the way
    public: true
    tags: [engine]
    ticks: 330
    seeds: [1, 2]
    setup:
      stage:
        turret: [200, 320]
        turn_rate: 3
        shot_speed: 340
        gravity: 60
        reload_ticks: 20
        ammo: 5
        targets:
          - {at: [420, 120], velocity: [-40, 0], ticks: 220, radius: 12}
          - {at: [500, 220], velocity: [-20, -20], ticks: 320, radius: 12}
        friends: [{at: [100, 320], velocity: [-10, 0]}]
        cover: [{at: [560, 335], size: [60, 40]}]
  convoy:
    title: Friends cross the line of fire while the shots are on their way
    tags: [time, space]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        turret: [60, 180]
        turn_rate: 3
        shot_speed: 240
        gravity: 0
        reload_ticks: 14
        ammo: 5
        targets:
          - {at: [520, 150], velocity: [-12, 10], ticks: 340, health: 3}
          - {at: [470, 280], velocity: [0, -18], ticks: 390, health: 2}
        friends:
          - {at: [300, 60], velocity: [0, 70], radius: 20}
          - {at: [300, 5], velocity: [0, 70], radius: 20}
          - {at: [380, 340], velocity: [0, -75], radius: 18}
          - {at: [200, 290], velocity: [0, -45], radius: 14}
  behind_the_wall:
    title: Only the high arc reaches two targets, and only the low one a third
    tags: [space, engine]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        turret: [190, 320]
        turn_rate: 2
        shot_speed: 390
        gravity: 300
        reload_ticks: 20
        ammo: 4
        targets:
          - {at: [560, 320], velocity: [-18, 0], ticks: 300, health: 2, radius: 7}
          - {at: [440, 290], velocity: [22, 0], ticks: 340, radius: 7}
          - {at: [30, 310], velocity: [6, 0], ticks: 390, radius: 7}
        cover: [{at: [330, 270], size: [20, 180]}, {at: [60, 240], size: [130, 14]}]
  long_flight:
    title: Slow shots must overlap in the air, with none to spare
    tags: [conservation, time]
    ticks: 380
    seeds: [1, 2]
    setup:
      stage:
        turret: [50, 300]
        turn_rate: 2.5
        shot_speed: 170
        gravity: 0
        reload_ticks: 9
        ammo: 10
        targets:
          - {at: [430, 60], velocity: [-20, 15], ticks: 250, health: 4}
          - {at: [500, 300], velocity: [-25, -10], ticks: 290, health: 1}
          - {at: [250, 40], velocity: [45, 0], ticks: 330, health: 3}
          - {at: [380, 330], velocity: [0, -45], ticks: 220, health: 2, arrives: 150}
  rush:
    title: A slow barrel, and targets whose urgency is not in their order
    tags: [decisions, order]
    ticks: 470
    seeds: [1, 2]
    setup:
      stage:
        turret: [320, 190]
        turn_rate: 1.6
        shot_speed: 330
        gravity: 80
        reload_ticks: 24
        ammo: 8
        targets:
          - {at: [90, 260], velocity: [0, -14], ticks: 460, health: 4}
          - {at: [520, 60], velocity: [-50, 0], ticks: 115}
          - {at: [120, 40], velocity: [10, 20], ticks: 340, health: 2}
          - {at: [400, 30], velocity: [-70, 0], ticks: 140, arrives: 55}
  in_line:
    title: Nearer targets take the shots meant for those behind them
    tags: [order, conservation]
    ticks: 370
    seeds: [1, 2]
    setup:
      stage:
        turret: [50, 180]
        turn_rate: 3.5
        shot_speed: 220
        gravity: 0
        reload_ticks: 10
        ammo: 9
        targets:
          - {at: [520, 180], velocity: [-20, 0], ticks: 280, health: 2}
          - {at: [400, 180], velocity: [-10, 0], ticks: 320, health: 2, radius: 20}
          - {at: [480, 60], velocity: [0, 8], ticks: 360, health: 2}
          - {at: [330, 150], velocity: [0, 25], ticks: 290, radius: 22, arrives: 65}

logic:
  tier: atom
  wrong:
    naive: {lacks: time, breaks: none_escapes}
    no_lead:
      lacks: time
      breaks: none_escapes
      edits: [{old: "target.velocity * (wait + ticks) * TICK", new: "target.velocity * wait * TICK"}]
    friends_stand_still:
      lacks: time
      breaks: spares_friends
      edits: [{old: "_gap(from, to, friend, tick)", new: "_gap(from, to, friend, 0)"}]
    blind_to_cover:
      lacks: space
      breaks: clears_cover
      edits: [{old: "in _view.cover:", new: "in []:"}]
    low_arc_only:
      lacks: space
      breaks: none_escapes
      edits: [{old: "return aims", new: "return aims.slice(0, 1)"}]
    forgets_shots_in_the_air:
      lacks: conservation
      breaks: no_overkill
      edits: [{old: "= _view.shots", new: "= []"}]
    turns_at_once:
      lacks: engine
      breaks: never_misses
      edits: [{old: "_view.turn_rate * TICK * (wait + 1)", new: "PI"}]
    takes_targets_as_listed:
      lacks: decisions
      breaks: none_escapes
      edits: [{old: "a.ticks_left < b.ticks_left", new: "a.id < b.id"}]
