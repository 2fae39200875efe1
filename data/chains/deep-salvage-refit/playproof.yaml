title: Deep Salvage refit
licence: MIT
private: false

chain:
  base: ../../games/deep-salvage
  requests:
    - dimension: gameplay
      text: >-
        Pilots have no answer to anything below them, so give them depth charges. Each press of X during play drops one
        from where the sub is; holding the key drops no more. Every fresh sub carries 2. A charge sinks straight down at
        2 pixels a tick and explodes when it meets rock, a mine or a creature, but never on touching the sub. The blast
        reaches 64: creatures in it die and score as usual, cracked rock breaks, mines go off as they do in a mine's
        blast, and a careless pilot takes a hit of 20. Charges obey the pause like everything else. Keep the number
        aboard in `game.dive.sub.charges`, and those in the water in the list `game.dive.charges`, each with `x` and
        `y`.
    - dimension: level
      text: >-
        The game ends just as people get good at it. Add a fourth and last dive, `THE DROWNED LINER`, with a quota of 5
        and a par of 120, and count it in the instruments. It should feel like a finale: a cave of at least 36 by 20
        tiles, at least a quarter rock and at least half water, with 7 or more pieces of salvage, 4 or more mines and
        every kind of creature. All salvage must be within the sub's reach, and at least one idol sealed in behind
        cracked rock. Put at least 2 air tanks where they matter, 400 pixels or more from the bell, and within reach.
        Open gently, though: no mine or creature starts within 200 pixels of the bell, and one piece lies in open water
        within 180 pixels of it, so that a beginner who steers straight there and back has it delivered, unhurt, in
        under 8 seconds.
    - dimension: balance
      text: >-
        Greed costs nothing and sharks scare nobody. Make cargo cost air: each piece aboard should raise the sub's use
        of oxygen, so that a full hold uses one and a half to two times what it does now, while an empty sub uses the
        same as ever. A short haul of three pieces should cost noticeably more air, and still be safe. Make a shark's
        charge 20 to 50% faster, without making it last longer or speeding up its patrol, and cut its rest afterwards
        to between a third and two thirds. In return, let the bell mend a docked sub by 3 to 6 hull a second, a whole
        point at a time, up to the usual maximum.
    - dimension: art
      text: >-
        The caves look flat and evenly lit. Let murk close in, so that the corners of the cave view are at least 30%
        darker than now, while the instrument panel and the water within 150 pixels of the view's middle stay as bright
        as they are. Make salvage, and not supplies, stand out with a golden halo that is plain to see 20 pixels from
        its centre (25 or more added to the red channel there, out of 255) and is gone by 45. Draw a clear red ring,
        solid or dashed, round every mine at the distance at which it arms. And give the sub a proper headlamp: the
        water 50 pixels ahead of it, whichever way it faces, should be brighter than now by 20 or more out of 255, and
        the water behind it no brighter. All of this should show at all times during play.
    - dimension: interface
      text: >-
        Pilots keep asking how they are doing. Add these readouts to the canvas during play, each drawn as one line of
        text. `DEPTH 9 m` is the sub's depth below the top of the map, rounded to whole metres as the sonar does.
        `WORTH 300` is the value of the pieces in the hold, without any bonus, and 0 when it is empty. `PAR 0:45` is the
        dive's par less the dive clock; once the clock is past par, `OVER PAR` takes its place. `BELL 14 m` is the
        rounded distance to the bell, and shows only when it is time to go home: with a full hold or with low oxygen,
        and never while docked. Keep them inside the picture and clear of all other text, even with several warnings
        up, and keep them away from the middle of the view, where the action is.
    - dimension: audio
      text: >-
        Too much happens in silence. Add five effects, each one oscillator like the others, given here by wave and first
        pitch. Coming back to the bell chimes once (triangle 700), but a sub that starts there does not. Meeting rock
        at a speed above 1, yet too slowly for a hit, thuds (sine 95); a sub that merely settles on the floor is silent.
        A shark growls once as it starts a charge (sawtooth 300). A torpedo that wounds a creature without killing it
        clangs (square 480). Cracked rock rumbles as it breaks (sawtooth 55), once for each torpedo or blast however
        many tiles go, and not when nothing breaks. M must silence them like the rest.
  regressions:
    steering: {points: 8, checks: [sideways_thrust, vertical_thrust, faces_its_thrust]}
    torpedoes: {points: 6, checks: [torpedo_speed, torpedo_runs_out]}
    salvage: {points: 8, checks: [salvage_goes_aboard, salvage_sound]}
    supplies: {points: 4, checks: [torpedo_crate, repair_kit, supplies_are_used_up]}
    mines: {points: 5, checks: [mine_explodes_on_contact]}
    title: {points: 3, checks: [title_waits, best_is_loaded]}

