title: Satchel stacks
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: satchel.gd

signals:
  setup: {read: "/root/World:setup", label: the satchel's layout}
  command: {read: "/root/World:command", label: this tick's command}
  torn: {read: "/root/World:torn", label: the torn slots}
  report: {read: "/root/World:report", label: the satchel's report}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets the `items` (each `stack` is a range), the `slots` (which are shuffled) and `max_weight`. The pedlar keeps picking one of
      the `habits`, a run of command types, with random slots and items. No cost or offered stack has more than `largest` items.

scenarios:
  market_day:
    title: Loot is picked up and moved about a roomy satchel
    public: true
    tags: [decisions]
    ticks: 40
    seeds: [1, 2]
    setup:
      stage:
        items:
          sage: {stack: [10, 12], weight: 1, family: herb}
          nail: {stack: [10, 12], weight: 1, family: iron}
        slots: ["", "", "", "", "", "", "", ""]
        max_weight: 200
        largest: 4
        habits: [loot, loot click close, half close]
  deep_pockets:
    title: Pockets hold more than the hand can, and refuse other families
    tags: [decisions, order]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        items:
          sage: &sage {stack: [4, 5], weight: 1, family: herb}
          rue: {stack: [3, 4], weight: 1, family: herb}
          nail: &nail {stack: [5, 7], weight: 2, family: iron}
        slots: [herb, herb, iron, "", ""]
        max_weight: 90
        largest: 8
        habits: [loot, click click click, half click half, click click close, trade, half loot gather close, half half gather close]
  dealing_out:
    title: Stacks are spread thin and gathered up again
    tags: [decisions, order]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        items: {sage: *sage, nail: *nail}
        slots: [herb, iron, "", "", "", "", "", ""]
        max_weight: 45
        largest: 6
        habits: [loot, click spread spread, half gather spread, half gather click, click half half gather close, trade]
  heavy_load:
    title: Loot and trades meet the weight limit while the hand is full
    tags: [conservation]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        items:
          anvil: {stack: [1, 2], weight: 5, family: iron}
          nail: *nail
          down: {stack: [3, 5], weight: 0, family: cloth}
        slots: [iron, "", "", "", "", ""]
        max_weight: 27
        largest: 6
        habits: [loot, click loot, half loot trade, trade, trade, close]
  hard_bargains:
    title: Trades in a full satchel need the room that they free, or fail halfway
    tags: [conservation, order]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        items: {sage: *sage, nail: *nail}
        slots: [herb, "", "", ""]
        max_weight: 40
        largest: 7
        habits: [loot, trade, trade, trade trade, half trade click, click spread close]
  torn_seams:
    title: Slots tear and spill into the others
    tags: [order, conservation]
    ticks: 200
    seeds: [1, 2]
    setup:
      stage:
        items: {sage: *sage, nail: *nail}
        slots: [herb, herb, iron, "", "", ""]
        max_weight: 60
        largest: 12
        habits: [loot, tear mend mend, click tear close mend, click loot close, half spread mend, trade, click gather click]

logic:
  tier: atom
  wrong:
    naive: {lacks: conservation, breaks: nothing_is_made_or_lost}
    prices_each_item:
      lacks: conservation
      breaks: nothing_is_made_or_lost
      edits: [{old: "from[2] * count / from[1]", new: "from[2] / from[1] * count"}]
    weighs_without_the_hand:
      lacks: conservation
      breaks: limits_hold
      edits: [{old: "_slots + [_hand]", new: "_slots"}]
    shallow_rollback:
      lacks: conservation
      breaks: trades_are_all_or_nothing
      edits: [{old: "before := _slots.duplicate(true)", new: "before := _slots.duplicate()"}]
    splits_the_loot_twice:
      lacks: conservation
      breaks: worth_follows_the_items
      edits:
        - old: "\t_stow(stack, spare / weight if weight else stack[1])\n"
          new: "\tvar lifted := []\n\t_move(stack, lifted, spare / weight if weight else stack[1])\n\t_move(_stow_all(lifted), stack, 99)\n"
    pockets_come_last:
      lacks: order
      breaks: stows_in_order
      edits: [{old: "groups[1] + groups[2]", new: "groups[2] + groups[1]"}]
    swaps_an_oversized_stack:
      lacks: decisions
      breaks: clicks_lift_drop_and_swap
      edits: [{old: " and stack[1] <= _size(stack[0])", new: ""}]
    shares_with_full_slots:
      lacks: decisions
      breaks: spreads_evenly
      edits: [{old: " and _room(slot, item) > 0", new: ""}]
    full_means_one_stack:
      lacks: order
      breaks: gathers_small_stacks_first
      edits: [{old: "if _room(slot, _hand[0]) > 0:", new: "if _slots[slot][1] < _size(_hand[0]):"}]
