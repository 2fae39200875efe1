title: Ember Crypt refit
licence: MIT
private: false

chain:
  base: ../../games/ember-crypt
  requests:
    - dimension: gameplay
      text: >-
        The torch is only a timer, and I want it to be a weapon too. F should flare it: an action that takes a turn and
        costs 10 fuel on top of that turn's usual burn. The flare deals 1 to every monster in the hero's square, or 4 to
        a wraith, and leaves the hero unhurt; kills give experience as usual. Those that survive are dazzled: they do
        nothing in that turn, an attack that they were charging is lost, and they carry on from the next turn. The log
        says `Your torch flares.` With less than 10 fuel the flare is refused, with `Your torch is too weak.` Like any
        action it works only during play.
    - dimension: level
      text: >-
        New players give up on the first floor, so redraw The Ossuary, at the same size and within its outer wall, as a
        gentle lesson. Drop its blocks, pits and spikes. Give it 3 to 5 rats and no other monster, none within 5 steps
        of the start. The stairs must lie behind one locked door, whose key is a walk of at least 10 tiles from the
        start. Add a lit brazier that the hero can get to before the door. Teach bombs with a cache of at least 3 piles
        of gold that only blowing up a cracked wall opens, and a bomb to be found outside it. A beginner who just walks
        to the key, the door and the stairs, hitting whatever is beside them, should be on the stairs after 25 to 55
        turns with at least half their health and without drinking. Leave the other two floors alone.
    - dimension: balance
      text: >-
        Fights are over too soon, and supplies stop mattering at high rank. A fresh hero who trades blows with one
        skeleton should lose two to three times as much health as now, and still win; get there without touching the
        hero's starting figures, the skeleton's damage or its rhythm. Give the guardian 30 to 36 health, and have it
        fly into its rage at half of that. To make up for it, a potion should heal 60% of the hero's maximum health,
        rounded up, and oil should give a quarter to a half more fuel than it does. Neither may go over the maximum.
    - dimension: art
      text: >-
        All three floors look the same, and danger does not show where players are looking. Give The Warrens mossy
        walls, with green clearly their strongest channel even in torchlight, and The Ember Vault walls of glowing red
        brick, with red at least 50 (of 255) above both other channels in torchlight. The ground keeps its colours. Make
        the stairs easy to spot, with bright cyan on at least a tenth of their tile. At 3 health or less, tint the
        board's edges red, all the way round and over dark tiles too: plainly so for the outer 12 pixels, and not at all
        in the middle. With 10 fuel or less, tint them blue in the same way, unless they are red. The tints should be
        steady, and the board must keep its place and size on the page.
    - dimension: interface
      text: >-
        Players lose track of what is going on. Add four lines of text, each in an element with the id given here, and
        keep them up to date. `turn` reads `Turn 0`, with this floor's count of turns. `foes` reads `Foes 2`, counting
        only the monsters that the hero can see now. `goal` reads `Destroy the guardian` while there is one on this
        floor, `Lift the Ember` once that lies there, and otherwise `Find the stairs`. `target` describes the monster
        with the least health among the hero's neighbours, as `skeleton: 3 left`, and is empty when there is none. All
        must be visible during play, inside the window and clear of other text, with nothing else pushed out of the
        window. The board must keep its place and size on the page.
    - dimension: audio
      text: >-
        I want to hear trouble coming. Add four effects, each one oscillator like the others, given here by shape and
        first pitch. When a sleeper wakes by itself, play a stir (triangle 200). When the fuel falls from above 10 to 10
        or less, for whatever reason, the torch gutters (sine 240), once and not on every later turn. A block that
        fills a pit lands with a crash (square 95) in place of the usual push. Spikes that rise within 2 steps of the
        hero snap (square 900), and those further off are silent. The sound switch must silence these like the rest.
  regressions:
    walking: {points: 8, checks: [arrow_keys, letter_keys]}
    doors: {points: 6, checks: [door_needs_a_key, key_is_taken_and_spent]}
    blocks: {points: 5, checks: [blocks_slide, plates_open_the_gate]}
    rats: {points: 5, checks: [rat_runs, rat_bites]}
    bombs: {points: 5, checks: [bomb_fuse, blast_breaks_cracked_walls]}
    pause: {points: 3, checks: [pause_and_resume, pause_freezes_play]}

signals:
  guidance:
    read: >-
      Object.fromEntries(['turn', 'foes', 'goal', 'target'].map((id) =>
      [id, document.getElementById(id)?.textContent.trim() ?? null]))
    label: the lines of guidance

