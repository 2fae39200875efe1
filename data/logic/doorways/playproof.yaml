title: Through the doorways
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: controller.gd

signals:
  position: {read: "/root/World:body:position", label: the body's position}
  goal: {read: "/root/World:goal", label: the goal}
  ticks_left: {read: "/root/World:ticks_left", label: the time left}
  wall_gap: {read: "/root/World:wall_gap", label: the gap to the nearest wall}
  door_gap: {read: "/root/World:door_gap", label: the gap to the nearest shut door}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets `radius`, `speed`, `allowance`, `start`, `goal` and `walls`. A wall is `[x1, y1, x2, y2]` followed by its doorways in
      order. A doorway lies `at` pixels along the wall and is `spare` pixels wider than the body. It may start `shut`, open about
      tick `opens_at`, and begin to count down, once, when the body's centre comes within `trip` pixels.

scenarios:
  three_rooms:
    title: Two wide doors stand open, and one stays shut
    public: true
    tags: [engine]
    ticks: 280
    seeds: [1, 2]
    setup:
      stage:
        radius: 10
        speed: 180
        allowance: 260
        start: [70, 180]
        goal: [570, 180]
        walls:
          - [220, 8, 220, 352, {at: 90, spare: 50}]
          - [420, 8, 420, 352, {at: 100, spare: 40, shut: true}, {at: 250, spare: 50}]
  tight_fit:
    title: The nearest doors are too narrow for a big body, and the others barely fit
    tags: [space]
    ticks: 340
    seeds: [1, 2]
    setup:
      stage:
        radius: 21
        speed: 180
        allowance: 320
        start: [70, 180]
        goal: [570, 180]
        walls:
          - [190, 8, 240, 352, {at: 60, spare: 6.5}, {at: 175, spare: -2}]
          - [450, 8, 390, 352, {at: 165, spare: -1}, {at: 285, spare: 6.5}]
  dead_end:
    title: The door that faces the goal leads into a pocket with a slanting end
    tags: [space, decisions]
    ticks: 310
    seeds: [1, 2]
    setup:
      stage:
        radius: 13
        speed: 200
        allowance: 290
        start: [250, 180]
        goal: [540, 180]
        walls:
          - [150, 100, 430, 100]
          - [150, 260, 480, 260]
          - [430, 100, 480, 260]
          - [150, 100, 150, 260, {at: 80, spare: 8}]
          - [340, 100, 340, 260, {at: 80, spare: 40}]
          - [300, 8, 300, 100, {at: 46, spare: -3}]
          - [380, 260, 400, 352, {at: 47, spare: 7}]
  slammed:
    title: A door shuts just as the body would reach it
    tags: [time, decisions]
    ticks: 400
    seeds: [1, 2]
    setup:
      stage:
        radius: 15
        speed: 160
        allowance: 370
        start: [70, 90]
        goal: [570, 90]
        walls:
          - [320, 8, 320, 352, {at: 82, spare: 30, trip: 82}, {at: 280, spare: 8}]
  caught_inside:
    title: The room is sealed at first, and the door that opens starts to shut with the body in it
    tags: [time, order]
    ticks: 510
    seeds: [1, 2]
    setup:
      stage:
        radius: 18
        speed: 150
        allowance: 490
        start: [100, 180]
        goal: [520, 200]
        walls:
          - [200, 8, 200, 352, {at: 60, spare: 10, shut: true, opens_at: 170}, {at: 172, spare: 10, trip: 12, shut: true, opens_at: 30}]
          - [400, 8, 400, 352, {at: 150, spare: 12}]
  short_cut:
    title: A door opens behind the body, and only that way is short enough
    tags: [decisions]
    ticks: 280
    seeds: [1, 2]
    setup:
      stage:
        radius: 8
        speed: 130
        allowance: 260
        start: [70, 120]
        goal: [70, 250]
        walls:
          - [8, 180, 632, 180, {at: 70, spare: 7, shut: true, opens_at: 70}, {at: 560, spare: 30}]

logic:
  tier: atom
  wrong:
    naive: {lacks: space, breaks: clear_of_walls}
    assumes_a_small_body:
      lacks: space
      breaks: clear_of_walls
      edits: [{old: "observation.radius + 4.0", new: "11.0 + 4.0"}]
    shuns_snug_doors:
      lacks: space
      breaks: arrives_in_time
      edits: [{old: "MARGIN := 1.5", new: "MARGIN := 5.0"}]
    ignores_the_warning:
      lacks: time
      breaks: clear_of_doors
      edits: [{old: " or door.shuts_in > 0", new: ""}]
    freezes_in_the_doorway:
      lacks: order
      breaks: clear_of_doors
      edits: [{old: "out * observation.speed", new: "out * 0.0"}]
    plans_once:
      lacks: decisions
      breaks: clear_of_doors
      edits: [{old: "if blocked != _blocked:", new: "if _blocked.is_empty():"}, {old: "_blocked = []", new: "pass"}]
    misses_short_cuts:
      lacks: decisions
      breaks: arrives_in_time
      edits: [{old: "if blocked != _blocked:", new: "if blocked.size() > _blocked.size() or (blocked != _blocked and not _path):"}]
