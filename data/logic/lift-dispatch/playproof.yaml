title: Lift dispatch
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: dispatcher.gd

signals:
  cars: {read: "/root/World:cars", label: the cars and their riders' floors}
  floors: {read: "/root/World:building:floors", label: the floors' heights}
  capacity: {read: "/root/World:building:capacity", label: a car's capacity}
  power: {read: "/root/World:power", label: whether the power is on}
  longest_wait: {read: "/root/World:longest_wait", label: the longest wait of anyone on a landing}
  longest_ride: {read: "/root/World:longest_ride", label: the longest ride of anyone in a car}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Builds `floors` floors, with `cars` of a `capacity` at the floors listed. Each of the `people` comes about tick `at`
      and goes `from` a floor `to` another; they may be `slow`, use an `arm`, or be `count` people, one `every` so many
      ticks. The power fails about each tick in `cuts`. All these ticks count only time with power.

# A lost call shows only when its 600 ticks are up, so each case outlasts the calls that it is about by that much.
scenarios:
  quiet_morning:
    title: Three people, one after another
    public: true
    tags: [engine]
    ticks: 850
    seeds: [1, 2]
    setup:
      stage:
        floors: 5
        capacity: 4
        cars: [0]
        people: [{at: 5, from: 1, to: 3}, {at: 110, from: 4, to: 0}, {at: 230, from: 0, to: 2}]
  crossing_paths:
    title: Calls both ways from one floor, and calls just ahead of the moving car
    tags: [decisions, engine]
    ticks: 850
    seeds: [1, 2]
    setup:
      stage:
        floors: 6
        capacity: 5
        cars: [0]
        people:
          - {at: 0, from: 0, to: 5}
          - {at: 10, from: 3, to: 1}
          - {at: 12, from: 3, to: 5}
          - {at: 14, from: 3, to: 4}
          - {at: 56, from: 2, to: 0}
          - {at: 200, from: 4, to: 2}
  held_doors:
    title: Slow people, and arms in closing doors
    tags: [order]
    ticks: 750
    seeds: [1, 2]
    setup:
      stage:
        floors: 4
        capacity: 4
        cars: [1]
        people:
          - {at: 0, from: 1, to: 3, arm: true}
          - {at: 4, from: 1, to: 2, slow: true}
          - {at: 60, from: 3, to: 0, slow: true, arm: true}
  crowd:
    title: More people than both cars hold
    tags: [conservation]
    ticks: 800
    seeds: [1, 2]
    setup:
      stage:
        floors: 4
        capacity: 2
        cars: [0, 3]
        people:
          - {at: 0, from: 1, to: 2, count: 5, every: 2}
          - {at: 20, from: 2, to: 0, count: 2, every: 5}
  busy_lobby:
    title: Unending traffic between the lowest floors, and one call from the top
    tags: [time, decisions]
    ticks: 850
    seeds: [1, 2]
    setup:
      stage:
        floors: 6
        capacity: 6
        cars: [0]
        people:
          - {at: 0, from: 0, to: 1, count: 10, every: 85}
          - {at: 10, from: 1, to: 0, count: 10, every: 85}
          - {at: 70, from: 5, to: 0}
  blackouts:
    title: The power fails with someone in a doorway, between floors, and with calls waiting
    tags: [persistence]
    ticks: 1000
    seeds: [1, 2]
    setup:
      stage:
        floors: 6
        capacity: 3
        cars: [0, 5]
        cuts: [16, 65, 130]
        people:
          - {at: 0, from: 0, to: 4, slow: true}
          - {at: 0, from: 5, to: 1}
          - {at: 2, from: 2, to: 5}
          - {at: 30, from: 3, to: 0}
          - {at: 50, from: 0, to: 2}

logic:
  tier: combo
  wrong:
    naive: {lacks: conservation, breaks: never_overloaded}
    leaves_while_closing:
      lacks: order
      breaks: doors_open_only_at_rest
      edits: [{old: "car.door == 0.0", new: "car.door < 0.3"}]
    closes_on_arms:
      lacks: order
      breaks: doors_reopen
      edits: [{old: "car.blocked or boarding", new: "(car.blocked and car.door == 1.0) or boarding"}]
    invites_everyone:
      lacks: conservation
      breaks: never_overloaded
      edits: [{old: "plan.way if boarding else 0", new: "plan.way"}]
    forgets_those_left_behind:
      lacks: conservation
      breaks: nobody_starves
      edits: [{old: "_waiting.get(key, 0) + change", new: "clampi(_waiting.get(key, 0) + change, 0, 1)"}]
    boards_both_ways:
      lacks: decisions
      breaks: never_carried_away
      edits: [{old: "plan.way if boarding else 0", new: "(-plan.way if _count(here, -plan.way) > 0 else plan.way) if boarding else 0"}]
    brakes_too_late:
      lacks: engine
      breaks: never_carried_away
      edits: [{old: "0.85 * ", new: "1.3 * "}]
    prefers_the_nearest_call:
      lacks: time
      breaks: nobody_starves
      edits: [{old: "if target < 0 and", new: "if (target < 0 or (car.load == 0 and _count(here, -plan.way) > 0)) and"}]
    saves_nothing:
      lacks: persistence
      breaks: riders_arrive
      edits:
        - {old: "var _waiting: Dictionary", new: "var _waiting: Dictionary\nvar memory := {}"}
        - {old: "\tvar memory: Dictionary = observation.saved\n", new: ""}
    saves_only_riders:
      lacks: persistence
      breaks: nobody_starves
      edits: [{old: "\t_waiting = memory.waiting\n", new: ""}]
