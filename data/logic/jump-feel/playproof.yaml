title: Jump feel
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: jumper.gd

signals:
  observation: {read: "/root/World:observation", label: what the jumper was told}
  speed: {read: "/root/World:speed", label: the body's upward speed}
  position: {read: "/root/World:body:position", label: the body's position}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Draws a tuning, builds the `slabs` (a `box` of x, y, width and height; `thin`; an upward `travel`), puts the body at
      `start`, and plays the `steps` that `pilot.gd` describes.

scenarios:
  meadow:
    title: Long, short and double jumps on level ground
    public: true
    tags: [engine]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        start: [120, 300]
        slabs: [{box: [0, 320, 640, 40]}]
        steps:
          - {cue: floor, wait: [4, 9], hold: 26, run: 60}
          - {wait: 28}
          - {cue: floor, wait: [4, 9], hold: [7, 11]}
          - {cue: falling, wait: 2, hold: [7, 11]}
  ledges:
    title: Presses on the last tick of coyote time, on the tick after it, and twice within it
    tags: [time, conservation]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        start: [100, 130]
        slabs: [{box: [0, 140, 120, 20]}, {box: [0, 320, 900, 40]}]
        steps:
          - {cue: floor, run: 120}
          - {cue: air, wait: -1, plus: coyote, hold: [6, 12]}
          - {cue: falling, wait: 3, hold: [3, 9]}
          - {cue: floor, wait: 3, put: [100, 130], run: 0}
          - {cue: floor, run: 120}
          - {cue: air, plus: coyote, hold: [6, 12]}
          - {cue: falling, wait: 3, hold: 4}
          - {cue: floor, wait: 3, put: [100, 130], run: 0}
          - {cue: floor, run: 120}
          - {cue: air, hold: 1}
          - {wait: 1, hold: [6, 12]}
          - {cue: floor, wait: 3, put: [100, 130], run: 0}
  early_presses:
    title: Presses on the first tick that is kept, on the tick before it, and on landing
    tags: [time, order, persistence]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        start: [320, 300]
        slabs: [{box: [0, 320, 640, 40]}]
        steps:
          - {cue: floor, wait: [3, 6], hold: 14}
          - {cue: falling, hold: 5}
          - {cue: landing, hold: 1}
          - {cue: floor}
          - {wait: 7, hold: 16}
          - {cue: landing, early: 1, hold: 20}
          - {cue: floor, wait: 22, hold: 12}
          - {cue: falling, hold: 5}
          - {cue: landing, early: 3, hold: 1}
          - {wait: 4, hold: 25, buttons: [1]}
          - {cue: floor}
          - {wait: 5}
          - {cue: floor, hold: 2}
          - {wait: 5}
  crawlway:
    title: A ceiling so low that a jump lands while its press is fresh
    tags: [space, conservation]
    ticks: 500
    seeds: [1, 2]
    setup:
      stage:
        start: [60, 315]
        slabs: [{box: [0, 320, 900, 40]}, {box: [0, 269, 230, 20]}, {box: [230, 235, 600, 20]}]
        steps:
          - {cue: floor, wait: [2, 5], hold: [15, 20], run: 60}
          - {wait: 24}
          - {cue: floor, wait: 1, hold: 2, buttons: [0, 1]}
          - {cue: falling, hold: 3, buttons: [1]}
          - {wait: 4, hold: 2}
          - {wait: 20}
  lifts:
    title: Jumping from a moving platform, and running off it while it rises
    tags: [engine, persistence]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        start: [200, 240]
        slabs:
          - {box: [100, 250, 120, 12], travel: 70}
          - {box: [220, 330, 700, 12], travel: 40}
        steps:
          - {cue: floor, wait: 2, run: 150}
          - {cue: air, wait: 2, hold: [8, 14], run: 60}
          - {cue: floor, wait: [20, 45], hold: [4, 12], run: 0}
          - {cue: falling}
          - {cue: floor, wait: [5, 30], put: [222, 165]}
          - {cue: floor, run: 150}
          - {cue: air, wait: 1, hold: [4, 12], run: 60}
          - {cue: floor, wait: [5, 30], put: [222, 165], run: 0}
          - {cue: floor, run: 150}
          - {cue: air, wait: 12, run: 0}
          - {cue: floor, wait: 4, put: [210, 165]}
  scaffold:
    title: Both buttons are mashed under a stack of thin platforms
    tags: [space, order, decisions]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        start: [320, 310]
        slabs:
          - {box: [0, 320, 640, 40]}
          - {box: [240, 285, 160, 8], thin: true}
          - {box: [240, 245, 160, 8], thin: true}
          - {box: [240, 200, 160, 8], thin: true}
          - {box: [0, 80, 640, 20]}
        steps:
          - {cue: floor, wait: [1, 4], hold: [10, 16]}
          - {wait: [1, 3], hold: [12, 20], buttons: [1]}
          - {wait: [12, 18], hold: [1, 6]}
          - {wait: [4, 20], hold: [1, 12], buttons: [0, 1]}
          - {wait: [4, 20], hold: [1, 12], buttons: [1]}
          - {wait: [10, 20], hold: [1, 3]}
          - {cue: falling}
          - {cue: floor, wait: 3, put: [320, 315]}

logic:
  tier: atom
  wrong:
    naive: {lacks: space, breaks: gravity}
    short_coyote_time:
      lacks: time
      breaks: coyote_time
      edits: [{old: "_tick + tuning.coyote", new: "_tick + tuning.coyote - 1"}]
    coyote_time_outlives_the_jump:
      lacks: conservation
      breaks: one_air_jump
      edits: [{old: "\t_coyote_until = -1\n", new: ""}]
    long_buffer:
      lacks: time
      breaks: buffered_jump
      edits: [{old: "_tick + tuning.buffer", new: "_tick + tuning.buffer + 1"}]
    press_outlives_its_jump:
      lacks: conservation
      breaks: one_jump_a_press
      edits: [{old: "\t_kept_until = -1\n", new: ""}]
    ceiling_restores_the_air_jump:
      lacks: conservation
      breaks: one_air_jump
      edits: [{old: "_speed = minf(_speed, 0.0)", new: "_speed = minf(_speed, 0.0)\n\t\t_air_jump = true"}]
    clings_to_ceilings:
      lacks: space
      breaks: ceiling_ends_the_rise
      edits: [{old: "if observation.on_ceiling:", new: "if false:"}]
    forgets_the_lift:
      lacks: persistence
      breaks: coyote_time
      edits: [{old: "tuning.jump_speed + _lift", new: "tuning.jump_speed + lift"}]
    cuts_at_once:
      lacks: order
      breaks: variable_height
      edits: [{old: "_tick + tuning.min_rise", new: "_tick"}]
    merges_the_buttons:
      lacks: order
      breaks: one_air_jump
      edits:
        - old: "(down[0] and not _buttons[0]) or (down[1] and not _buttons[1])"
          new: "down.has(true) and not _buttons.has(true)"
