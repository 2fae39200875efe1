title: Climb steps, not walls
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: controller.gd

signals:
  position: {read: "/root/World:body:position", label: the character's position}
  moved: {read: "/root/World:moved", label: the movement in this tick}
  wish: {read: "/root/World:wish", label: the wished velocity}
  drop: {read: "/root/World:drop", label: the room under the character (up to 0.25)}
  age: {read: "/root/World:age", label: the ticks played on this course}
  kind: {read: "/root/World:course:kind", label: the kind of course}
  start: {read: "/root/World:course:start", label: where the course began}
  across: {read: "/root/World:course:across", label: the direction along the obstacles}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Lays out `courses`, each with `ticks`, `step_height`, `speed`, `blocks` and a `kind` that names it for the judge (`walkable`,
      `barred`, `ledges` or `gap`). Optional are the approach's `angle`, the `start` height, a `pause` in the wish as `[from, to]`
      ticks, and `turned: false`. A block begins `at` metres ahead, and may have a `top`, `bottom`, `length` and `slope` in degrees.

scenarios:
  kerb_and_wall:
    title: A low step and a tall wall, both met head on
    public: true
    tags: [engine]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        courses:
          - {kind: walkable, ticks: 60, step_height: 0.3, speed: 3, turned: false, blocks: [{at: 1.5, top: 0.2}]}
          - {kind: barred, ticks: 60, step_height: 0.3, speed: 3, turned: false, blocks: [{at: 1.5, top: 1.0}]}
  stairs:
    title: Stairs up and down, fast, slow and aslant, with a stop halfway
    tags: [space, engine, conservation]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        courses:
          - kind: walkable
            ticks: 50
            step_height: 0.45
            speed: 6
            angle: 35
            blocks:
              - {at: 1.0, top: 0.43, length: 2.2}
              - {at: 1.3, top: 0.86, length: 1.6}
              - {at: 1.6, top: 1.29, length: 1.0}
          - kind: walkable
            ticks: 110
            step_height: 0.2
            speed: 0.6
            pause: [45, 60]
            blocks: [{at: 0.55, top: 0.18}, {at: 0.8, top: 0.36}]
          - kind: walkable
            ticks: 100
            step_height: 0.3
            speed: 3.5
            angle: -60
            blocks: [{at: 0.8, top: 0.28, length: 1.2}, {at: 1.1, top: 0.4, length: 0.5}]
  walls:
    title: Faces only a little too tall, met aslant
    tags: [space, engine, conservation]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        courses:
          - {kind: barred, ticks: 70, step_height: 0.2, speed: 4, angle: 30, blocks: [{at: 1.0, top: 0.26}]}
          - {kind: barred, ticks: 60, step_height: 0.45, speed: 6, angle: -60, blocks: [{at: 1.0, top: 0.52}]}
          - {kind: barred, ticks: 70, step_height: 0.3, speed: 2, angle: 45, pause: [45, 55], blocks: [{at: 0.8, top: 2.5}]}
  slopes:
    title: A gentle slope is walked up, and steep ones are not
    tags: [space, decisions]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        courses:
          - kind: walkable
            ticks: 90
            step_height: 0.3
            speed: 4
            angle: 20
            blocks: [{at: 0.8, slope: 32, length: 8}]
          - {kind: barred, ticks: 70, step_height: 0.4, speed: 4, angle: 35, blocks: [{at: 1.0, slope: 58, length: 4}]}
          - {kind: barred, ticks: 80, step_height: 0.3, speed: 1, blocks: [{at: 0.6, slope: 70, length: 4}]}
  ceilings:
    title: One low ceiling leaves room for the step, and another does not
    tags: [space, order]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        courses:
          - kind: walkable
            ticks: 70
            step_height: 0.45
            speed: 3
            angle: 25
            blocks: [{at: 0.8, bottom: 1.9, top: 2.4}, {at: 1.6, top: 0.15}]
          - kind: walkable
            ticks: 60
            step_height: 0.4
            speed: 3
            blocks: [{at: 1.0, bottom: 1.75, top: 2.4}]
          - kind: barred
            ticks: 70
            step_height: 0.4
            speed: 3
            angle: -40
            blocks: [{at: 0.7, bottom: 1.8, top: 2.4}, {at: 1.4, top: 0.36}]
  ledges:
    title: Two drops in a row, a shallow one, and a gap whose far side is within a step
    tags: [time, persistence, decisions]
    ticks: 240
    seeds: [1, 2]
    setup:
      stage:
        courses:
          - kind: ledges
            ticks: 120
            step_height: 0.3
            speed: 3
            angle: 20
            start: 2.4
            blocks: [{at: -1, top: 2.4, length: 1.5}, {at: -1, top: 1.2, length: 3.6}]
          - {kind: ledges, ticks: 50, step_height: 0.2, speed: 2, start: 0.28, blocks: [{at: -1, top: 0.28, length: 1.4}]}
          - kind: gap
            ticks: 70
            step_height: 0.45
            speed: 4
            start: 1.5
            blocks: [{at: -1, top: 1.5, length: 1.6}, {at: 1.95, top: 1.5}]

logic:
  tier: atom
  wrong:
    naive: {lacks: space, breaks: climbs_no_walls}
    assumes_one_step_height:
      lacks: space
      breaks: climbs_no_walls
      edits: [{old: "observation.step_height + 0.01", new: "0.31"}]
    stands_on_any_slope:
      lacks: decisions
      breaks: climbs_no_walls
      edits: [{old: "FLOOR_NORMAL := 0.7", new: "FLOOR_NORMAL := 0.1"}]
    sticks_to_walls:
      lacks: engine
      breaks: slides_along_walls
      edits: [{old: "for attempt in 2:", new: "for attempt in 0:"}]
    slides_the_whole_stride_again:
      lacks: conservation
      breaks: never_gains_speed
      edits: [{old: "way.remainder.slide(wall)", new: "stride.slide(wall)"}]
    needs_full_headroom:
      lacks: space
      breaks: keeps_pace
      edits: [{old: "and gain > 0.001", new: "and gain > 0.001 and not raised.hit"}]
    floats_down_stairs:
      lacks: engine
      breaks: keeps_its_footing
      edits: [{old: "(step if _grounded", new: "(0.02 if _grounded"}]
    steps_in_mid_air:
      lacks: decisions
      breaks: falls_freely
      edits: [{old: "if _grounded and way.blocked:", new: "if way.blocked:"}]
    keeps_its_falling_speed:
      lacks: persistence
      breaks: falls_freely
      edits: [{old: "0.0 if _grounded else", new: "_fall if _grounded else"}]
