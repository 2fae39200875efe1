title: Foundry queues
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: foundry.gd

signals:
  setup: {read: "/root/World:setup", label: the foundry's setup}
  supply: {read: "/root/World:supply", label: this tick's power}
  events: {read: "/root/World:events", label: this tick's events}
  restarts: {read: "/root/World:restarts", label: the restarts from a save so far}
  report: {read: "/root/World:report", label: the foundry's report}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets what is in `setup`; the `priorities` are shuffled, and a recipe's `work` may come out 1 longer. The supply jumps among
      `supplies`. `chances` has, for each type of event, how likely one is on a tick, and then another. `deliver` and `collect` list the
      materials for those events. `restart` is the chance, on each tick, of a save and a restore.

scenarios:
  light_work:
    title: Two benches with power and ore to spare
    public: true
    tags: [time]
    ticks: 60
    seeds: [1, 2]
    setup:
      stage:
        priorities: [1, 1]
        recipes:
          ingot: {inputs: {ore: 2}, outputs: {ingot: 1}, work: 4, power: 3, surge: 1}
        room: {ore: 200, ingot: 50}
        stock: {ore: 80, ingot: 0}
        capacity: 20
        rate: 4
        supplies: [10, 12]
        deliver: [ore]
        collect: [ingot]
        chances: {order: 0.1, deliver: 0.05, collect: 0.05}
  brownouts:
    title: Four benches fight over a failing line and a small battery
    tags: [decisions, time]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        priorities: [0, 1, 1, 2]
        recipes:
          ingot: {inputs: {ore: 1}, outputs: {ingot: 1}, work: 5, power: 4, surge: 3}
          wire: {inputs: {ore: 1}, outputs: {wire: 1}, work: 3, power: 1, surge: 1}
          plate: {inputs: {ore: 2}, outputs: {ingot: 2}, work: 4, power: 3, surge: 0}
        room: {ore: 99, ingot: 99, wire: 99}
        stock: {ore: 70, ingot: 0, wire: 0}
        capacity: 7
        rate: 3
        supplies: [9, 0, 3, 5, 6, 8, 16]
        deliver: [ore]
        collect: [ingot]
        chances: {order: 0.25, deliver: 0.1, rush: 0.15, cancel: 0.03}
  short_of_ore:
    title: Benches wait for ore and for each other's goods, with half-filled trays
    tags: [order]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage: &works
        priorities: [0, 1, 1]
        recipes:
          ingot: {inputs: {ore: 3, coal: 1}, outputs: {ingot: 2, slag: 1}, work: 2, power: 2, surge: 2}
          gear: {inputs: {ingot: 2, coal: 2}, outputs: {gear: 1}, work: 3, power: 3, surge: 1}
          sinter: {inputs: {ore: 5}, outputs: {ore: 2, slag: 2}, work: 4, power: 1, surge: 2}
        room: {ore: 7, coal: 5, ingot: 4, gear: 2, slag: 3}
        stock: {ore: 6, coal: 4, ingot: 2, gear: 0, slag: 0}
        capacity: 9
        rate: 2
        supplies: [8, 6, 10]
        deliver: [ore, ore, coal]
        collect: [gear, slag, slag]
        chances: {order: 0.25, deliver: 0.3, collect: 0.35, rush: 0.15, cancel: 0.06}
  full_store:
    title: The store is full, so batches wait and refunds land on the floor
    tags: [conservation, order]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        <<: *works
        deliver: [ore, ore, ore, coal, coal, ingot]
        collect: [gear, slag, slag, ore, ingot]
        chances: {order: 0.3, deliver: 0.45, collect: 0.4, rush: 0.12, cancel: 0.12}
  changed_minds:
    title: Families of orders are rushed, and cancelled halfway through
    tags: [conservation]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        priorities: [0, 0, 1, 2]
        recipes:
          bell: {inputs: {copper: 7, tin: 3}, outputs: {bell: 1}, work: 6, power: 2, surge: 1}
          rivet: {inputs: {copper: 2}, outputs: {rivet: 3}, work: 2, power: 1, surge: 2}
        room: {copper: 16, tin: 8, bell: 3, rivet: 6}
        stock: {copper: 16, tin: 8, bell: 0, rivet: 0}
        capacity: 10
        rate: 3
        supplies: [8, 8, 3, 12]
        deliver: [copper, copper, copper, tin]
        collect: [bell, rivet]
        chances: {order: 0.45, deliver: 0.45, collect: 0.2, rush: 0.2, cancel: 0.18}
  restarts:
    title: The foundry is restored from a save while benches are warm, hungry or blocked
    tags: [persistence]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        <<: *works
        supplies: [6, 0, 3, 4, 9]
        deliver: [ore, ore, ore, coal, coal, ingot]
        chances: {order: 0.25, deliver: 0.4, collect: 0.35, rush: 0.1, cancel: 0.08}
        restart: 0.15

logic:
  tier: combo
  wrong:
    naive: {lacks: decisions, breaks: power_is_shared_by_the_rules}
    feeds_by_bench:
      lacks: order
      breaks: the_oldest_head_is_fed_first
      edits: [{old: "a.id < b.id", new: "a.bench < b.bench"}]
    unloads_before_sweeping:
      lacks: order
      breaks: batches_wait_for_room
      edits: [{old: "\t_sweep()\n\t_unload()\n", new: "\t_unload()\n\t_sweep()\n"}]
    anyone_drains_the_battery:
      lacks: decisions
      breaks: power_is_shared_by_the_rules
      edits: [{old: "if _setup.priorities[bench.number] > 0:", new: "if true:"}]
    stays_warm_for_another_order:
      lacks: time
      breaks: power_is_shared_by_the_rules
      edits: [{old: "bench.warm_for != order.id", new: "bench.warm_for == 0"}]
    cools_to_nothing:
      lacks: time
      breaks: power_is_shared_by_the_rules
      edits: [{old: "order.progress > 1", new: "order.progress > 0"}]
    rounds_refunds_up:
      lacks: conservation
      breaks: refunds_match_the_work_left
      edits: [{old: "* (recipe.work - order.progress) / recipe.work", new: "- order.tray[material] * order.progress / recipe.work"}]
    spares_the_grandchildren:
      lacks: conservation
      breaks: queues_keep_their_order
      edits:
        - old: "\t\t_cancel(_pull(\"parent\", order.id))\n"
          new: "\t\tfor child: Dictionary in _pull(\"parent\", order.id):\n\t\t\t_refund(child, _recipe(child))\n"
    restarts_without_hunger:
      lacks: persistence
      breaks: a_restart_changes_nothing
      edits:
        - old: "\t_state = _as_integers(data)\n"
          new: "\t_state = _as_integers(data)\n\tfor bench: Dictionary in _state.benches:\n\t\tbench.hunger = 0\n"
