title: Deep Salvage
engine: web
licence: MIT
private: false
requirements: DESIGN.md
viewport: [640, 480]
vendored: [js/stage.js, js/gb.js]

signals:
  mode: {read: game.mode, label: the state of the game}
  level: {read: game.level, label: the number of the dive}
  score: {read: game.score, label: the score}
  best: {read: game.best, label: the best score}
  saved_best: {read: "Number(localStorage.getItem('deep-salvage-best'))", label: the saved best score}
  lives: {read: game.lives, label: the number of subs left}
  seconds: {read: game.dive.seconds, label: the dive clock}
  x: {read: game.dive.sub.x, label: the sub's distance from the left edge}
  y: {read: game.dive.sub.y, label: the sub's depth}
  vx: {read: game.dive.sub.vx, label: the sub's speed to the right}
  vy: {read: game.dive.sub.vy, label: the sub's downward speed}
  facing: {read: game.dive.sub.facing, label: "the way the sub faces (1 is right, -1 is left)"}
  oxygen: {read: game.dive.sub.oxygen, label: the oxygen}
  hull: {read: game.dive.sub.hull, label: the hull}
  ammo: {read: game.dive.sub.ammo, label: the torpedoes aboard}
  cargo: {read: game.dive.sub.cargo.length, label: the pieces in the hold}
  delivered: {read: game.dive.delivered, label: the pieces delivered}
  salvage: {read: game.dive.salvage.length, label: the pieces of salvage in the cave}
  supplies: {read: game.dive.supplies.length, label: the supplies in the cave}
  cracked: {read: game.dive.cave.cracked.length, label: the tiles of cracked rock}
  torpedoes: {read: game.dive.torpedoes.length, label: the torpedoes in the water}
  torpedo_x: {read: "game.dive.torpedoes.at(-1)?.x", label: the newest torpedo's distance from the left edge}
  mines: {read: game.dive.mines.length, label: the number of mines}
  creatures: {read: "game.dive.creatures.map((creature) => creature.species.kind)", label: the living creatures}
  creature_health:
    read: "game.dive.creatures.reduce((total, creature) => total + creature.health, 0)"
    label: the creatures' total health
  creature_x: {read: "game.dive.creatures[0]?.x", label: the creature's distance from the left edge}
  creature_y: {read: "game.dive.creatures[0]?.y", label: the creature's depth}
  view_x: {read: game.camera.x, label: the left edge of the view}
  view_y: {read: game.camera.y, label: the top edge of the view}
  texts: {read: playproof.texts, label: the text on screen}
  picture: {read: "['width', 'height'].map((side) => document.querySelector('canvas')[side])", label: the size of the picture}

hooks:
  stage:
    call: game.stage
    doc: >-
      Starts play in a given situation: {level, place, x, y, vx, vy, facing, hull, oxygen, ammo, cargo, delivered,
      seconds, score, lives}. `place` swaps the map for an empty walled cave of 30 by 16 tiles, with the bell at
      (80, 80), and fills it from a list of [map symbol, column, row, width, height]. `cargo` is a string of map
      symbols.

scenarios:
  arrows:
    title: I tap Right, Left, Up and Down in open water
    public: true
    ticks: 70
    setup: {stage: {place: [], x: 480, y: 272}}
    inputs:
      - {tick: 5, press: ArrowRight, for: 4}
      - {tick: 20, press: ArrowLeft, for: 4}
      - {tick: 35, press: ArrowUp, for: 4}
      - {tick: 50, press: ArrowDown, for: 4}
  letters:
    title: I tap D, A, W and S in open water
    ticks: 50
    setup: {stage: {place: [], x: 480, y: 272}}
    inputs:
      - {tick: 5, press: KeyD, for: 4}
      - {tick: 15, press: KeyA, for: 4}
      - {tick: 25, press: KeyW, for: 4}
      - {tick: 35, press: KeyS, for: 4}
  opposites:
    title: I hold all four arrow keys at once
    ticks: 30
    setup: {stage: {place: [], x: 480, y: 272}}
    inputs:
      - {tick: 3, press: ArrowLeft, for: 20}
      - {tick: 3, press: ArrowRight, for: 20}
      - {tick: 3, press: ArrowUp, for: 20}
      - {tick: 3, press: ArrowDown, for: 20}
  coast:
    title: I let the sub coast through open water, a minute into the dive
    ticks: 190
    setup: {stage: {place: [], x: 480, y: 272, vx: 3, vy: -2, seconds: 58}}
  boost:
    title: I hold Shift alone, and then steer with each Shift key held
    ticks: 60
    setup: {stage: {place: [], x: 480, y: 272}}
    inputs:
      - {tick: 3, press: ShiftLeft, for: 25}
      - {tick: 20, press: ArrowRight, for: 4}
      - {tick: 38, press: ShiftRight, for: 10}
      - {tick: 40, press: ArrowDown, for: 4}
  whirlpool:
    title: I drift in a ring of four currents
    ticks: 110
    setup:
      stage:
        place: [[">", 12, 5, 3, 3], [v, 15, 5, 3, 3], ["<", 15, 8, 3, 3], ["^", 12, 8, 3, 3]]
        x: 478
        y: 254
  laden:
    title: I sink onto a chest with a full hold
    ticks: 60
    setup: {stage: {place: [[c, 10, 8]], x: 336, y: 244, cargo: ccc}}
  bump_low:
    title: I coast gently into the right wall and then the floor
    ticks: 50
    setup: {stage: {place: [], x: 908, y: 440, vx: 3, vy: 2.5}}
  bump_high:
    title: I coast gently into a wall of cracked rock on the left and then the ceiling
    ticks: 50
    setup: {stage: {place: [["%", 5, 1, 1, 4]], x: 212, y: 72, vx: -3, vy: -2.5}}
  crash:
    title: I run into the left wall at speed with 9 hull left
    ticks: 30
    setup: {stage: {place: [], x: 58, y: 272, vx: -4.8, hull: 9}}
  low_air:
    title: I wait in open water as my oxygen gets low
    ticks: 170
    setup: {stage: {place: [], x: 480, y: 272, oxygen: 25.95}}
  no_air:
    title: I wait in open water until my oxygen has run out
    ticks: 115
    setup: {stage: {place: [], x: 480, y: 272, oxygen: 0.35}}

  shot_right:
    title: I fire one torpedo into open water
    public: true
    ticks: 70
    setup: {stage: {place: [], x: 300, y: 272}}
    inputs: [{tick: 5, press: Space}]
  shot_left:
    title: I fire to the left at a wall with cracked rock in it
    ticks: 45
    setup: {stage: {place: [["%", 10, 6, 1, 5]], x: 480, y: 272, facing: -1}}
    inputs: [{tick: 5, press: Space}]
  breach:
    title: I torpedo a wall of cracked rock and steer through the gap
    ticks: 90
    setup: {stage: {place: [["%", 10, 7, 1, 3]], x: 260, y: 272}}
    inputs: [{tick: 3, press: Space}, {tick: 15, press: ArrowRight, for: 75}]
  hold_fire:
    title: I hold Space with three torpedoes aboard
    ticks: 135
    setup: {stage: {place: [], x: 300, y: 272, ammo: 3}}
    inputs: [{tick: 5, press: Space, for: 128}]
  mute:
    title: I press M, fire, press M again and fire again
    ticks: 70
    setup: {stage: {place: [], x: 300, y: 272}}
    inputs: [{tick: 3, press: KeyM}, {tick: 8, press: Space}, {tick: 30, press: KeyM}, {tick: 60, press: Space}]

  collect:
    title: I coast into a chest, with another one further off
    public: true
    ticks: 40
    setup: {stage: {place: [[c, 10, 8], [c, 20, 8]], x: 296, y: 272, vx: 2}}
  deliver:
    title: I wait at the bell with an urn, a chest and an idol aboard
    ticks: 110
    setup: {stage: {level: 3, place: [], cargo: uci}}
  deliver_two:
    title: I wait at the bell with a chest and an urn aboard
    ticks: 50
    setup: {stage: {level: 3, place: [], cargo: cu}}
  touch_and_go:
    title: I leave the bell just before it takes my chest, and then come back
    ticks: 70
    setup: {stage: {place: [], x: 116, y: 80, vx: 1, cargo: c}}
    inputs: [{tick: 14, press: ArrowLeft, for: 20}]
  dock:
    title: I coast up to the bell, short of oxygen and torpedoes
    ticks: 150
    setup: {stage: {place: [], x: 136, y: 80, vx: -1.5, oxygen: 60, ammo: 1}}
  supplies:
    title: I coast through an air tank, a torpedo crate and a repair kit, in need of all three
    ticks: 40
    setup: {stage: {place: [[o, 10, 8], [t, 11, 8], [r, 12, 8]], x: 296, y: 272, vx: 6, oxygen: 40, ammo: 2, hull: 50}}
  supplies_spare:
    title: I coast through an air tank, a torpedo crate and a repair kit when I am nearly full
    ticks: 40
    setup: {stage: {place: [[o, 10, 8], [t, 11, 8], [r, 12, 8]], x: 296, y: 272, vx: 6, oxygen: 90, ammo: 7, hull: 90}}
  pearls:
    title: I coast through a long row of pearls
    ticks: 60
    seeds: [1, 2]
    setup: {stage: {place: [["*", 4, 8, 12, 1]], x: 90, y: 272, vx: 18}}
  sonar:
    title: I ping the sonar three times, the second time too soon
    ticks: 140
    setup: {stage: {place: [[c, 25, 8], [u, 8, 12]], x: 480, y: 272}}
    inputs: [{tick: 5, press: KeyE}, {tick: 118, press: KeyE}, {tick: 130, press: KeyE}]
  sonar_empty:
    title: I ping the sonar in a cave with no salvage
    ticks: 20
    setup: {stage: {place: [], x: 480, y: 272}}
    inputs: [{tick: 5, press: KeyE}]

  mine_near:
    title: I coast close to a mine and stay there
    ticks: 80
    setup: {stage: {place: [[m, 10, 8]], x: 280, y: 240, vx: 1.2}}
  mine_touch:
    title: I run straight into a mine
    ticks: 30
    setup: {stage: {place: [[m, 10, 8]], x: 270, y: 272, vx: 4}}
  mine_alone:
    title: I torpedo a lone mine from a safe distance
    ticks: 85
    setup: {stage: {place: [[m, 10, 8]], x: 200, y: 272}}
    inputs: [{tick: 5, press: Space}]
  mine_shot:
    title: I torpedo a distant mine that is next to another mine, an angler and cracked rock
    ticks: 70
    setup:
      stage:
        place: [[m, 10, 8], [m, 12, 8], [m, 15, 8], [a, 10, 6], [a, 10, 12], ["%", 10, 10], ["%", 8, 11]]
        x: 170
        y: 272
    inputs: [{tick: 5, press: Space}]

  jellyfish:
    title: I watch a jellyfish in a low passage
    ticks: 130
    setup: {stage: {place: [["#", 10, 6], [j, 10, 8], ["#", 10, 9]], x: 480, y: 272}}
  sting:
    title: I coast into a jellyfish, stay against it and try to steer
    ticks: 90
    setup: {stage: {place: [["#", 8, 7, 5, 3], [".", 8, 8, 5, 1], [j, 10, 8]], x: 306, y: 272, vx: 1}}
    inputs: [{tick: 25, press: ArrowRight, for: 4}, {tick: 58, press: ArrowRight, for: 3}]
  shark_patrol:
    title: I watch a shark from just above its path
    ticks: 130
    setup: {stage: {place: [["#", 8, 8], [s, 10, 8], ["#", 12, 8]], x: 304, y: 245}}
  shark_hidden:
    title: I wait level with a shark, with rock between us
    ticks: 100
    setup: {stage: {place: [["#", 8, 8], [s, 10, 8]], x: 230, y: 272}}
  shark_charge:
    title: I wait in the path of a shark
    ticks: 160
    setup: {stage: {place: [[s, 15, 8]], x: 300, y: 293}}
  shark_wall:
    title: I wait with my back to a wall as a shark comes at me
    ticks: 110
    setup: {stage: {place: [[s, 4, 8]], x: 50, y: 272}}
  angler_hunt:
    title: I coast towards an angler and stop
    ticks: 110
    setup: {stage: {place: [[a, 15, 8]], x: 370, y: 182, vx: 0.8, vy: 0.6}}
  angler_escape:
    title: I shoot past an angler at great speed and leave it behind
    ticks: 100
    setup: {stage: {place: [[a, 10, 8]], x: 380, y: 272, vx: 14}}
  angler_bell:
    title: I coast to the bell with an angler after me
    ticks: 70
    setup: {stage: {place: [[a, 7, 2]], x: 146, y: 80, vx: -1.6}}
  gallery:
    title: I fire six torpedoes down a tunnel at a jellyfish, an angler and a shark
    ticks: 230
    setup:
      stage:
        place: [["#", 1, 7, 20, 3], [".", 1, 8, 20, 1], [j, 6, 8], [a, 9, 8], [s, 17, 8]]
        x: 112
        y: 272
        ammo: 6
    inputs:
      - {tick: 2, press: Space}
      - {tick: 37, press: Space}
      - {tick: 72, press: Space}
      - {tick: 107, press: Space}
      - {tick: 142, press: Space}
      - {tick: 177, press: Space}
  polyp:
    title: I watch a polyp for five seconds
    ticks: 300
    setup: {stage: {place: [[p, 10, 14]], x: 480, y: 272}}
  polyp_regrow:
    title: I shoot one of the two jellyfish that a polyp has budded
    ticks: 320
    setup: {stage: {place: [["#", 8, 7, 5, 3], [".", 8, 8, 5, 1], [p, 10, 8]], x: 220, y: 272}}
    inputs: [{tick: 200, press: Space}]

  title:
    title: I wait on the title screen and then press Enter
    public: true
    ticks: 40
    storage: {deep-salvage-best: "740"}
    inputs: [{tick: 3, press: ArrowRight, for: 8}, {tick: 20, press: Enter}]
  pause:
    title: I pause and resume with P, and then with Escape, while the sub is moving
    public: true
    ticks: 70
    setup: {stage: {x: 400, y: 120, vx: 2}}
    inputs: [{tick: 5, press: KeyP}, {tick: 25, press: KeyP}, {tick: 40, press: Escape}, {tick: 55, press: Escape}]
  restart:
    title: I press R and Enter during the second dive, then pause and press R
    ticks: 40
    setup: {stage: {level: 2, score: 500, lives: 2, hull: 40}}
    inputs: [{tick: 4, press: KeyR}, {tick: 8, press: Enter}, {tick: 15, press: KeyP}, {tick: 25, press: KeyR}]
  wreck:
    title: I crash a battered sub with two pieces aboard
    ticks: 110
    setup:
      stage:
        place: [[c, 20, 8]]
        x: 58
        y: 272
        vx: -6
        facing: -1
        hull: 5
        oxygen: 50
        ammo: 1
        cargo: cu
        score: 300
        delivered: 1
  last_sub:
    title: I crash my last sub, and press Enter when the game is over
    ticks: 130
    setup: {stage: {level: 2, place: [], x: 58, y: 272, vx: -6, hull: 5, lives: 1, score: 450}}
    inputs: [{tick: 115, press: Enter}]
  quota:
    title: I bring two chests to the bell when the first dive needs only one more
    ticks: 165
    setup: {stage: {place: [], cargo: cc, delivered: 2, seconds: 20, hull: 70, ammo: 4, lives: 2}}
  quota_par:
    title: I finish the second dive within its par time
    ticks: 30
    setup: {stage: {level: 2, place: [], cargo: c, delivered: 3, seconds: 50}}
  quota_late:
    title: I finish the second dive long after its par time
    ticks: 150
    setup: {stage: {level: 2, place: [], cargo: c, delivered: 3, seconds: 130, hull: 40}}
  last_dive:
    title: I deliver the last piece of the third dive, and press Enter when I have won
    ticks: 170
    setup: {stage: {level: 3, place: [], cargo: c, delivered: 4, seconds: 30}}
    inputs: [{tick: 160, press: Enter}]
  milestone:
    title: I deliver two chests with 2900 points and a best score of 3050
    ticks: 45
    storage: {deep-salvage-best: "3050"}
    setup: {stage: {level: 3, place: [], cargo: cc, score: 2900}}

routes:
  first_dive: {title: I play the first dive from the title screen, ticks: 730, inputs: routes/first_dive.json}
  whole_game: {title: I play all three dives from the title screen, ticks: 2945, inputs: routes/whole_game.json}
