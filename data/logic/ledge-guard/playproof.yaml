title: The ledge guard
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: guard.gd

signals:
  observation: {read: "/root/World:observation", label: what the guard was told}
  x: {read: "/root/World:observation:x", label: the guard's position}
  speed: {read: "/root/World:observation:speed", label: the guard's speed}
  facing: {read: "/root/World:observation:facing", label: the way that the guard faces}
  mode: {read: "/root/World:mode", label: the guard's mode}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Builds the `solids` (a `box`; whether it is `present` at first; the ticks at which that `flips`), puts the guard at its
      `post` with a `stretch`, and flies the `intruder` through points of tick, x and y.

scenarios:
  open_yard:
    title: An intruder comes down into an open yard, and leaves
    public: true
    tags: [engine]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        post: [260, 260]
        stretch: [200, 330]
        solids: [{box: [40, 260, 600, 290]}]
        intruder: [[0, 440, 20], [20, 440, 20], [30, 440, 235], [250, 440, 235], [265, 440, 20]]
  cover:
    title: The intruder lurks under the floor and behind a wall, then shows over a low crate
    tags: [space]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        post: [280, 260]
        stretch: [200, 400]
        solids:
          - {box: [40, 260, 600, 272]}
          - {box: [370, 246, 394, 260]}
          - {box: [160, 150, 166, 260]}
          - {box: [230, 205, 320, 222]}
        intruder:
          - [0, 380, 310]
          - [110, 130, 310]
          - [130, 130, 235]
          - [270, 130, 235]
          - [280, 130, 330]
          - [300, 440, 330]
          - [301, 440, 225]
          - [480, 440, 225]
          - [481, 440, 330]
  broken_walkway:
    title: A walkway of several pieces, with a narrow gap and a stretch that overhangs its end
    tags: [space, engine, decisions]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        post: [250, 200]
        stretch: [130, 310]
        solids:
          - {box: [190, 200, 270, 220]}
          - {box: [270, 200, 290, 212]}
          - {box: [290, 200, 350, 220]}
          - {box: [340, 200, 410, 216]}
          - {box: [420, 200, 560, 220]}
          - {box: [0, 330, 640, 360]}
        intruder: [[0, 390, 170], [20, 390, 170], [100, 520, 170], [150, 520, 170], [151, 520, 320]]
  doubling_back:
    title: The intruder is glimpsed twice, slips away unseen, and shows again during the walk home
    tags: [persistence, time, order]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        post: [160, 260]
        stretch: [100, 230]
        solids: [{box: [20, 260, 620, 280]}]
        intruder:
          - [0, 300, 235]
          - [12, 300, 235]
          - [13, 300, 330]
          - [20, 60, 330]
          - [54, 60, 330]
          - [55, 410, 235]
          - [68, 410, 235]
          - [69, 410, 330]
          - [80, 60, 330]
          - [209, 60, 330]
          - [210, 230, 235]
          - [235, 230, 235]
          - [236, 230, 330]
          - [245, 600, 330]
  drawbridge:
    title: The bridge is drawn up behind a chasing guard, and let down later
    tags: [order, decisions]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        post: [170, 240]
        stretch: [100, 220]
        solids:
          - {box: [60, 240, 240, 270]}
          - {box: [240, 240, 290, 250], flips: [60, 470]}
          - {box: [290, 240, 370, 270]}
          - {box: [370, 240, 600, 270]}
        intruder: [[0, 280, 215], [110, 500, 215], [170, 500, 215], [171, 500, 330]]
  deliveries:
    title: Crates cut the patrol short and hide the intruder, who also trails the guard
    tags: [decisions, space]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        post: [240, 260]
        stretch: [170, 460]
        solids:
          - {box: [40, 260, 600, 280]}
          - {box: [370, 205, 400, 260], present: false, flips: [15, 330]}
        intruder: [[0, 180, 235], [50, 240, 235], [51, 240, 330], [60, 470, 330], [61, 470, 240], [520, 470, 240], [521, 470, 330]]

logic:
  tier: combo
  wrong:
    naive: {lacks: space, breaks: chases_only_what_it_sees}
    eyes_in_its_back:
      lacks: space
      breaks: chases_only_what_it_sees
      edits: [{old: "(intruder.x - eye.x) * observation.facing < 0.0", new: "false"}]
    looks_from_its_feet:
      lacks: space
      breaks: chases_what_it_sees
      edits: [{old: "Vector3(eye.x, eye.y, 0)", new: "Vector3(eye.x, eye.y + 22.0, 0)"}]
    steps_over_gaps:
      lacks: space
      breaks: keeps_its_footing
      edits: [{old: "box[0] <= reach.y and box[2] >= reach.x", new: "box[0] <= reach.y + 12 and box[2] >= reach.x - 12"}]
    brakes_too_late:
      lacks: engine
      breaks: keeps_its_footing
      edits: [{old: "sqrt(tuning.acceleration * ", new: "sqrt(100.0 * tuning.acceleration * "}]
    tracks_the_unseen:
      lacks: persistence
      breaks: runs_to_the_last_sighting
      edits: [{old: "goal = _last_seen", new: "goal = observation.intruder[0]"}]
    times_from_the_first_sighting:
      lacks: time
      breaks: gives_up_on_time
      edits: [{old: "_mode = \"chase\"\n\t\t_unseen = 0", new: "_unseen = _unseen if _mode == \"chase\" else 0\n\t\t_mode = \"chase\""}]
    blind_on_the_way_home:
      lacks: order
      breaks: chases_what_it_sees
      edits: [{old: "if _sees(observation):", new: "if _mode != \"return\" and _sees(observation):"}]
    patrols_where_it_is_cut_off:
      lacks: order
      breaks: returns_to_its_post
      edits:
        - old: "absf(x - observation.post)"
          new: "absf(x - clampf(observation.post, _reach(observation).x + 4, _reach(observation).y - 4))"
    walks_into_crates:
      lacks: decisions
      breaks: patrols_its_stretch
      edits: [{old: "box[1] < y - 1.0 and box[3] > y - 32.0", new: "false"}]