scenarios:
  flare_alone:
    title: I flare in an empty room, then pause and press F again
    ticks: 12
    setup: {stage: {map: ["...", ".@.", "..."]}}
    inputs: [{tick: 3, press: KeyF}, {tick: 6, press: KeyP}, {tick: 9, press: KeyF}]
  flare_crowd:
    title: I flare with a nest beside me, one at my corner and one further off
    ticks: 6
    setup: {stage: {map: ["N....", ".@.N.", ".N..."], monsterHealth: 5}}
    inputs: [{tick: 3, press: KeyF}]
  flare_wraith:
    title: I flare beside a wraith
    ticks: 6
    setup: {stage: {map: ["@w."], awake: true, monsterHealth: 4}}
    inputs: [{tick: 3, press: KeyF}]
  flare_rat:
    title: I flare beside a rat, and then wait
    ticks: 9
    setup: {stage: {map: ["@r."], awake: true, monsterHealth: 2}}
    inputs: [{tick: 3, press: KeyF}, {tick: 6, press: Space}]
  flare_cultist:
    title: I let a cultist beside me charge, flare, and wait twice
    ticks: 15
    setup: {stage: {map: ["@c."], awake: true, monsterHealth: 3}}
    inputs: [{tick: 3, press: Space}, {tick: 6, press: KeyF}, {tick: 9, press: Space}, {tick: 12, press: Space}]
  flare_weak:
    title: I try to flare with 9 fuel
    ticks: 6
    setup: {stage: {map: ["@.."], torch: 9}}
    inputs: [{tick: 3, press: KeyF}]
  flare_last:
    title: I flare with exactly 10 fuel
    ticks: 6
    setup: {stage: {map: ["@.."], torch: 10}}
    inputs: [{tick: 3, press: KeyF}]

  ossuary:
    title: I start a run and look round
    ticks: 6
    inputs: [{tick: 2, press: Enter}]
  lesson:
    title: I walk to the key, the door and the stairs of the first floor
    ticks: 348
    seeds: [1, 2]
    setup: {stage: {floor: 1}}

  duel:
    title: I trade blows with a skeleton
    ticks: 66
    seeds: [1, 2]
    setup: {stage: {map: ["@s"]}}
  guardian:
    title: I look at the guardian
    ticks: 2
    setup: {stage: {floor: 3}}
  rage_15:
    title: I wait near a guardian with 15 health
    ticks: 6
    setup: {stage: {map: [".......", "@...G..", "......."], awake: true, monsterHealth: 15}}
    inputs: [{tick: 3, press: Space}]
  rage_19:
    title: I wait near a guardian with 19 health
    ticks: 6
    setup: {stage: {map: [".......", "@...G..", "......."], awake: true, monsterHealth: 19}}
    inputs: [{tick: 3, press: Space}]
  potion_fresh:
    title: I drink two potions with 1 of 10 health
    ticks: 9
    setup: {stage: {map: ["@.."], health: 1, potions: 2}}
    inputs: [{tick: 3, press: KeyQ}, {tick: 6, press: KeyQ}]
  potion_veteran:
    title: I drink two potions with 1 of 14 health
    ticks: 9
    setup: {stage: {map: ["@.."], health: 1, maxHealth: 14, potions: 2}}
    inputs: [{tick: 3, press: KeyQ}, {tick: 6, press: KeyQ}]
  oil:
    title: I step on two jars of oil with 20 fuel
    ticks: 9
    setup: {stage: {map: ["@oo"], torch: 20}}
    inputs: [{tick: 3, press: ArrowRight}, {tick: 6, press: ArrowRight}]

  warrens_dying:
    title: I stand between the stairs and a rat in The Warrens, with little health and little fuel
    ticks: 3
    setup:
      stage:
        floor: 2
        map: ["", "", "####...", "####>@r", "####..."]
        health: 3
        torch: 10
  vault_guttering:
    title: I stand in The Ember Vault with 4 health and little fuel
    ticks: 3
    setup:
      stage:
        floor: 3
        map: ["", "", "####...", "####.@.", "####..."]
        health: 4
        torch: 10

  turns:
    title: I step, walk into a wall, wait, and take the stairs
    ticks: 82
    setup: {stage: {map: ["@.>"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowUp}
      - {tick: 9, press: Space}
      - {tick: 12, press: ArrowRight}
  hall:
    title: I walk down a hall towards three nests
    ticks: 15
    setup: {stage: {map: ["@........", "###N#N#N"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: ArrowRight}
  last_blow:
    title: I destroy a dying guardian
    ticks: 6
    setup: {stage: {floor: 3, map: ["@G."], monsterHealth: 1}}
    inputs: [{tick: 3, press: ArrowRight}]
  flanked:
    title: I destroy a skeleton on my right and then a nest on my left, with a third monster at my corner
    ticks: 15
    setup: {stage: {map: ["N@s", "c##"], monsterHealth: 4, health: 30, maxHealth: 30}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowLeft}
      - {tick: 12, press: ArrowLeft}

  sleeper:
    title: I walk towards a sleeping cultist, and wait
    ticks: 12
    setup: {stage: {map: ["@....", "#####c"]}}
    inputs: [{tick: 3, press: ArrowRight}, {tick: 6, press: ArrowRight}, {tick: 9, press: Space}]
  gutter_slowly:
    title: I wait three turns with 12 fuel
    ticks: 12
    setup: {stage: {map: ["@.."], torch: 12}}
    inputs: [{tick: 3, press: Space}, {tick: 6, press: Space}, {tick: 9, press: Space}]
  gutter_drained:
    title: I wait beside a wraith with 13 fuel
    ticks: 9
    setup: {stage: {map: ["@w."], awake: true, torch: 13}}
    inputs: [{tick: 3, press: Space}, {tick: 6, press: Space}]
  pit:
    title: I push a block one tile, and then into a pit
    ticks: 9
    setup: {stage: {map: ["@O._."]}}
    inputs: [{tick: 3, press: ArrowRight}, {tick: 6, press: ArrowRight}]
  spikes:
    title: I wait three steps from spikes, step closer and wait again
    ticks: 21
    setup: {stage: {map: ["@..^"]}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: Space}
  muted:
    title: I fill a pit with the sound off, and another with it on
    ticks: 15
    setup: {stage: {map: ["@O_", ".O", "._"]}}
    inputs:
      - {tick: 3, press: KeyM}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: KeyM}
      - {tick: 12, press: ArrowDown}
