boost_does_nothing:
  breaks:
  - R4
  edits:
  - file: js/sub.js
    old: 'sub.boosting ? 0.2 : 0.12'
    new: '0.12'
currents_only_drawn:
  breaks:
  - R5
  edits:
  - file: js/sub.js
    old: const flow = 0.08;
    new: const flow = 0;
cargo_weightless:
  breaks:
  - R6
  edits:
  - file: js/sub.js
    old: 0.01 * sub.hold.length
    new: '0'
crashes_harmless:
  breaks:
  - R8
  edits:
  - file: js/sub.js
    old: '    if (Math.abs(sub[speed]) > 3.5) hitSub(8);

      '
    new: ''
no_suffocation:
  breaks:
  - R11
  edits:
  - file: js/sub.js
    old: sub.hull - 5)
    new: sub.hull)
torpedoes_free:
  breaks:
  - R14
  edits:
  - file: js/sub.js
    old: '  sub.ammo -= 1;

      '
    new: ''
torpedoes_spare_cracked_rock:
  breaks:
  - R15
  edits:
  - file: js/threats.js
    old: '    breakRock(torpedo, 48);

      '
    new: '    burst(torpedo, 48, "#c9a877");

      '
hold_unlimited:
  breaks:
  - R16
  edits:
  - file: js/sub.js
    old: '      if (sub.hold.length >= 3) continue;

      '
    new: ''
no_full_hold_bonus:
  breaks:
  - R18
  edits:
  - file: js/sub.js
    old: 'sub.hold.length >= 3 ? 120 : 0'
    new: '0'
bell_never_rearms:
  breaks:
  - R20
  edits:
  - file: js/sub.js
    old: '  if (sub.dockTicks % 40 === 0 && sub.ammo < 3) sub.ammo += 1;

      '
    new: ''
repair_kit_empty:
  breaks:
  - R21
  edits:
  - file: js/sub.js
    old: '  if (item.kind === "kit") sub.hull = Math.min(100, sub.hull + 25);

      '
    new: ''
sonar_fixed_echo:
  breaks:
  - R22
  edits:
  - file: js/sub.js
    old: ${Math.round(Math.min(...ranges) / TILE)}
    new: '1'
armed_mine_never_explodes:
  breaks:
  - R23
  edits:
  - file: js/threats.js
    old: mine.fuse = game.ticks + 45;
    new: mine.fuse = Infinity;
no_chain_reaction:
  breaks:
  - R24
  edits:
  - file: js/threats.js
    old: '  for (const other of game.mines.filter(inBlast)) other.fuse = Math.min(other.fuse ?? Infinity, game.ticks + 10);

      '
    new: ''
stall_only_shown:
  breaks:
  - R28
  edits:
  - file: js/sub.js
    old: const working = sub.stall === 0;
    new: const working = true;
shark_never_charges:
  breaks:
  - R30
  edits:
  - file: js/threats.js
    old: '    if (shark.state === "idle" && seesSub(shark)) Object.assign(shark, { state: "charge", wait: 45 });

      '
    new: ''
polyp_never_buds:
  breaks:
  - R32
  edits:
  - file: js/threats.js
    old: '    if (polyp.growth === 0) game.creatures.push(newCreature("jellyfish", polyp, polyp));

      '
    new: ''
bonuses_only_shown:
  breaks:
  - R37
  edits:
  - file: js/game.js
    old: '  addScore(game.timeBonus + game.hullBonus);

      '
    new: ''
best_not_saved:
  breaks:
  - R41
  edits:
  - file: js/world.js
    old: '    localStorage.setItem(BEST_KEY, String(game.best));

      '
    new: ''
mute_only_shown:
  breaks:
  - R46
  edits:
  - file: js/sound.js
    old: speaker.muted || !window.AudioContext
    new: '!window.AudioContext'
progress_on_a_timer:
  breaks:
  - demo_progress
  edits:
  - file: js/game.js
    old: '  game.ticks += 1;

      '
    new: "  game.ticks += 1;\n  if (game.ticks % 120 === 0) game.delivered += 1;\n"
instant_victory:
  breaks:
  - starts
  - demo_finish_3
  edits:
  - file: js/game.js
    old: "} else if (pressed(\"start\")) {\n    newGame();\n"
    new: "} else if (pressed(\"start\")) {\n    newGame();\n    game.mode = \"won\";\n"
hazards_only_drawn:
  breaks:
  - hazards_hurt
  edits:
  - file: js/game.js
    old: '  updateMines();

      '
    new: ''
  - file: js/threats.js
    old: '    hitSub(30);

      '
    new: ''
health_slot_lies:
  breaks:
  - hazards_hurt
  - enemies_hurt
  - defeat
  edits:
  - file: js/main.js
    old: 'health: () => game.sub.hull,'
    new: 'health: () => 100,'
progress_slot_lies:
  breaks:
  - demo_progress
  edits:
  - file: js/main.js
    old: 'progress: () => game.delivered,'
    new: 'progress: () => presses,'
  - file: js/main.js
    old: 'loadCave(DIVES[0].map);

      '
    new: 'let presses = 0;

      window.addEventListener("keydown", () => (presses += 1));

      loadCave(DIVES[0].map);

      '
different_art:
  breaks: []
  edits:
  - file: js/art.js
    old: '"#ffffff" : "#ffd23f"'
    new: '"#ffffff" : "#ff7a45"'
  - file: js/art.js
    old: oval(paint, 0, 0, 16, 10);
    new: box(paint, -14, -9, 29, 18);
  - file: js/levels.js
    old: 'water: ["#17789c", "#0a3a5c"], rock: "#4a5a52"'
    new: 'water: ["#1f7a5e", "#0b3028"], rock: "#6b5140"'
  - file: js/draw.js
    old: px monospace
    new: px serif
restructured_code:
  breaks: []
  edits:
  - file: js/sub.js
    old: "  fire(sub);\n  ping(sub);\n"
    new: '  for (const act of [ping, fire]) act(sub);

      '
  - file: js/main.js
    old: "  forgetPresses();\n  draw();\n"
    new: "  draw();\n  forgetPresses();\n"
  - file: js/main.js
    old: 'gb_hazard: () => [...game.mines],'
    new: 'gb_hazard: () => game.mines.map((mine) => ({ ...mine })),'
  - file: js/world.js
    old: Math.max(low, Math.min(high, value))
    new: Math.min(high, Math.max(low, value))
