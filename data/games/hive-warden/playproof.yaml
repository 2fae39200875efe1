title: Hive Warden
engine: web
licence: MIT
private: false
requirements: DESIGN.md
viewport: [640, 480]
vendored: [js/stage.js, js/gb.js]

libraries:
  - package: phaser@3.90.0
    integrity: sha512-/cziz/5ZIn02uDkC9RzN8VF9x3Gs3XdFFf9nkiMEQT3p7hQlWuyjy4QWosU802qqno2YSLn2BfqwOKLv/sSVfQ==
    files: {dist/phaser-arcade-physics.min.js: lib/phaser.min.js, LICENSE.md: lib/phaser.LICENSE}

signals:
  mode: {read: session.mode, label: the state of the game}
  level: {read: session.level, label: the number of the map}
  score: {read: session.score, label: the score}
  best: {read: session.record.score, label: the best score}
  saved_best: {read: "Number(localStorage.getItem('hive-warden-best'))", label: the saved best score}
  seconds: {read: session.siege.seconds, label: the seconds of play on this map}
  lives: {read: session.siege.lives, label: the hive's lives}
  nectar: {read: session.siege.workshop.nectar, label: the nectar}
  health: {read: session.siege.warden.health, label: the warden's health}
  x: {read: session.siege.warden.x, label: the warden's distance from the left edge}
  y: {read: session.siege.warden.y, label: the warden's distance from the top edge}
  hive: {read: "[session.siege.garden.hive.x, session.siege.garden.hive.y]", label: the hive's place}
  plots: {read: session.siege.garden.plots.length, label: the number of plots}
  nettles: {read: session.siege.garden.nettles.length, label: the number of nettles}
  wave: {read: session.siege.waves.begun, label: the waves begun}
  cleared: {read: session.siege.waves.cleared, label: the waves cleared}
  waves: {read: session.siege.waves.plan, label: the map's waves}
  pests: {read: "session.siege.swarm.pests.map((it) => it.kind)", label: the pests}
  pest_places: {read: "session.siege.swarm.pests.map((it) => [it.x, it.y])", label: the pests' places}
  pest_healths: {read: "session.siege.swarm.pests.map((it) => it.health)", label: the pests' health}
  towers: {read: "session.siege.defence.towers.map((it) => it.kind)", label: the towers}
  tower_places: {read: "session.siege.defence.towers.map((it) => [it.x, it.y])", label: the towers' places}
  tier: {read: "session.siege.defence.towers[0]?.tier", label: the tower's tier}
  aim: {read: "session.siege.defence.towers[0]?.aim", label: the tower's aim}
  shot_places: {read: "session.siege.defence.shots.map((it) => [it.x, it.y])", label: the places of the shots in the air}
  pickups: {read: "session.siege.forage.pickups.map((it) => it.kind)", label: the things to gather}
  pickup_places: {read: "session.siege.forage.pickups.map((it) => [it.x, it.y])", label: the places of the things to gather}
  texts: {read: playproof.texts, label: the text on screen}
  picture: {read: "['width', 'height'].map((side) => document.querySelector('canvas')[side])", label: the size of the picture}
  sprites:
    read: "game.scene.getScene('field').children.list.filter((it) => it.name && it.willRender(it.scene.cameras.main)).map((it) => it.name)"
    label: the sprites on the field
  warden_sprite:
    read: "(({x, y, flipX}) => [x, y, flipX])(game.scene.getScene('field').children.getByName('warden'))"
    label: the place of the warden's sprite, and whether it looks left
  hive_sprite:
    read: "(({x, y}) => [x, y])(game.scene.getScene('field').children.getByName('hive'))"
    label: the place of the hive's sprite
  ant_sprite:
    read: "((it) => it && [it.x, it.y, it.rotation])(game.scene.getScene('field').children.getByName('ant'))"
    label: the place and turn of the ant's sprite
  thorn_sprite:
    read: "game.scene.getScene('field').children.getByName('thorn')?.frame.name"
    label: the look of the thorn tower
  paint:
    read: >-
      ['warden-0', 'ant-0', 'thorn-1', 'hive'].map((name) => game.textures.getFrame('atlas', name))
      .map((it) => it.texture.context.getImageData(it.cutX + it.width / 2, it.cutY + it.height / 2, 1, 1).data[3])
    label: the opacity of the middle of the warden's, the ant's, the thorn tower's and the hive's pictures

hooks:
  stage:
    call: stage
    doc: >-
      Starts play in a given situation: {level, at, health, lives, nectar, score, place, trail, towers, pests, waves,
      cleared}. `place` swaps the map for a bare lawn, and fills it from a list of [map symbol, column, row, width,
      height]. Its trail runs from (16, 208) to the hive at (592, 208), unless `trail` lists the corners' tiles. `towers`
      lists {kind, tile, tier, aim}, and `pests` lists {kind, along, health, still}, where `along` is the distance from
      the gate. `waves` replaces the map's, and `cleared` counts those that are over.

scenarios:
  arrows:
    title: I tap Right, Left, Up and Down, walk along a diagonal, and then hold all four arrows
    public: true
    ticks: 80
    setup: {stage: {place: [], at: [300, 320]}}
    inputs:
      - {tick: 3, press: ArrowRight, for: 6}
      - {tick: 13, press: ArrowLeft, for: 6}
      - {tick: 23, press: ArrowUp, for: 6}
      - {tick: 33, press: ArrowDown, for: 6}
      - {tick: 45, press: ArrowRight, for: 8}
      - {tick: 45, press: ArrowUp, for: 8}
      - {tick: 62, press: ArrowLeft, for: 10}
      - {tick: 62, press: ArrowRight, for: 10}
      - {tick: 62, press: ArrowUp, for: 10}
      - {tick: 62, press: ArrowDown, for: 10}
  letters:
    title: I tap D, A, W and S
    ticks: 42
    setup: {stage: {place: [], at: [300, 320]}}
    inputs:
      - {tick: 3, press: KeyD, for: 5}
      - {tick: 13, press: KeyA, for: 5}
      - {tick: 23, press: KeyW, for: 5}
      - {tick: 33, press: KeyS, for: 5}
  top_left:
    title: I walk into the top left corner
    ticks: 22
    setup: {stage: {place: [], at: [25, 25]}}
    inputs: [{tick: 2, press: ArrowLeft, for: 18}, {tick: 2, press: ArrowUp, for: 18}]
  bottom_right:
    title: I walk into the bottom right corner
    ticks: 22
    setup: {stage: {place: [], at: [615, 391]}}
    inputs: [{tick: 2, press: ArrowRight, for: 18}, {tick: 2, press: ArrowDown, for: 18}]
  pond:
    title: I walk into a pond from the left, along its bank, and into it from above
    ticks: 78
    setup: {stage: {place: [["~", 9, 9, 3, 3]], at: [270, 300]}}
    inputs:
      - {tick: 3, press: ArrowRight, for: 25}
      - {tick: 20, press: ArrowDown, for: 8}
      - {tick: 30, press: ArrowUp, for: 16}
      - {tick: 48, press: ArrowRight, for: 10}
      - {tick: 60, press: ArrowDown, for: 14}
  sting:
    title: I hold Space beside an ant, with a spider a little further off
    public: true
    ticks: 68
    setup:
      stage:
        place: []
        at: [272, 236]
        pests: [{kind: spider, along: 232, still: true}, {kind: ant, along: 256, still: true}]
    inputs: [{tick: 3, press: Space, for: 60}]
  sting_reach:
    title: I sting at a wasp from 38 away, and again from 43
    ticks: 42
    setup: {stage: {place: [], at: [272, 246], pests: [{kind: wasp, along: 256, still: true}]}}
    inputs: [{tick: 3, press: Space}, {tick: 10, press: ArrowDown, for: 2}, {tick: 35, press: Space}]
  small_bites:
    title: I walk through an ant, a mite, a wasp and a spider
    ticks: 170
    setup:
      stage:
        place: []
        at: [40, 208]
        pests:
          - {kind: ant, along: 60, still: true}
          - {kind: mite, along: 180, still: true}
          - {kind: wasp, along: 300, still: true}
          - {kind: spider, along: 420, still: true}
    inputs: [{tick: 2, press: ArrowRight, for: 165}]
  large_bites:
    title: I walk through a beetle and a stag, and into a slug
    ticks: 135
    setup:
      stage:
        place: []
        at: [40, 208]
        pests:
          - {kind: beetle, along: 60, still: true}
          - {kind: stag, along: 180, still: true}
          - {kind: slug, along: 300, still: true}
    inputs: [{tick: 2, press: ArrowRight, for: 130}]
  nettle:
    title: I walk into a nettle and stay there
    ticks: 110
    setup: {stage: {place: [[n, 8, 10]], at: [240, 336]}}
    inputs: [{tick: 3, press: ArrowRight, for: 12}]
  crowd:
    title: I stand where an ant, a beetle and a nettle all reach me
    ticks: 12
    setup:
      stage:
        place: [[n, 8, 6]]
        at: [272, 212]
        pests: [{kind: ant, along: 252, still: true}, {kind: beetle, along: 260, still: true}]
  home:
    title: I wait, hurt, just too far from the hive, and then step nearer
    ticks: 80
    setup: {stage: {place: [], at: [592, 255], health: 94}}
    inputs: [{tick: 20, press: ArrowUp, for: 2}]
  faint:
    title: I step from a plot into a nettle with 5 health, and then try to walk, sting and build
    ticks: 140
    setup: {stage: {place: [[n, 8, 10], [o, 9, 10]], at: [304, 336], health: 5, nectar: 45}}
    inputs:
      - {tick: 3, press: ArrowLeft, for: 6}
      - {tick: 20, press: Digit1}
      - {tick: 30, press: Space}
      - {tick: 40, press: ArrowDown, for: 10}
  flower:
    title: I take royal jelly, gather a flower, step back and wait
    public: true
    ticks: 500
    setup: {stage: {place: [[j, 7, 10], [f, 8, 10]], at: [240.5, 336]}}
    inputs: [{tick: 3, press: ArrowRight, for: 7}, {tick: 15, press: ArrowLeft, for: 10}]
  jelly:
    title: I walk over two royal jellies with 30 health
    ticks: 30
    setup: {stage: {place: [[j, 8, 10, 2, 1]], at: [240, 336], health: 30}}
    inputs: [{tick: 3, press: ArrowRight, for: 24}]
  harvest:
    title: I walk along a row of six weak pests, sting each, and gather what it leaves
    ticks: 180
    setup:
      stage:
        place: []
        at: [56, 227]
        pests:
          - {kind: ant, along: 60, health: 1, still: true}
          - {kind: beetle, along: 130, health: 1, still: true}
          - {kind: wasp, along: 200, health: 1, still: true}
          - {kind: mite, along: 270, health: 1, still: true}
          - {kind: stag, along: 340, health: 1, still: true}
          - {kind: slug, along: 410, health: 1, still: true}
    inputs:
      - {tick: 3, press: ArrowRight, for: 175}
      - {tick: 3, press: Space}
      - {tick: 31, press: Space}
      - {tick: 59, press: Space}
      - {tick: 87, press: Space}
      - {tick: 115, press: Space}
      - {tick: 154, press: Space}
  dry:
    title: I beat an ant and leave its drop lying
    ticks: 372
    setup: {stage: {place: [], at: [272, 240], pests: [{kind: ant, along: 256, health: 5, still: true}]}}
    inputs: [{tick: 3, press: Space}]
  march:
    title: I watch one pest of each kind come along the trail
    ticks: 20
    setup:
      stage:
        place: []
        pests:
          - {kind: ant, along: 40}
          - {kind: beetle, along: 45}
          - {kind: wasp, along: 120}
          - {kind: spider, along: 160}
          - {kind: mite, along: 200}
          - {kind: slug, along: 215}
          - {kind: stag, along: 280}
  corners:
    title: I watch an ant and a wasp on a winding trail
    ticks: 140
    setup:
      stage:
        place: []
        trail: [[0, 2], [3, 2], [3, 4], [1, 4], [1, 8], [8, 8]]
        pests: [{kind: ant, along: 80}, {kind: wasp}]
  raid:
    title: I let one pest of each kind into a hive that has 20 lives
    ticks: 42
    setup:
      stage:
        place: []
        at: [300, 320]
        lives: 20
        pests:
          - {kind: ant, along: 570}
          - {kind: beetle, along: 568}
          - {kind: wasp, along: 561}
          - {kind: spider, along: 556}
          - {kind: mite, along: 536}
          - {kind: slug, along: 558}
          - {kind: stag, along: 555}
  armour:
    title: I watch thorn towers of tiers 1, 2 and 1 shoot at a beetle, a beetle and a stag
    ticks: 18
    setup:
      stage:
        place: []
        towers: [{kind: thorn, tile: [2, 5]}, {kind: thorn, tile: [8, 5], tier: 2}, {kind: thorn, tile: [14, 5]}]
        pests:
          - {kind: beetle, along: 64, still: true}
          - {kind: beetle, along: 256, still: true}
          - {kind: stag, along: 448, still: true}
  split:
    title: I beat a spider, and then gather what it leaves
    ticks: 55
    setup: {stage: {place: [], at: [272, 240], pests: [{kind: spider, along: 256, health: 1, still: true}]}}
    inputs: [{tick: 3, press: Space}, {tick: 42, press: ArrowUp, for: 8}]
  slime:
    title: I walk past a slug
    ticks: 100
    setup: {stage: {place: [], at: [205, 238], pests: [{kind: slug, along: 256, still: true}]}}
    inputs: [{tick: 2, press: ArrowRight, for: 98}]
  slimed_tower:
    title: I watch a thorn tower shoot at a slug beside it
    ticks: 135
    setup: {stage: {place: [], towers: [{kind: thorn, tile: [8, 5]}], pests: [{kind: slug, along: 256, still: true}]}}
  build:
    title: I build the four towers on a row of plots, with just enough nectar
    public: true
    ticks: 60
    setup: {stage: {place: [[o, 4, 10, 4, 1]], at: [144, 336], nectar: 135}}
    inputs:
      - {tick: 3, press: Digit1}
      - {tick: 5, press: ArrowRight, for: 13}
      - {tick: 20, press: Digit2}
      - {tick: 22, press: ArrowRight, for: 13}
      - {tick: 37, press: Digit3}
      - {tick: 39, press: ArrowRight, for: 13}
      - {tick: 54, press: Digit4}
  plot_reach:
    title: I press 1 just too far from a plot, step nearer and press it again, and then press 3
    ticks: 30
    setup: {stage: {place: [[o, 8, 10]], at: [245.5, 336], nectar: 100}}
    inputs:
      - {tick: 3, press: Digit1}
      - {tick: 8, press: ArrowRight, for: 2}
      - {tick: 15, press: Digit1}
      - {tick: 24, press: Digit3}
  poor:
    title: I stand between two plots with 39 nectar, and press 2, E, X, 1 and E
    ticks: 36
    setup: {stage: {place: [[o, 8, 10, 2, 1]], at: [292, 336], nectar: 39}}
    inputs:
      - {tick: 3, press: Digit2}
      - {tick: 9, press: KeyE}
      - {tick: 15, press: KeyX}
      - {tick: 22, press: Digit1}
      - {tick: 30, press: KeyE}
  upgrade:
    title: I press E three times at a thorn tower
    ticks: 32
    setup: {stage: {place: [], at: [272, 336], nectar: 200, towers: [{kind: thorn, tile: [8, 10]}]}}
    inputs: [{tick: 4, press: KeyE, for: 4}, {tick: 14, press: KeyE}, {tick: 24, press: KeyE}]
  sell:
    title: I sell a honey tower, then build a thorn tower there, upgrade it twice and sell that
    ticks: 36
    setup:
      stage:
        place: []
        at: [272, 336]
        nectar: 100
        towers: [{kind: honey, tile: [8, 10]}, {kind: lens, tile: [12, 10]}]
    inputs:
      - {tick: 4, press: KeyX}
      - {tick: 10, press: Digit1}
      - {tick: 16, press: KeyE}
      - {tick: 22, press: KeyE}
      - {tick: 30, press: KeyX}
  change_aim:
    title: I press Q four times at a tower
    ticks: 32
    setup: {stage: {place: [[o, 8, 10]], at: [272, 336]}}
    inputs:
      - {tick: 2, press: Digit1}
      - {tick: 8, press: KeyQ, for: 3}
      - {tick: 14, press: KeyQ}
      - {tick: 20, press: KeyQ}
      - {tick: 26, press: KeyQ}
  thorn:
    title: I watch a tough ant walk up to a thorn tower
    public: true
    ticks: 110
    setup: {stage: {place: [], towers: [{kind: thorn, tile: [8, 5]}], pests: &tough_ant [{kind: ant, along: 124, health: 100}]}}
  pollen:
    title: I watch a tough ant walk up to a pollen tower
    ticks: 130
    setup: {stage: {place: [], towers: [{kind: pollen, tile: [8, 5]}], pests: *tough_ant}}
  lens:
    title: I watch a tough ant walk up to a lens
    ticks: 148
    setup: {stage: {place: [], towers: [{kind: lens, tile: [8, 5]}], pests: *tough_ant}}
  tall_thorn:
    title: I watch a tough ant walk up to a thorn tower of tier 3
    ticks: 25
    setup: {stage: {place: [], towers: [{kind: thorn, tile: [8, 5], tier: 3}], pests: *tough_ant}}
  honey:
    title: I watch an ant walk past a honey tower
    ticks: 200
    setup: {stage: {place: [], towers: [{kind: honey, tile: [8, 5]}], pests: [{kind: ant, along: 184}]}}
  thorn_tiers:
    title: I watch thorn towers of tiers 2 and 3 each shoot a tough ant
    ticks: 18
    setup:
      stage:
        place: []
        towers: [{kind: thorn, tile: [3, 5], tier: 2}, {kind: thorn, tile: [14, 5], tier: 3}]
        pests: &two_ants
          - {kind: ant, along: 96, health: 100, still: true}
          - {kind: ant, along: 448, health: 100, still: true}
  pollen_tiers:
    title: I watch pollen towers of tiers 2 and 3 each shoot a tough ant
    ticks: 28
    setup:
      stage:
        place: []
        towers: [{kind: pollen, tile: [3, 5], tier: 2}, {kind: pollen, tile: [14, 5], tier: 3}]
        pests: *two_ants
  lens_tiers:
    title: I watch lenses of tiers 2 and 3 each burn a tough ant
    ticks: 10
    setup:
      stage:
        place: []
        towers: [{kind: lens, tile: [3, 5], tier: 2}, {kind: lens, tile: [14, 5], tier: 3}]
        pests: *two_ants
  honey_tiers:
    title: I watch an ant at a honey tower of tier 2, and an ant, a wasp and a stag at two of tiers 1 and 3
    ticks: 20
    setup:
      stage:
        place: []
        towers: [{kind: honey, tile: [3, 5], tier: 2}, {kind: honey, tile: [13, 5]}, {kind: honey, tile: [14, 5], tier: 3}]
        pests: [{kind: ant, along: 90}, {kind: ant, along: 420}, {kind: wasp, along: 425}, {kind: stag, along: 430}]
  aim_first:
    title: I watch a tower that aims at the first pest choose among four ants
    ticks: 22
    setup:
      stage:
        place: []
        towers: [{kind: thorn, tile: [8, 5], aim: first}]
        pests: &four_ants
          - {kind: ant, along: 200, health: 9, still: true}
          - {kind: ant, along: 250, health: 8, still: true}
          - {kind: ant, along: 285, health: 12, still: true}
          - {kind: ant, along: 320, health: 10, still: true}
  aim_last:
    title: I watch a tower that aims at the last pest choose among four ants
    ticks: 22
    setup: {stage: {place: [], towers: [{kind: thorn, tile: [8, 5], aim: last}], pests: *four_ants}}
  aim_strongest:
    title: I watch a tower that aims at the strongest pest choose among four ants
    ticks: 22
    setup: {stage: {place: [], towers: [{kind: thorn, tile: [8, 5], aim: strongest}], pests: *four_ants}}
  aim_nearest:
    title: I watch a tower that aims at the nearest pest choose among four ants
    ticks: 22
    setup: {stage: {place: [], towers: [{kind: thorn, tile: [8, 5], aim: nearest}], pests: *four_ants}}
  shortcut:
    title: I watch a thorn tower choose between an ant with a detour ahead, and a wasp behind it
    ticks: 22
    setup:
      stage:
        place: []
        trail: [[0, 6], [11, 6], [11, 1], [14, 1], [14, 6], [18, 6]]
        towers: [{kind: thorn, tile: [8, 5]}]
        pests: [{kind: ant, along: 280, still: true}, {kind: wasp, along: 220, still: true}]
  tended:
    title: I stand at a thorn tower while it shoots
    ticks: 58
    setup:
      stage:
        place: []
        at: [272, 176]
        towers: [{kind: thorn, tile: [8, 5]}]
        pests: [{kind: ant, along: 256, health: 100, still: true}]
  overkill:
    title: I watch a far and a near thorn tower shoot at one weak ant
    ticks: 20
    setup:
      stage:
        place: []
        towers: [{kind: thorn, tile: [10, 4]}, {kind: thorn, tile: [8, 5]}]
        pests: [{kind: ant, along: 256, health: 1, still: true}]
  burst:
    title: I watch a pollen ball land on an ant, with a wasp over it and ants 37 and 43 away
    ticks: 28
    setup:
      stage:
        place: []
        towers: [{kind: pollen, tile: [8, 4], aim: nearest}]
        pests:
          - {kind: ant, along: 219, still: true}
          - {kind: ant, along: 256, still: true}
          - {kind: ant, along: 299, still: true}
          - {kind: wasp, along: 262, still: true}
  wasps:
    title: I watch a wasp at a pollen tower, and another at a lens
    ticks: 12
    setup:
      stage:
        place: []
        towers: [{kind: pollen, tile: [3, 5]}, {kind: lens, tile: [14, 5]}]
        pests: [{kind: wasp, along: 96}, {kind: wasp, along: 448}]
  focus:
    title: I watch a mite run past a hurt beetle that a lens is burning
    ticks: 82
    setup:
      stage:
        place: []
        towers: [{kind: lens, tile: [8, 5]}]
        pests: [{kind: beetle, along: 215, health: 14, still: true}, {kind: mite, along: 168}]
  wave:
    title: I wait, call a wave of all seven kinds, and press N again while it comes
    ticks: 260
    setup: {stage: {place: [], waves: [abwsmgk, a]}}
    inputs: [{tick: 20, press: KeyN}, {tick: 65, press: KeyN}]
  lull:
    title: I call a wave of two mites that a tower beats, and wait for the next
    ticks: 655
    setup: {stage: {place: [], nectar: 47, waves: [mm, a], towers: [{kind: thorn, tile: [1, 5], tier: 3}]}}
    inputs: [{tick: 3, press: KeyN}]
  hurry:
    title: I clear a wave with 300 nectar, and call the next early
    ticks: 170
    setup: {stage: {place: [], nectar: 300, waves: [m, k], towers: [{kind: thorn, tile: [1, 5], tier: 3}]}}
    inputs: [{tick: 3, press: KeyN}, {tick: 160, press: KeyN}]
  title:
    title: I wait on the title screen with a best score of 1230, and press Enter
    ticks: 80
    storage: {hive-warden-best: "1230"}
    inputs: [{tick: 70, press: Enter}]
  map_1: {title: I start the first map, ticks: 4, setup: {stage: {level: 1}}}
  map_2: {title: I start the second map, ticks: 4, setup: {stage: {level: 2}}}
  map_3: {title: I start the third map, ticks: 4, setup: {stage: {level: 3}}}
  homecoming:
    title: I press N after the first map's last wave, and walk home
    ticks: 185
    setup:
      stage:
        place: []
        at: [592, 290]
        cleared: 3
        lives: 7
        nectar: 40
        score: 100
        health: 60
        towers: [{kind: thorn, tile: [8, 5]}]
    inputs: [{tick: 3, press: KeyN}, {tick: 10, press: ArrowUp, for: 18}]
  victory:
    title: I come home after the third map's last wave, and press Enter when I have won
    ticks: 175
    setup: {stage: {level: 3, place: [], at: [592, 262], cleared: 5, score: 500}}
    inputs: [{tick: 3, press: ArrowUp, for: 6}, {tick: 168, press: Enter}]
  defeat:
    title: I let a beetle into a hive with one life, and press Enter when I have lost
    ticks: 40
    setup:
      stage: {level: 2, place: [], at: [300, 320], lives: 1, score: 120, pests: [{kind: ant}, {kind: beetle, along: 570}]}
    inputs: [{tick: 32, press: Enter}]
  pause:
    title: I pause with P, try to walk and build, resume with Escape, and then swap those keys
    ticks: 110
    setup: {stage: {place: [[o, 8, 10]], at: [272, 336], pests: [{kind: ant}]}}
    inputs:
      - {tick: 10, press: KeyP}
      - {tick: 20, press: ArrowRight, for: 5}
      - {tick: 30, press: Digit1}
      - {tick: 80, press: Escape}
      - {tick: 90, press: Escape}
      - {tick: 100, press: KeyP}
  restart:
    title: I press R and Enter on the second map, then pause and press R
    ticks: 26
    setup: {stage: {level: 2, place: [], score: 200}}
    inputs: [{tick: 3, press: KeyR}, {tick: 7, press: Enter}, {tick: 12, press: KeyP}, {tick: 18, press: KeyR}]
  record:
    title: I take two royal jellies with 40 points and a best score of 100
    ticks: 30
    storage: {hive-warden-best: "100"}
    setup: {stage: {place: [[j, 8, 10, 2, 1]], at: [240, 336], score: 40}}
    inputs: [{tick: 3, press: ArrowRight, for: 24}]
  mute:
    title: I press M and sting, then press M and sting again
    ticks: 44
    setup: {stage: {place: []}}
    inputs: [{tick: 3, press: KeyM}, {tick: 6, press: Space}, {tick: 30, press: KeyM}, {tick: 36, press: Space}]

routes:
  first_map: {title: I play the first map from the title screen, ticks: 2110, inputs: routes/first_map.json}
  whole_game: {title: I play all three maps from the title screen, ticks: 11880, inputs: routes/whole_game.json}
