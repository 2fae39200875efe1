title: Ore haulers
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: foreman.gd

signals:
  haulers: {read: "/root/World:haulers", label: the haulers}
  nodes: {read: "/root/World:nodes", label: the ore nodes}
  sites: {read: "/root/World:sites", label: the sites}
  claims: {read: "/root/World:claims", label: each hauler's claim}
  takers: {read: "/root/World:takers", label: the haulers that took a unit on this tick}
  bumped: {read: "/root/World:bumped", label: the haulers that hit something on this tick}
  lost: {read: "/root/World:lost", label: the units lost}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Builds the `map`, where the seed picks docks among the cells `d`, nodes among `n`, and sites and the store among `s`.
      `batteries` has a range for each hauler, `stocks` a number for each node and `orders` one for each site. Each of the
      `upsets` waits for a tick in its range `after`. Its `type` is `order` (with `site` and `units`), `cancel` (of the next
      site that a loaded hauler comes near) or `breakdown`.

scenarios:
  small_order:
    title: One site wants two units
    public: true
    tags: [decisions]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        map: &east
          - "###############"
          - "###############"
          - "##.s.s###.n.###"
          - "#d....###...n##"
          - "#d....===...n##"
          - "#d....###...n##"
          - "##ds.s###.n.###"
          - "###############"
          - "###############"
        batteries: [&full [2350, 2400], *full, *full]
        stocks: [4, 4]
        orders: [2]
  rush_hour:
    title: Four haulers share a long passage, and nodes that run out
    tags: [space, order]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        map: &west
          - "###############"
          - "###############"
          - "##.n.####s.s###"
          - "##n..####....d#"
          - "##n..====....d#"
          - "##n..####....d#"
          - "##.n.####s.sd##"
          - "###############"
          - "###############"
        batteries: [*full, *full, *full, *full]
        stocks: [1, 1, 2, 3]
        orders: [3, 2, 2]
  cancelled:
    title: Orders are cancelled as their ore arrives
    tags: [conservation, decisions]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        map: *east
        batteries: [*full, *full, *full, *full]
        stocks: [3, 3, 3]
        orders: [4, 2, 1]
        upsets: [{type: cancel, after: [0, 20]}, {type: cancel, after: [130, 150]}]
  breakdown:
    title: A hauler breaks down with a unit that cannot be spared
    tags: [conservation, persistence]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        map: &south
          - "###############"
          - "####d.s.s.d####"
          - "####d.....d####"
          - "####s.....s####"
          - "#######=#######"
          - "#######=#######"
          - "####n.....n####"
          - "#####n.n.n#####"
          - "###############"
        batteries: [*full, *full, *full, *full]
        stocks: [2, 1, 3]
        orders: [4, 2]
        upsets: [{type: breakdown, after: [40, 85]}]
  flat_batteries:
    title: The shift starts with little charge, and a late order comes
    tags: [time]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        map: *west
        batteries: [[100, 200], [600, 800], [1000, 1200]]
        stocks: [2, 2, 3]
        orders: [4, 0]
        upsets: [{type: order, site: 1, units: 2, after: [200, 250]}]
  bad_day:
    title: A breakdown, a cancellation and a new order, on low batteries
    tags: [decisions, conservation, time]
    ticks: 700
    seeds: [1, 2]
    setup:
      stage:
        map: *south
        batteries: [[100, 400], [700, 900], *full, *full]
        stocks: [1, 2, 4]
        orders: [3, 1, 0]
        upsets:
          - {type: breakdown, after: [50, 70]}
          - {type: cancel, after: [60, 90]}
          - {type: order, site: 2, units: 3, after: [200, 250]}

logic:
  tier: combo
  wrong:
    naive: {lacks: time, breaks: batteries_last}
    meets_head_on:
      lacks: space
      breaks: nobody_collides
      edits: [{old: " or head_on or ", new: " or "}]
    shares_claims:
      lacks: order
      breaks: claims_are_exclusive
      edits: [{old: "free[hauler.node] -= 1", new: pass}, {old: "free[nearest] -= 1", new: pass}]
    ignores_ore_on_its_way:
      lacks: decisions
      breaks: digs_only_what_is_wanted
      edits:
        - {old: "\t\tlacking[site] -= 1\n\telif", new: "\t\tpass\n\telif"}
        - {old: "\t\tlacking[site] -= 1\n\t\tfree", new: "\t\tfree"}
    misses_cancellations:
      lacks: conservation
      breaks: no_ore_is_wasted
      edits: [{old: "site == STORE or lacking[site] <= 0", new: "site == STORE"}]
    dumps_unwanted_ore:
      lacks: conservation
      breaks: no_ore_is_wasted
      edits: [{old: "here == _site_cell(hauler.site)", new: "(hauler.site == STORE or here == _site_cell(hauler.site))"}]
    waits_for_the_broken:
      lacks: persistence
      breaks: orders_are_filled
      edits: [{old: "return hauler.working", new: "return hauler.working or hauler.site != NONE"}]
    never_recharges:
      lacks: time
      breaks: batteries_last
      edits: [{old: "hauler.battery - SPARE", new: "2400.0"}]
