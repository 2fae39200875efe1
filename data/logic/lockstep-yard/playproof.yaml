title: Lockstep yard
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: marshal.gd

signals:
  ground: {read: "/root/World:ground", label: the yard's size and walls}
  turn: {read: "/root/World:turn", label: the ticks since this yard was dealt}
  pieces: {read: "/root/World:pieces", label: "the pieces before this tick's moves, by id"}
  steps: {read: "/root/World:steps", label: "the step that each piece took, by id"}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Deals the `yards` in rotation, each for `turns` ticks, turned and mirrored at random. A yard is rows with spaces between them:
      `.` is floor, `#` a wall, `<>^v` drivers, `o` a robot without an order, `*` a small crate, a capital letter the cells of one crate,
      and `?` a random cell. `strength` and `weight` are ranges. After a yard's first tick, each robot gets a random order with the
      chance `fickle`.

scenarios:
  morning_shift:
    title: Robots push crates down lanes of their own
    public: true
    tags: [space]
    ticks: 24
    seeds: [1, 2]
    setup:
      stage:
        turns: 6
        fickle: 0
        strength: [2, 3]
        weight: [1, 2]
        yards:
          - ">*..... ....... ..#..*< ....... >.A.... ..A...."
          - ">.*.*.. ....... >.....# ....... ....*.<"
  wide_loads:
    title: Teams push wide crates, which push each other
    tags: [space]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        turns: 3
        fickle: 0.15
        strength: [2, 6]
        weight: [1, 3]
        yards:
          - ">A... .AB.. >.B.. .CB.. >C..."
          - ".>A.. >CA.. .CB.. .>B.."
          - ".>A... >CA... .CB*.. .>B..."
          - ".A*B.. >A.B.. .AoB.."
          - ">A... .AB.. ..B.. >CB.. >C..# ....."
          - ">A.... >A>B.. .A*B.. ......"
          - "..v.. ..v.. >AA.. .AA.. ....."
          - ">A... .A<.. ....."
          - "...v.. >A*>B. .A**B. ......"
          - "..v... ...... >AB... .AB... >.*..."
          - ">A.. .A.. >B.. >B.."
  roundabouts:
    title: Rings turn, with outsiders pressing in and queues behind them
    tags: [order, decisions]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        turns: 3
        fickle: 0.1
        strength: [1, 5]
        weight: [1, 2]
        yards:
          - ".... >>v. .^<< ...."
          - "..v.. .>*v. >^.v. .^*<. ..^.."
          - ">>>v ^..v ^<<<"
          - ">>><<. >>.<.. >*<..."
          - "..v.. .>v.. .^<.. .^... .^..."
          - "..... >A... .Av.. .BB.. ^<<.."
          - ".?... >Av.. ^A<.. ?????"
          - ">Av. .A.. ^*<. ...."
          - ".>A. BBA. ^..v ^<<<"
          - "..... .>A.. ..Av. .^B<. ..B.."
  crossings:
    title: Several plans want one cell or one crate, and some of them are held up anyway
    tags: [decisions, order]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        turns: 2
        fickle: 0.2
        strength: [2, 5]
        weight: [1, 2]
        yards:
          - "..v.. ..v.. >>.<< ..^.. ..^.."
          - "..v.. >>*.. ..... ....."
          - "..v. >A.. .A>#"
          - "...v.. ...v.. >A.BB. .A..^. ..^..."
          - "..v... >A.... .A.... .A.B<. ...B.. ..^..."
          - "..v.. >A... .A>.< ....."
          - "..v.. ..o.. >*.*< ....."
          - ".v... >A... .A>># ....."
  stand_offs:
    title: Equal robots meet again and again in small yards
    tags: [time]
    ticks: 180
    seeds: [1, 2]
    setup:
      stage:
        turns: 9
        fickle: 0.4
        strength: [2, 2]
        weight: [2, 2]
        yards:
          - ".v.v. >.<.< .^.^."
          - ">.< .v. >.<"
          - ">A.< >A.< .v.^ >..<"
  rush_hour:
    title: Crowded yards, with random orders
    tags: [space, order]
    ticks: 100
    seeds: [1, 2]
    setup:
      stage:
        turns: 5
        fickle: 0.5
        strength: [2, 4]
        weight: [1, 2]
        yards:
          - "?????? ?AA??? ????B? ?#??B? ??????"
          - "...... .????. ??AA?? ??AA?? .????. ......"

logic:
  tier: atom
  wrong:
    naive: {lacks: order, breaks: queues_move_as_one}
    pushes_alone:
      lacks: space
      breaks: pushes_need_strength_and_room
      edits: [{old: "if other.order == plan.order and _share", new: "if false and _share"}]
    joins_only_one_mate:
      lacks: space
      breaks: cargo_goes_with_its_plan
      edits: [{old: "\t\t\t\tplans.erase(other)\n", new: "\t\t\t\tplans.erase(other)\n\t\t\t\tbreak\n"}]
    lets_robots_swap:
      lacks: space
      breaks: pushes_need_strength_and_room
      edits: [{old: "plans[other].order == -plan.order", new: "false"}]
    rings_stand_still:
      lacks: order
      breaks: queues_move_as_one
      edits: [{old: "return plan.spare >= 0", new: "return plan.spare >= 0 and index not in _awaited(index, plans)"}]
    held_up_plans_contest:
      lacks: order
      breaks: pushes_need_strength_and_room
      edits: [{old: "\tleft = _not_held_up(left, plans)\n", new: ""}]
    queues_run_into_losers:
      lacks: order
      breaks: nothing_overlaps
      edits: [{old: "_not_held_up(_winners(left, plans), plans)", new: "_winners(left, plans)"}]
    rings_have_no_right_of_way:
      lacks: decisions
      breaks: clashes_go_by_rank
      edits: [{old: "int(on_ring)", new: "0"}]
    losers_stop_counting:
      lacks: decisions
      breaks: clashes_go_by_rank
      edits: [{old: "for rival: int in left:", new: "for rival: int in winners.duplicate():"}]
    grievances_outlive_the_yard:
      lacks: time
      breaks: ties_go_to_the_longest_wait
      edits: [{old: "\t_grievance.clear()\n", new: ""}]
