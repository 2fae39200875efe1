title: The pilgrim's journal
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: journal.gd

signals:
  book: {read: "/root/World:book", label: the book of quests}
  menu: {read: "/root/World:menu", label: "the use of the menu before this step, and its file"}
  event: {read: "/root/World:event", label: this step's event}
  heard: {read: "/root/World:heard", label: this tick's signals}
  report: {read: "/root/World:report", label: the journal's report}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets the `items`, `relics`, `foes` and `quests`, which are shuffled; a `time` may come out up to 3 longer. The story keeps picking
      one of the `episodes`, and plays one event of it a tick, such as `slay:wolf`, or `slay` for a random foe. Before an event may come
      one of `save`, `load`, `relaunch` (a load on a new instance) and `new`, with a file as in `load:auto`, or else file `a` or `b`.

scenarios:
  first_steps:
    title: Two errands, a few shrines and a save
    public: true
    tags: [decisions]
    ticks: 40
    seeds: [1, 2]
    setup:
      stage:
        items: [herb, gold]
        relics: []
        foes: [rat]
        quests:
          - {id: cellar, stages: [slay 3 rat], reward: {gold: 6}}
          - {id: poultice, stages: [slay 1 rat, bring 3 herb], reward: {gold: 4}}
        episodes: [accept slay, accept find, find wait, rest wait, save:a wait load:a wait]
  tangled_errands:
    title: Quests compete for items, feed each other and shut each other out
    tags: [order, decisions]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        items: [herb, pelt, gold]
        relics: [bell]
        foes: [wolf, rat]
        quests: &errands
          - {id: tanner, stages: [bring 1 pelt, bring 1 herb], reward: {gold: 9, herb: 2}, next: healer}
          - {id: healer, stages: [bring 2 herb, bring 5 gold], reward: {bell: 1}, rivals: [witch]}
          - {id: witch, stages: [bring 1 herb, slay 1 wolf, bring 1 pelt], reward: {gold: 5}, rivals: [healer, tanner], next: chapel}
          - {id: hunt, stages: [slay 1 wolf, slay 1 wolf], reward: {pelt: 2, herb: 1}, next: tanner}
          - {id: chapel, needs: [hunt], stages: [bring 4 gold, bring 1 bell], reward: {pelt: 1}}
          - {id: guard, stages: [slay 2 wolf], reward: {herb: 2, gold: 3}, rivals: [hunt], next: witch}
        episodes:
          - new accept accept accept accept accept slay:wolf find slay:wolf accept find
          - new accept:healer accept:witch accept:hunt accept:chapel slay:wolf slay slay:wolf find
          - accept find abandon slay
          - abandon:witch abandon:healer accept accept find
  many_deaths:
    title: Death after death at one shrine, with relics handed in and oaths sworn
    tags: [persistence, conservation]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        items: [bell, herb, gold]
        relics: [bell, icon]
        foes: [wolf]
        quests: &vows
          - {id: belfry, stages: [bring 2 bell, slay 1 wolf], reward: {icon: 1, gold: 7}}
          - {id: vigil, oath: true, stages: [bring 1 herb, slay 2 wolf], reward: {bell: 1}, next: fast}
          - {id: fast, oath: true, time: 9, stages: [slay 1 wolf, bring 1 bell], reward: {gold: 11}}
          - {id: altar, stages: [bring 1 bell], reward: {icon: 1, herb: 1}, next: vigil}
        episodes:
          - new find:gold accept accept rest find:bell slay die find die
          - new accept:vigil find:herb rest slay slay die slay
          - new accept:altar rest find:bell die die
          - accept find slay
          - find:gold find:bell rest die
          - accept abandon die
          - find:bell slay find die
  against_the_clock:
    title: Deadlines pass while the pilgrim rests, dies and loads
    tags: [time]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        items: [bell, herb]
        relics: [bell]
        foes: [wolf]
        quests:
          - {id: courier, time: 2, stages: [slay 2 wolf], reward: {gold: 3}, next: reply}
          - {id: reply, time: 4, stages: [bring 1 herb, slay 2 wolf], reward: {gold: 5}}
          - {id: knell, time: 3, stages: [bring 1 bell], reward: {herb: 1}}
        episodes:
          - new accept:courier wait slay wait slay slay
          - new accept:knell rest wait find:bell wait die
          - new accept accept rest slay die find slay
          - accept save wait abandon accept slay
          - load slay find
          - relaunch wait die
  old_saves:
    title: Old saves are loaded, in the same run or a new one, and then the pilgrim dies
    tags: [persistence]
    ticks: 260
    seeds: [1, 2]
    setup:
      stage:
        items: [bell, herb, gold]
        relics: [bell, icon]
        foes: [wolf]
        quests: *vows
        episodes:
          - new find:gold accept accept rest find:bell save slay
          - find:bell save find die
          - load find find die
          - relaunch find find die
          - find:bell load die
          - find:bell new die
          - accept slay save rest
          - load accept slay slay
  autosaves:
    title: The autosave is loaded after several quests end at once, and medals are not won twice
    tags: [engine, persistence]
    ticks: 220
    seeds: [1, 2]
    setup:
      stage:
        items: [herb, pelt, gold]
        relics: [bell]
        foes: [wolf]
        quests: *errands
        episodes:
          - new save:a accept:hunt accept:healer accept slay slay load:auto wait
          - load:a accept:guard accept:hunt accept rest slay slay relaunch:auto die
          - accept find find load:auto slay
          - accept find slay

logic:
  tier: combo
  wrong:
    naive: {lacks: persistence, breaks: death_returns_to_the_record}
    settles_from_the_back:
      lacks: order
      breaks: quests_settle_in_order
      edits: [{old: ".filter(_is_met)[0]", new: ".filter(_is_met)[-1]"}]
    abandoning_keeps_the_items:
      lacks: decisions
      breaks: the_bag_adds_up
      edits: [{old: "_give(_live, stage.what, stage.count)", new: "pass"}]
    the_toll_is_paid_once:
      lacks: conservation
      breaks: death_returns_to_the_record
      edits:
        - {old: "\t_give(_record, \"gold\", -ceili(_record.bag.get(\"gold\", 0) / 4.0))\n", new: ""}
        - old: "\t_live = _record.duplicate(true)\n"
          new: "\t_live = _record.duplicate(true)\n\t_give(_live, \"gold\", -ceili(_live.bag.get(\"gold\", 0) / 4.0))\n"
    settles_before_deadlines:
      lacks: time
      breaks: quests_settle_in_order
      edits: [{old: "\t_fail_overdue()\n\tfor id: String in _settle():", new: "\tvar ended := _settle()\n\t_fail_overdue()\n\tfor id: String in ended:"}]
    saves_without_the_relic_finds:
      lacks: persistence
      breaks: death_returns_to_the_record
      edits: [{old: '"_relic_finds", ', new: ""}]
    spots_come_back_as_floats:
      lacks: persistence
      breaks: the_bag_adds_up
      edits: [{old: "return value.map(_whole)", new: "return value.map(func(each: Variant) -> Variant: return each if each is float else _whole(each))"}]
    a_load_takes_medals_away:
      lacks: persistence
      breaks: announces_each_quest_and_medal
      edits: [{old: '"_deaths"]', new: '"_deaths", "_medals"]'}]
    announces_too_early:
      lacks: engine
      breaks: autosaves_hold_the_settled_state
      edits:
        - {old: "\t\tcompleted.emit(id)\n\t\tif id not in _medals:\n\t\t\t_medals.append(id)\n\t\t\tmedal_won.emit(id)\n", new: "\t\tpass\n"}
        - {old: "\t\t\tdone.append(id)\n", new: "\t\t\tcompleted.emit(id)\n\t\t\tif id not in _medals:\n\t\t\t\t_medals.append(id)\n\t\t\t\tmedal_won.emit(id)\n"}
