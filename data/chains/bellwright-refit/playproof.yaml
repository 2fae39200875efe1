title: Bellwright refit
licence: MIT
private: false

chain:
  base: ../../games/bellwright
  requests:
    - dimension: gameplay
      text: >-
        Carrying cogs should be a real choice: bank them, or spend them to stay alive. Let the ringer mend. Holding E
        for 40 ticks on end, while standing still on the ground and doing nothing else, trades 3 carried cogs for 1
        heart, and keeping it held starts on the next. The cogs go only when the heart comes. Letting go, running,
        jumping, a move of the hammer or a wound loses the work done so far; pausing merely holds it. Never take cogs
        for nothing, and never touch the bank.
    - dimension: level
      text: >-
        The climb ends too abruptly. Give it a victory lap: a fourth level after the Belfry, with the id `roof`, the
        name `The Roof` and 45 seconds on the clock, whose bell now wins the run. It is one long, flat run to the right
        on unbroken stone, with the bell on that floor, 1,400 to 1,800 pixels from the start. Nothing on the way needs a
        jump or a device, and it has no hazards. Its only foes are three beetles, none starting within 300 pixels of the
        ringer. Put one lantern on the floor in the middle third of the run. Spread at least 10 cogs about, some in each
        third, and tempt the greedy with one great cog on a ledge at least 96 pixels above the floor.
    - dimension: balance
      text: >-
        Fights are mostly waiting for stamina, against foes that are no threat. Make them busier on both sides. Someone
        who swings non-stop at thin air is winded by the sixth swing today; it should be the ninth to the twelfth. Cut
        the wait of a winded ringer, from the end of the last move until the next is allowed, to between a third and two
        thirds of today's. In return, gargoyles should spit 30 to 80 percent more often, with no less warning before
        the first ember; bats should chase 25 to 60 percent faster; and a beetle should survive a tap and a backhand,
        but not the whole combo. Leave the stamina's maximum, the moves' timing and damage, and the dash as they are.
    - dimension: art
      text: >-
        The tower looks cold and flat. Light it from a furnace below: behind the level, the bottom third of the screen
        should glow orange, at least one and a half times as bright as now, while the top third stays about as dark as
        it is. Against that, spikes should be bright red in place of pale steel, and ledges yellow brass, clearly
        brighter than today's wood; keep the shapes of both. A lit lantern should throw a pool of light that plainly
        brightens the air for at least 60 pixels around its flame, and an unlit one none. And give the ringer weight: a
        landing that makes the `Land` sound squashes the `Rig`'s `scale.y` to between 0.6 and 0.85, and it is back at 1
        within 20 ticks.
    - dimension: interface
      text: >-
        Players do not understand what they stand to win or lose. Add three Labels directly under `Hud`, in the top
        quarter of the screen and clear of all other text. `NextLife` reads like `Next life in 11`, counting the cogs
        that must still reach the bank, or `Lives full` when no more lives can be earned. `Purse` reads like `Purse 4`
        while a dropped purse is waiting to be fetched. `Winded` reads `Winded!` for just as long as the ringer is.
        Hide or empty a label that does not apply. Also, the pause card's second line should include the cogs carried,
        as in `Cogs at risk: 3`.
    - dimension: audio
      text: >-
        I want to hear how things stand without looking up. Add four sounds, synthesised like the others, each an audio
        player of this name. `Step` patters 3 to 6 times a second while the ringer really runs along the ground, so not
        in the air or against a wall. `Heartbeat` thumps about once a second while exactly one heart is left, starting
        within a second. `Tick` sounds each time the clock's readout drops to 0:10 or less. `Breath` sounds once, at
        the moment when a winded ringer can act again. They obey M, and none of them sounds while the game is paused.
  regressions:
    running: {points: 6, checks: [running_speed, stone_is_solid]}
    jumping: {points: 6, checks: [full_jump, short_hop]}
    dashing: {points: 4, checks: [dash_speed]}
    pickups: {points: 5, checks: [cogs_count, hourglass_adds_time, heart_heals]}
    pausing: {points: 4, checks: [pause_freezes, restart_from_pause]}
    first-bell: {points: 8, checks: [bell_pays, next_level]}
    muting: {points: 3, checks: [mute]}