signals:
  charges: {read: game.dive.sub.charges, label: the depth charges aboard}
  sinking: {read: "game.dive.charges.map(({x, y}) => [x, y])", label: the depth charges in the water}
  cave: {read: "game.dive.cave.tiles.map((row) => row.join(''))", label: the tiles of the cave}
  bell: {read: "[game.dive.bell.x, game.dive.bell.y]", label: the place of the bell}
  finds:
    read: "[...game.dive.salvage, ...game.dive.supplies].map(({kind, x, y}) => [kind, x, y])"
    label: the kinds and places of the salvage and supplies
  dangers:
    read: "[...game.dive.mines, ...game.dive.creatures].map(({x, y}) => [x, y])"
    label: the places of the mines and creatures
  par: {read: game.dive.level.par, label: the dive's par}

scenarios:
  drop:
    title: I hold X while coasting to the right
    ticks: 45
    setup: {stage: {place: [], x: 480, y: 200, vx: 2}}
    inputs: [{tick: 5, press: KeyX, for: 38}]
  drop_three:
    title: I press X three times
    ticks: 50
    setup: {stage: {place: [], x: 480, y: 200}}
    inputs: [{tick: 3, press: KeyX}, {tick: 20, press: KeyX}, {tick: 37, press: KeyX}]
  drop_on_jellyfish:
    title: I drop a charge on two jellyfish, with a third further off
    ticks: 85
    setup: {stage: {place: [[j, 15, 12, 2, 1], [j, 19, 12]], x: 496, y: 200}}
    inputs: [{tick: 3, press: KeyX}]
  drop_on_rock:
    title: I drop a charge on two tiles of cracked rock, with a third further off
    ticks: 70
    setup: {stage: {place: [["%", 15, 11, 2, 1], ["%", 19, 11]], x: 496, y: 250}}
    inputs: [{tick: 3, press: KeyX}]
  drop_close:
    title: I drop a charge just above the floor
    ticks: 40
    setup: {stage: {place: [], x: 496, y: 440}}
    inputs: [{tick: 3, press: KeyX}]
  drop_paused:
    title: I drop a charge, pause, press X and resume
    ticks: 45
    setup: {stage: {place: [], x: 480, y: 200}}
    inputs: [{tick: 3, press: KeyX}, {tick: 10, press: KeyP}, {tick: 15, press: KeyX}, {tick: 30, press: KeyP}]
  drop_fatal:
    title: I sink my battered sub with its own charge
    ticks: 130
    setup: {stage: {place: [], x: 496, y: 440, hull: 5}}
    inputs: [{tick: 3, press: KeyX}]

  liner:
    title: I look round the fourth dive
    ticks: 3
    setup: {stage: {level: 4}}
  liner_first_piece:
    title: I fetch the nearest piece of the fourth dive
    ticks: 480
    setup: {stage: {level: 4}}
  third_done:
    title: I deliver the last piece of the third dive
    ticks: 150
    setup: {stage: {level: 3, place: [], cargo: c, delivered: 4}}
  fourth_done:
    title: I deliver the last piece of the fourth dive
    ticks: 150
    setup: {stage: {level: 4, place: [], cargo: c, delivered: 4}}

  breathe_0:
    title: I wait in open water with an empty hold and a damaged hull
    ticks: 61
    setup: {stage: {place: [], x: 480, y: 200, hull: 50}}
  breathe_1:
    title: I wait in open water with one piece aboard
    ticks: 61
    setup: {stage: {place: [], x: 480, y: 200, cargo: u}}
  breathe_2:
    title: I wait in open water with two pieces aboard
    ticks: 61
    setup: {stage: {place: [], x: 480, y: 200, cargo: ci}}
  breathe_3:
    title: I wait in open water with a full hold
    ticks: 61
    setup: {stage: {place: [], x: 480, y: 200, cargo: cui}}
  haul:
    title: I fetch three chests and bring them to the bell
    ticks: 390
    seeds: [1, 2]
    setup: {stage: {level: 3, place: [[c, 8, 3, 3, 1]]}}
  shark:
    title: I wait in the path of a shark
    ticks: 140
    setup: {stage: {place: [[s, 15, 8]], x: 300, y: 293}}
  mend:
    title: I wait at the bell with half a hull
    ticks: 121
    setup: {stage: {place: [], hull: 50}}
  mend_scratch:
    title: I wait at the bell with a scratch
    ticks: 90
    setup: {stage: {place: [], hull: 98}}

  still_life:
    title: I lie between a chest, an air tank and a mine
    ticks: 4
    setup: {stage: {place: [[c, 11, 8], [o, 12, 5], [m, 15, 11]], x: 480, y: 272}}
  warnings:
    title: I face left with a full hold and little air, and ping the sonar
    ticks: 4
    setup: {stage: {place: [], x: 480, y: 272, facing: -1, cargo: iii, oxygen: 20}}
    inputs: [{tick: 1, press: KeyE}]

  descend:
    title: I steer down through open water
    ticks: 70
    setup: {stage: {place: [], x: 480, y: 120}}
    inputs: [{tick: 3, press: ArrowDown, for: 60}]
  unload:
    title: I coast up to the bell with an urn, a chest and an idol
    ticks: 80
    setup: {stage: {level: 3, place: [], x: 150, y: 80, vx: -2.5, cargo: uci}}
  past_par:
    title: I wait as the second dive's par runs out
    ticks: 135
    setup: {stage: {level: 2, place: [], x: 480, y: 272, seconds: 79}}
  air_runs_low:
    title: I wait far from the bell as my oxygen gets low
    ticks: 50
    setup: {stage: {place: [], x: 480, y: 272, oxygen: 25.8}}

  wall_bump:
    title: I coast gently into a wall
    ticks: 25
    setup: {stage: {place: [], x: 900, y: 272, vx: 3}}
  wall_crash:
    title: I run into a wall at speed
    ticks: 25
    setup: {stage: {place: [], x: 58, y: 272, vx: -4.8}}
  wall_settle:
    title: I settle on the floor with a full hold
    ticks: 50
    setup: {stage: {place: [], x: 480, y: 464, cargo: ccc}}
  angler:
    title: I kill an angler with three torpedoes
    ticks: 115
    setup: {stage: {place: [[a, 15, 8]], x: 320, y: 272}}
    inputs: [{tick: 3, press: Space}, {tick: 38, press: Space}, {tick: 73, press: Space}]
  breach:
    title: I torpedo cracked rock, and then the solid rock behind it
    ticks: 75
    setup: {stage: {place: [["%", 10, 7, 1, 3], ["#", 12, 7, 1, 3]], x: 260, y: 272}}
    inputs: [{tick: 3, press: Space}, {tick: 38, press: Space}]
  muted_bump:
    title: I bump a wall with the sound off, turn it on and bump the floor
    ticks: 50
    setup: {stage: {place: [], x: 900, y: 420, vx: 3, vy: 3.4}}
    inputs: [{tick: 1, press: KeyM}, {tick: 13, press: KeyM}]
