title: Ember Crypt
engine: web
licence: MIT
private: false
requirements: DESIGN.md
viewport: [960, 640]
vendored: [js/stage.js]

signals:
  mode: {read: game.state.mode, label: the state of the game}
  floor: {read: game.state.floor, label: the floor}
  turn: {read: game.state.turn, label: the turns taken on this floor}
  score: {read: game.score(), label: the score}
  place: {read: "[game.state.hero.x, game.state.hero.y]", label: the hero's column and row}
  health: {read: game.state.hero.health, label: the hero's health}
  max_health: {read: game.state.hero.maxHealth, label: the hero's maximum health}
  torch: {read: game.state.hero.torch, label: the torch's fuel}
  experience: {read: game.state.hero.experience, label: the hero's experience}
  rank: {read: game.state.hero.rank, label: the hero's rank}
  attack: {read: game.state.hero.attack, label: the hero's attack}
  gold: {read: game.state.hero.gold, label: the gold carried}
  potions: {read: game.state.hero.potions, label: the potions carried}
  bombs: {read: game.state.hero.bombs, label: the bombs carried}
  door_keys: {read: game.state.hero.keys, label: the keys carried}
  ground:
    read: game.state.tiles.map((row) => row.join(''))
    label: the ground
  monsters:
    read: game.state.monsters.map(({kind, x, y, health, pose}) => ({kind, x, y, health, pose}))
    label: the monsters
  items: {read: game.state.items, label: the items on the floor}
  blocks: {read: game.state.blocks, label: the blocks}
  lit_bombs: {read: game.state.litBombs, label: the lit bombs}
  saved:
    read: >-
      ({best: localStorage.getItem('ember-crypt.best') ?? '', muted: localStorage.getItem('ember-crypt.muted') ?? ''})
    label: what the browser has saved
  hud:
    read: >-
      Object.fromEntries(['floor', 'score', 'best', 'health', 'torch', 'rank', 'experience', 'attack', 'gold',
      'potions', 'bombs', 'keys', 'sound'].map((id) => [id, document.getElementById(id).textContent]))
    label: the figures on screen
  gauges:
    read: >-
      Object.fromEntries(['health', 'torch'].map((id) => [id, {
      fill: parseFloat(document.getElementById(id + '-bar').style.width),
      red: document.getElementById(id).classList.contains('low')}]))
    label: the health and torch bars
  buttons:
    read: >-
      ({potion: !document.getElementById('drink').disabled, bomb: !document.getElementById('drop').disabled})
    label: the buttons that are enabled
  screen:
    read: >-
      document.getElementById('screen').hidden ? [] :
      ['heading', 'result', 'confirm'].map((id) => document.getElementById(id).textContent)
    label: the screen over the board
  banner:
    read: document.querySelector('#banner.shown')?.textContent ?? ''
    label: the banner
  log:
    read: Array.from(document.getElementById('log').children, (line) => line.textContent)
    label: the message log
  pieces:
    read: >-
      Array.from(document.getElementById('pieces').children, (piece) => ({kind: piece.dataset.kind,
      x: Number(piece.style.getPropertyValue('--x')), y: Number(piece.style.getPropertyValue('--y')),
      shown: !piece.hidden, pose: piece.dataset.pose ?? '', bar: parseFloat(piece.children[1].style.width) || 0,
      text: piece.textContent}))
    label: the pieces on the board
  effects:
    read: >-
      Array.from(document.getElementById('effects').children, (effect) => ({kind: effect.dataset.kind,
      x: Number(effect.style.getPropertyValue('--x')), y: Number(effect.style.getPropertyValue('--y')),
      text: effect.textContent}))
    label: the flashes and numbers on the board
  drawn_ground:
    read: >-
      Array.from(document.querySelectorAll('#cells use'), (art) => ({kind: art.getAttribute('href').slice(5),
      x: Number(art.closest('.cell').dataset.x), y: Number(art.closest('.cell').dataset.y)}))
    label: the doors, traps and other fixtures on the board
  light:
    read: >-
      Array.from(document.getElementById('cells').children, (cell) => cell.getAttribute('data-light')[0]).join('')
    label: the light on each tile (l for lit, r for remembered, d for dark)
  glow:
    read: >-
      ['--x', '--y', '--radius'].map((name) => Number(document.getElementById('glow').style.getPropertyValue(name)))
    label: the column, row and radius of the torch's glow
  red_tiles:
    read: >-
      Array.from(document.querySelectorAll('.threatened'), (cell) => [Number(cell.dataset.x), Number(cell.dataset.y)])
    label: the tiles marked in red
  # Measuring the page makes the browser lay it out, so this is read only during a pause.
  page:
    read: >-
      game.state.mode !== 'paused' ? {} : Object.fromEntries(['floor', 'score', 'best', 'health', 'torch', 'rank',
      'experience', 'attack', 'gold', 'potions', 'bombs', 'keys', 'board', 'screen', 'banner', 'log'].map((id) => {
      const element = document.getElementById(id), {left, top, right, bottom} = element.getBoundingClientRect();
      return [id, {box: [left, top, right, bottom].map(Math.round), colour: getComputedStyle(element).color,
      shown: element.checkVisibility({opacityProperty: true, visibilityProperty: true}),
      covered: !element.contains(document.elementFromPoint(left + 8, top + 8))}]; }))
    label: where the parts of the page are during a pause, and how they look
  captions:
    read: >-
      game.state.mode !== 'paused' ? {} : {icons: ['potions', 'bombs', 'keys'].map((id) =>
      document.getElementById(id).parentNode.querySelector('use')?.getAttribute('href').slice(5) ?? ''),
      legend: Array.from(document.querySelectorAll('dt'), (keys) => `${keys.textContent}: ${keys.nextElementSibling.textContent}`)}
    label: the pictures in the pack and the legend of keys during a pause

hooks:
  stage:
    call: game.stage
    doc: >-
      Starts play, without a banner: {floor, map, awake, monsterHealth, health, maxHealth, torch, attack, rank,
      experience, gold, keys, potions, bombs}, all optional. `map` is a list of rows in the design's marks; it is walled
      in, and its first tile is (1, 1).

# Unless a scenario gives other times, its nth input arrives at tick 3n.
scenarios:
  walk_arrows:
    title: I walk a small circle with the arrow keys
    public: true
    ticks: 15
    setup: {stage: {map: ["...", ".@.", "..."]}}
    inputs:
      - {tick: 3, press: ArrowUp}
      - {tick: 6, press: ArrowLeft}
      - {tick: 9, press: ArrowDown}
      - {tick: 12, press: ArrowRight}

  walk_letters:
    title: I walk a small circle with W, A, S and D, then press Z
    ticks: 18
    setup: {stage: {map: ["...", ".@.", "..."]}}
    inputs:
      - {tick: 3, press: KeyW}
      - {tick: 6, press: KeyA}
      - {tick: 9, press: KeyS}
      - {tick: 12, press: KeyD}
      - {tick: 15, press: KeyZ}

  click_board:
    title: I click two tiles beside the hero, a distant tile, and then the hero
    ticks: 15
    setup: {stage: {map: ["...", ".@.", "..."]}}
    inputs:
      - {tick: 3, click: '.cell[data-x="3"][data-y="2"]'}
      - {tick: 6, click: '.cell[data-x="3"][data-y="1"]'}
      - {tick: 9, click: '.cell[data-x="1"][data-y="3"]'}
      - {tick: 12, click: '.cell[data-x="3"][data-y="1"]'}

  obstacles:
    title: I walk into a cracked wall, a gate, a wall and a pit
    ticks: 15
    setup: {stage: {map: ["#%", "_@|"]}}
    inputs:
      - {tick: 3, press: ArrowUp}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowDown}
      - {tick: 12, press: ArrowLeft}

  push_block:
    title: I push a block along a passage until it meets the wall
    public: true
    ticks: 12
    setup: {stage: {map: ["@O.."]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}

  push_jammed:
    title: I push blocks that have gold, stairs, a nest and another block behind them
    ticks: 15
    setup: {stage: {map: ["##$", "##O", "OO@O>", "##O", "##N"]}}
    inputs:
      - {tick: 3, press: ArrowUp}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowDown}
      - {tick: 12, press: ArrowLeft}

  fill_pit:
    title: I push a block into a pit and walk across
    ticks: 12
    setup: {stage: {map: ["@O_."]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}

  plates:
    title: I push a block onto each of two plates and walk through the gate
    ticks: 18
    setup: {stage: {map: ["=O@O=", "##|"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowLeft}
      - {tick: 9, press: ArrowLeft}
      - {tick: 12, press: ArrowRight}
      - {tick: 15, press: ArrowDown}

  locked_door:
    title: I try a locked door, fetch the key and go through
    public: true
    ticks: 18
    setup: {stage: {map: ["k@+."]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowLeft}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: ArrowRight}
      - {tick: 15, press: ArrowRight}

  gold_trail:
    title: I walk over ten piles of gold
    ticks: 33
    seeds: [1, 2]
    setup: {stage: {map: ["@$$$$$$$$$$"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: ArrowRight}
      - {tick: 15, press: ArrowRight}
      - {tick: 18, press: ArrowRight}
      - {tick: 21, press: ArrowRight}
      - {tick: 24, press: ArrowRight}
      - {tick: 27, press: ArrowRight}
      - {tick: 30, press: ArrowRight}

  full_pack:
    title: I carry one potion and walk over three more, then over four bombs
    ticks: 24
    setup: {stage: {map: ["@!!!bbbb"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: ArrowRight}
      - {tick: 15, press: ArrowRight}
      - {tick: 18, press: ArrowRight}
      - {tick: 21, press: ArrowRight}

  drink:
    title: I press Q three times with 4 health and three potions
    ticks: 12
    setup: {stage: {map: ["@"], health: 4, potions: 3}}
    inputs:
      - {tick: 3, press: KeyQ}
      - {tick: 6, press: KeyQ}
      - {tick: 9, press: KeyQ}

  pack_buttons:
    title: I click the potion and bomb buttons, and try their keys when they cannot be used
    ticks: 27
    setup: {stage: {map: ["@.."], health: 4, bombs: 2}}
    inputs:
      - {tick: 3, click: '#drink'}
      - {tick: 6, press: KeyQ}
      - {tick: 9, click: '#drop'}
      - {tick: 12, press: KeyB}
      - {tick: 15, press: ArrowRight}
      - {tick: 18, click: '#drop'}
      - {tick: 21, press: ArrowRight}
      - {tick: 24, press: KeyB}

  bomb_wall:
    title: I light a bomb beside cracked walls and step two tiles away
    ticks: 18
    setup: {stage: {map: ["%#.%", "%@.."], bombs: 2}}
    inputs:
      - {tick: 3, press: KeyB}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}

  bomb_close:
    title: I stand on a lit bomb, with one sturdy nest diagonally beside it and one further off
    ticks: 15
    setup: {stage: {map: ["@#N", "#N"], bombs: 1, monsterHealth: 9}}
    inputs:
      - {tick: 3, press: KeyB}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}

  long_hall:
    title: I walk down a long hall with a torch that is half spent
    ticks: 21
    setup: {stage: {map: ["@..........", "", "$O#s#r#O$#r"], torch: 33}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}
      - {tick: 12, press: ArrowRight}
      - {tick: 15, press: ArrowRight}
      - {tick: 18, press: ArrowRight}

  torch_dies:
    title: I wait while my torch burns out, and go on waiting in the dark
    ticks: 57
    setup: {stage: {map: ["", "", "##@"], torch: 12}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: Space}
      - {tick: 21, press: Space}
      - {tick: 24, press: Space}
      - {tick: 27, press: Space}
      - {tick: 30, press: Space}
      - {tick: 33, press: Space}
      - {tick: 36, press: Space}
      - {tick: 39, press: Space}
      - {tick: 42, press: Space}
      - {tick: 45, press: Space}
      - {tick: 48, press: Space}
      - {tick: 51, press: Space}
      - {tick: 54, press: Space}

  oil:
    title: I walk over two jars of oil with 25 fuel
    ticks: 9
    setup: {stage: {map: ["@oo"], torch: 25}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}

  brazier:
    title: I walk into a lit brazier twice with 5 fuel
    ticks: 9
    setup: {stage: {map: ["@F"], torch: 5}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}

  smash_nest:
    title: I hit a nest until it is destroyed
    public: true
    ticks: 45
    setup: {stage: {map: ["@N"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}

  one_of_each:
    title: I destroy a rat, a cultist, a wraith and a skeleton with one mighty blow each
    ticks: 15
    setup: {stage: {map: ["#r", "s@c", "#w"], attack: 9, health: 30, maxHealth: 30}}
    inputs:
      - {tick: 3, press: ArrowUp}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowDown}
      - {tick: 12, press: ArrowLeft}

  rank_up:
    title: I start with 4 experience and destroy two rats, a wraith and a nest
    ticks: 15
    setup: {stage: {map: ["#r", "N@r", "#w"], experience: 4, monsterHealth: 1}}
    inputs:
      - {tick: 3, press: ArrowUp}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowDown}
      - {tick: 12, press: ArrowLeft}

  top_rank:
    title: I destroy a rat while wounded and one point short of rank 4
    ticks: 6
    setup: {stage: {map: ["@r"], experience: 29, rank: 3, health: 5}}
    inputs:
      - {tick: 3, press: ArrowRight}

  sleeper:
    title: I creep up on a sleeping rat from six tiles away
    ticks: 12
    setup: {stage: {map: ["@.....r"]}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}

  rude_awakening:
    title: I hit a sleeping skeleton three times
    ticks: 12
    setup: {stage: {map: ["@s"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowRight}

  rat:
    title: I wait while a rat runs at me from four tiles away
    ticks: 18
    setup: {stage: {map: ["@...r"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}

  detour:
    title: I wait behind a wall and a block while a rat finds its way round
    ticks: 18
    setup: {stage: {map: ["@#r", ".O.", "..."], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}

  rat_pack:
    title: I wait in the corner of a room while three rats close in
    ticks: 15
    setup: {stage: {map: ["@..", "...", "..r", "##r", "##r"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}

  skeleton:
    title: I wait while a skeleton comes at me from three tiles away
    ticks: 24
    setup: {stage: {map: ["@..s"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: Space}
      - {tick: 21, press: Space}

  cultist:
    title: I stand four tiles from a cultist across a pit, take one bolt and dodge the next
    ticks: 15
    setup: {stage: {map: ["@._.c", "."], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: ArrowDown}

  cultist_cover:
    title: I wait where cultists are too far off, out of line, or behind a wall or a block
    ticks: 9
    setup: {stage: {map: ["c#@....c", "##Oc", "##c"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}

  wraith:
    title: I wait while a wraith comes at me from behind a thick wall
    ticks: 15
    setup: {stage: {map: ["@##w"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}

  wraith_in_the_dark:
    title: I let a wraith claw me twice with 3 fuel left
    ticks: 9
    setup: {stage: {map: ["@w"], awake: true, torch: 3}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}

  nest:
    title: I wait 16 turns across a wall from a nest
    ticks: 51
    setup: {stage: {map: ["@#...", "##.N.", "##..."], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: Space}
      - {tick: 21, press: Space}
      - {tick: 24, press: Space}
      - {tick: 27, press: Space}
      - {tick: 30, press: Space}
      - {tick: 33, press: Space}
      - {tick: 36, press: Space}
      - {tick: 39, press: Space}
      - {tick: 42, press: Space}
      - {tick: 45, press: Space}
      - {tick: 48, press: Space}

  nest_rat:
    title: I wait for a nest to send out a rat, and destroy the rat
    ticks: 21
    setup: {stage: {map: ["@.N"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: ArrowRight}

  spikes:
    title: I step onto spikes and stay there
    ticks: 21
    setup: {stage: {map: ["@^#v"]}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: Space}

  spike_lure:
    title: I lure a skeleton and a wraith onto spikes
    ticks: 9
    setup: {stage: {map: ["s^@^w"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}

  guardian:
    title: I let the guardian come, take one slam and step away from the next
    ticks: 21
    setup: {stage: {map: ["..@.G"], awake: true}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: Space}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: ArrowLeft}

  guardian_rage:
    title: I wear the guardian down from 14 health to 12 and stand my ground
    ticks: 27
    setup: {stage: {map: ["#.", "@G.", "#."], awake: true, monsterHealth: 14, attack: 1, health: 30, maxHealth: 30}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: Space}
      - {tick: 12, press: Space}
      - {tick: 15, press: Space}
      - {tick: 18, press: Space}
      - {tick: 21, press: Space}
      - {tick: 24, press: Space}

  ember:
    title: I finish off the guardian and take the Ember, with a best score of 200
    ticks: 48
    storage: {ember-crypt.best: "200"}
    setup: {stage: {map: ["@G"], floor: 3, torch: 40, monsterHealth: 1}}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: ArrowRight}
      - {tick: 45, click: '#confirm'}

  death:
    title: I fall to a skeleton with a best score of 300, then press Enter too soon and again later
    ticks: 42
    storage: {ember-crypt.best: "300"}
    setup: {stage: {map: [".@s"], floor: 2, awake: true, health: 1, torch: 20, gold: 40, keys: 1, bombs: 2, potions: 0, experience: 7, rank: 2, attack: 3}}
    inputs:
      - {tick: 3, press: Space}
      - {tick: 6, press: ArrowLeft}
      - {tick: 27, press: Enter}
      - {tick: 39, press: Enter}

  stairs:
    title: I light a bomb, take the first stairs with a key in my pocket, and press Left on the way down
    ticks: 195
    setup: {stage: {map: ["@>"], health: 4, torch: 25, keys: 1, potions: 2, bombs: 2, gold: 12}}
    inputs:
      - {tick: 3, press: KeyB}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: ArrowLeft}

  last_stairs:
    title: I take the second stairs with a nearly full torch
    ticks: 70
    setup: {stage: {map: ["@>"], floor: 2, torch: 55}}
    inputs:
      - {tick: 3, press: ArrowRight}

  title:
    title: I press Right and then Enter on the title screen, with a best score of 250
    public: true
    ticks: 9
    storage: {ember-crypt.best: "250"}
    inputs:
      - {tick: 3, press: ArrowRight}
      - {tick: 6, press: Enter}

  start_over:
    title: I click Descend, take a step, and a second later pause and press R
    ticks: 190
    inputs:
      - {tick: 3, click: '#confirm'}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: KeyR}
      - {tick: 60, press: KeyP}
      - {tick: 63, press: KeyR}

  pause:
    title: I pause and resume with P, Escape, Enter and the buttons, and press Right while paused
    ticks: 24
    setup: {stage: {map: ["@."], gold: 40, health: 6, bombs: 1}}
    inputs:
      - {tick: 3, press: KeyP}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, press: KeyP}
      - {tick: 12, press: Escape}
      - {tick: 15, press: Enter}
      - {tick: 18, click: '#pause'}
      - {tick: 21, click: '#confirm'}

  heartbeat:
    title: I wait with 3 health for two seconds, then pause
    ticks: 200
    setup: {stage: {map: ["@"], health: 3}}
    inputs:
      - {tick: 30, press: Space}
      - {tick: 130, press: KeyP}

  mute:
    title: I press M and take a step, then click the sound button and take another
    ticks: 15
    setup: {stage: {map: ["@.."]}}
    inputs:
      - {tick: 3, press: KeyM}
      - {tick: 6, press: ArrowRight}
      - {tick: 9, click: '#sound'}
      - {tick: 12, press: ArrowRight}

  still_muted:
    title: I take a step after switching the sound off on my last visit
    ticks: 6
    storage: {ember-crypt.muted: "true"}
    setup: {stage: {map: ["@."]}}
    inputs:
      - {tick: 3, press: ArrowRight}

routes:
  first_floor: {title: I play the first floor from the title screen, ticks: 161, inputs: routes/first_floor.json}
  whole_crypt: {title: I play all three floors from the title screen, ticks: 365, inputs: routes/whole_crypt.json}
