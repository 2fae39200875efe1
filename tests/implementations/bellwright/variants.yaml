slow_run:
  breaks:
  - R2
  edits:
  - file: src/ringer.gd
    old: 'const RUN: float = 200.0'
    new: 'const RUN: float = 140.0'
jump_never_cut:
  breaks:
  - R3
  edits:
  - file: src/ringer.gd
    old: "\t\tvelocity.y = maxf(velocity.y, -200.0)\n"
    new: ''
no_coyote_time:
  breaks:
  - R4
  edits:
  - file: src/ringer.gd
    old: 'if grounded or _coyote > 0:'
    new: 'if grounded:'
slide_only_drawn:
  breaks:
  - R5
  edits:
  - file: src/ringer.gd
    old: minf(velocity.y, 90.0)
    new: minf(velocity.y, 720.0)
no_drop_through:
  breaks:
  - R6
  edits:
  - file: src/ringer.gd
    old: _dropping = 8
    new: _dropping = 0
combo_always_taps:
  breaks:
  - R9
  edits:
  - file: src/hammer.gd
    old: combo = (combo + 1) % COMBO.size()
    new: combo = 0
never_winded:
  breaks:
  - R11
  edits:
  - file: src/hammer.gd
    old: winded = stamina == 0
    new: winded = false
dash_does_not_protect:
  breaks:
  - R12
  edits:
  - file: src/ringer.gd
    old: 'var dashing: bool = hammer.move == "dash"'
    new: 'var dashing: bool = false'
plunge_never_bounces:
  breaks:
  - R14
  edits:
  - file: src/hammer.gd
    old: ringer.launch(520.0)
    new: ringer.launch(0.0)
bat_never_wakes:
  breaks:
  - R17
  edits:
  - file: src/foe.gd
    old: gap.length() <= 160.0
    new: gap.length() < 0.0
ember_cannot_be_returned:
  breaks:
  - R19
  edits:
  - file: src/hazard.gd
    old: 'if kind != "ember" or not armed:'
    new: 'if kind != "ember" or armed:'
shield_only_drawn:
  breaks:
  - R20
  edits:
  - file: src/foe.gd
    old: 'if kind == "sentinel" and from_front and not heavy:'
    new: 'if kind == "shield" and from_front and not heavy:'
vent_never_rests:
  breaks:
  - R23
  edits:
  - file: src/hazard.gd
    old: armed = (age - 1) % 120 >= 80
    new: armed = true
shutters_stay_open:
  breaks:
  - R26
  edits:
  - file: src/device.gd
    old: countdown = 180
    new: countdown = 18000
plank_never_gives_way:
  breaks:
  - R28
  edits:
  - file: src/device.gd
    old: active = countdown > 0 and countdown <= 90
    new: active = false
hourglass_adds_nothing:
  breaks:
  - R31
  edits:
  - file: src/game.gd
    old: ledger.ticks_left += 15 * 60
    new: ledger.ticks_left += 0
no_extra_life:
  breaks:
  - R33
  edits:
  - file: src/ledger.gd
    old: "\t\t\tlives += 1"
    new: "\t\t\tpass"
no_purse:
  breaks:
  - R35
  edits:
  - file: src/game.gd
    old: purse_cogs = ceili(ledger.carried / 2.0)
    new: purse_cogs = 0
no_time_bonus:
  breaks:
  - R39
  edits:
  - file: src/game.gd
    old: "\tledger.score += 5 * floori(ledger.ticks_left / 60.0)\n"
    new: ''
restart_does_nothing:
  breaks:
  - R42
  edits:
  - file: src/game.gd
    old: "if Input.is_action_just_pressed(\"restart\"):\n\t\t\t\tstage({})"
    new: "if Input.is_action_just_pressed(\"restart\"):\n\t\t\t\tpass"
progress_on_a_timer:
  breaks:
  - demo_progress
  edits:
  - file: src/game.gd
    old: "\tringer.suffer()\n"
    new: "\tringer.suffer()\n\tif ledger.ticks_left % 30 == 0:\n\t\tledger.score += 10\n"
instant_victory:
  breaks:
  - starts
  - demo_finish_3
  edits:
  - file: src/game.gd
    old: "\t\t\tif confirm:\n\t\t\t\taccept()\n"
    new: "\t\t\tif confirm:\n\t\t\t\taccept()\n\t\t\t\t_end(\"victory\")\n"
hazards_only_drawn:
  breaks:
  - hazards_hurt
  edits:
  - file: src/hazard.gd
    old: return 2 if kind == "blade" else 1
    new: return 0
health_slot_lies:
  breaks:
  - hazards_hurt
  - enemies_hurt
  - defeat
  edits:
  - file: gb_levels.json
    old: /root/Main/Ringer:health
    new: /root/Main/Ringer:shown_health
  - file: src/ringer.gd
    old: 'var health: int = HEARTS

      '
    new: 'var health: int = HEARTS

      var shown_health: int = HEARTS

      '
progress_slot_lies:
  breaks:
  - demo_progress
  edits:
  - file: gb_levels.json
    old: /root/Main:ledger:score
    new: /root/Main:presses
  - file: src/game.gd
    old: 'var best: int = 0

      '
    new: 'var best: int = 0

      var presses: int = 0

      '
  - file: src/game.gd
    old: "\tif Input.is_action_just_pressed(\"mute\"):\n"
    new: "\tfor action: String in [\"move_left\", \"move_right\", \"down\", \"jump\", \"swing\", \"dash\"]:\n\t\tif Input.is_action_just_pressed(action):\n\t\t\tpresses += 1\n\tif Input.is_action_just_pressed(\"\
      mute\"):\n"
different_art:
  breaks: []
  edits:
  - file: src/art.gd
    old: Color("52c7b0")
    new: Color("6fa8ff")
  - file: src/art.gd
    old: '[Color("7a564a"), Color("526e66"), Color("5c5e8a")]'
    new: '[Color("6b6b52"), Color("7a5a70"), Color("4a6a85")]'
  - file: src/art.gd
    old: on.draw_circle(Vector2(1, -23), 6, Color("f5d3ae"))
    new: on.draw_rect(Rect2(-5, -29, 12, 12), Color("c99a70"))
restructured_code:
  breaks: []
  edits:
  - file: src/ledger.gd
    old: "\tscore += 10 * carried + 50 * slain\n"
    new: "\tscore += 50 * slain\n"
  - file: src/ledger.gd
    old: "\t\tbanked += 1\n"
    new: "\t\tscore += 10\n\t\tbanked += 1\n"
  - file: src/game.gd
    old: "\tringer.refresh()\n\thud.refresh(self)\n"
    new: "\thud.refresh(self)\n\tringer.refresh()\n"
  - file: src/foe.gd
    old: "\treturn 2 if kind == \"sentinel\" else 1"
    new: "\tif kind == \"sentinel\":\n\t\treturn 2\n\treturn 1"