signals:
  bell_place: {read: "@gb_goal:global_position", label: the bell's position}
  lantern_places: {read: "@gb_checkpoint[]:global_position", label: the lanterns' positions}
  rig_height: {read: "@gb_player:rig:scale:y", label: the height that the ringer is drawn at}
  next_life_text: {read: "/root/Main/Hud/NextLife:text", label: the text about the next life}
  next_life_shown: {read: "/root/Main/Hud/NextLife:is_visible_in_tree()", label: whether the next life's label shows}
  purse_text: {read: "/root/Main/Hud/Purse:text", label: the text about the purse}
  purse_shown: {read: "/root/Main/Hud/Purse:is_visible_in_tree()", label: whether the purse's label shows}
  winded_text: {read: "/root/Main/Hud/Winded:text", label: the text about being winded}
  winded_shown: {read: "/root/Main/Hud/Winded:is_visible_in_tree()", label: whether the winded label shows}

scenarios:
  mend:
    title: I hold E with two hearts missing and ten cogs
    ticks: 140
    setup: {stage: {health: 2, carried: 10, map: [".@.", "###"]}}
    inputs: [{tick: 5, down: KeyE}]
  mend_poor:
    title: I hold E with five cogs in hand and ten in the bank
    ticks: 100
    setup: {stage: {health: 1, carried: 5, banked: 10, map: [".@.", "###"]}}
    inputs: [{tick: 5, down: KeyE}]
  mend_let_go:
    title: I let go of E too soon, and hold it again
    ticks: 90
    setup: {stage: {health: 3, carried: 3, map: [".@.", "###"]}}
    inputs: [{tick: 5, press: KeyE, for: 28}, {tick: 38, down: KeyE}]
  mend_busy:
    title: I keep E held while I run, swing and jump, and then stand still
    ticks: 210
    setup: {stage: {health: 3, carried: 3, map: [".@..........", "############"]}}
    inputs:
      - {tick: 5, down: KeyE}
      - {tick: 30, press: ArrowRight, for: 15}
      - {tick: 75, press: KeyX}
      - {tick: 120, press: Space, for: 2}
  mend_wounded:
    title: A vent scalds me while I mend
    ticks: 160
    setup: {stage: {health: 3, carried: 3, at: [78, 32], map: ["#.!..", "#####"]}}
    inputs: [{tick: 55, down: KeyE}]
  mend_paused:
    title: I pause half way through mending
    ticks: 105
    setup: {stage: {health: 3, carried: 3, map: [".@.", "###"]}}
    inputs: [{tick: 5, down: KeyE}, {tick: 25, press: Escape}, {tick: 70, press: Escape}]

  roof:
    title: I ring the Belfry's bell and look round
    ticks: 85
    setup: {stage: {level: 3, map: [".@B.", "####"]}}
    inputs: [{tick: 5, press: KeyX}]
  roof_run:
    title: I ring the Belfry's bell, and run on to the right, dashing through what is in the way
    ticks: 900
    setup: {stage: {level: 3, map: [".@B.", "####"]}}

  flurry:
    title: I swing non-stop at thin air
    ticks: 360
    seeds: [0, 1]
    setup: {stage: {map: [".@.", "###"]}}
  winded:
    title: I swing with almost no stamina, and keep trying
    ticks: 120
    setup: {stage: {stamina: 3, map: [".@.", "###"]}}
    inputs:
      - {tick: 5, press: KeyX}
      - {tick: 26, press: KeyX}
      - {tick: 30, press: KeyX}
      - {tick: 34, press: KeyX}
      - {tick: 38, press: KeyX}
      - {tick: 42, press: KeyX}
      - {tick: 46, press: KeyX}
      - {tick: 50, press: KeyX}
      - {tick: 54, press: KeyX}
      - {tick: 58, press: KeyX}
      - {tick: 62, press: KeyX}
      - {tick: 66, press: KeyX}
      - {tick: 70, press: KeyX}
      - {tick: 74, press: KeyX}
      - {tick: 78, press: KeyX}
      - {tick: 82, press: KeyX}
      - {tick: 86, press: KeyX}
      - {tick: 90, press: KeyX}
      - {tick: 94, press: KeyX}
      - {tick: 98, press: KeyX}
      - {tick: 102, press: KeyX}
      - {tick: 106, press: KeyX}
      - {tick: 110, press: KeyX}
      - {tick: 114, press: KeyX}
  gargoyle:
    title: I shelter from a gargoyle behind a block
    ticks: 220
    seeds: [0, 1]
    setup: {stage: {map: [".@.#..g", "#######"]}}
  bat:
    title: I wait for a bat
    ticks: 40
    setup: {stage: {map: [".@...v", "######"]}}
  beetle:
    title: I swing across a gap at a beetle
    ticks: 130
    seeds: [0, 1]
    setup: {stage: {at: [68, 32], map: [".@.b", "##.#"]}}

  showroom:
    title: I stand winded at one of two lanterns, with spikes and ledges about
    ticks: 20
    setup:
      stage:
        stamina: 3
        at: [240, 512]
        map:
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - "...........========..........."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - ".............................."
          - "..@....L.....^^^^.....L......."
          - "##############################"
    inputs: [{tick: 4, press: KeyX}]
  stroll:
    title: I stand, run, jump as I run, and run on into a wall
    ticks: 200
    setup: {stage: {map: [".@..............#", "#################"]}}
    inputs: [{tick: 15, down: ArrowRight}, {tick: 80, press: Space, for: 30}]

  banking:
    title: I bank three cogs, and then enough for my fifth life
    ticks: 90
    setup: {stage: {lives: 4, carried: 3, banked: 19, map: [".@.LOOL...", "##########"]}}
    inputs: [{tick: 5, press: ArrowRight, for: 60}]
  purse:
    title: I fall into a pit with seven cogs and go back for my purse
    ticks: 140
    setup: {stage: {carried: 6, map: [".@o...", "####.."]}}
    inputs: [{tick: 5, press: ArrowRight, for: 35}, {tick: 105, press: ArrowRight, for: 22}]
  pause:
    title: I pause, take a cog, and pause again
    ticks: 55
    setup: {stage: {carried: 6, banked: 2, map: [".@o...", "######"]}}
    inputs:
      - {tick: 3, press: Escape}
      - {tick: 10, press: Escape}
      - {tick: 12, press: ArrowRight, for: 20}
      - {tick: 45, press: Escape}

  last_heart:
    title: I wait on my last heart, and then fetch another
    ticks: 250
    setup: {stage: {health: 1, map: [".@+.", "####"]}}
    inputs: [{tick: 150, press: ArrowRight, for: 12}]
  countdown:
    title: I watch the clock pass 0:11, 0:10 and 0:09
    ticks: 150
    setup: {stage: {ticks_left: 675, map: [".@.", "###"]}}
  hushed:
    title: On my last heart and seconds I run with the sound muted, unmute it, and pause in mid-stride
    ticks: 240
    setup: {stage: {health: 1, ticks_left: 590, map: [".@....................", "######################"]}}
    inputs:
      - {tick: 0, press: KeyM}
      - {tick: 5, down: ArrowRight}
      - {tick: 80, press: KeyM}
      - {tick: 160, press: Escape}
