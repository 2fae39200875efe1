title: Park the cart
engine: godot
licence: MIT
requirements: BRIEF.md
isolated: controller.gd

signals:
  x: {read: "/root/World/Cart:position:x", label: the cart's position}
  speed: {read: "/root/World:speed", label: the cart's speed}
  mark: {read: "/root/World/Mark:position:x", label: the mark's position}

hooks:
  stage: {call: "/root/World:stage", doc: "Puts the mark about `distance` pixels from the cart, and sets the `thrust`."}

scenarios:
  near:
    title: The mark is a little way to the right
    public: true
    tags: [engine]
    ticks: 150
    seeds: [1, 2]
    setup: {stage: {distance: 100, thrust: 600}}
  behind:
    title: The mark is to the left
    tags: [space]
    ticks: 150
    seeds: [1, 2]
    setup: {stage: {distance: -100, thrust: 600}}
  weak_brakes:
    title: The mark is far off, and the motor is weak
    tags: [time]
    ticks: 300
    seeds: [1, 2]
    setup: {stage: {distance: 250, thrust: 150}}

logic:
  tier: atom
  wrong:
    naive: {lacks: engine, breaks: never_passes_the_mark}
    only_rightwards:
      lacks: space
      breaks: parks_in_time
      edits: [{old: "signf(gap) * ", new: ""}]
    assumes_strong_brakes:
      lacks: time
      breaks: never_passes_the_mark
      edits: [{old: "sqrt(thrust * ", new: "sqrt(600.0 * "}]
