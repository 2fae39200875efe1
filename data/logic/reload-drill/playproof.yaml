title: Reload drill
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: loadout.gd

signals:
  kit: {read: "/root/World:kit", label: the kit at the start}
  events: {read: "/root/World:events", label: this tick's events}
  report: {read: "/root/World:report", label: the loadout's report}
  restores: {read: "/root/World:restores", label: the restores so far}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets the `weapons`, `reserve` and `limit`; a pair of numbers is a range, and a weapon's `fraction` is added to its
      `interval`. Each line of `drill` is a wait (ticks, a range such as `5-9`, or the held weapon's `reload` or `draw`) and
      then events, such as `press`, `swap:1`, `pickup:light` or `save`. After the last line, each event in `chances` comes
      with that probability on every tick.

scenarios:
  range_day:
    title: A burst, a reload, a pickup and a few pistol shots
    public: true
    tags: [decisions]
    ticks: 300
    seeds: [1, 2]
    setup:
      stage:
        weapons:
          - {ammo: heavy, automatic: true, capacity: 12, magazine: [9, 12], chamber: 1, interval: [5, 6], reload: [25, 35], draw: 12}
          - &pistol {ammo: light, capacity: [5, 7], magazine: [3, 5], chamber: 1, interval: [9, 12], reload: [14, 20], draw: [4, 7]}
        reserve: {heavy: [15, 20], light: [8, 12]}
        limit: {heavy: 30, light: 20}
        drill: [5-10 press, 25-35 release, 10-15 reload, 45-50 pickup:heavy, 5-9 save, 5-9 swap:1, 20-25 press, 3 release,
                20-25 press, 3 release, 15-20 reload, 30-35 press, 3 release]
  shell_by_shell:
    title: Shots and swaps interrupt the loading of two tube magazines
    tags: [decisions, time]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        weapons:
          - &pump {ammo: shell, by_shell: true, capacity: [4, 6], magazine: 0, chamber: 0, interval: [14, 18], reload: [7, 10], draw: [4, 6]}
          - {ammo: shell, by_shell: true, automatic: true, capacity: 2, magazine: 1, chamber: 1, interval: [8, 11], fraction: 0.5, reload: [3, 5], draw: 3}
        reserve: {shell: [12, 15]}
        limit: {shell: 16}
        drill: [3-8 press release, reload release, reload release, 2-4 press release, 2 reload, 2 press release, 30-40 swap:1,
                draw reload, 20-25 swap:0]
        chances: {press: 0.06, release: 0.2, reload: 0.08, swap: 0.03, pickup: 0.02}
  quick_swaps:
    title: Swapping away and back does not hurry a slow rifle, nor round off a fast gun's rate
    tags: [time]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        weapons:
          - {ammo: heavy, capacity: 8, magazine: 8, chamber: 1, interval: [40, 55], reload: [12, 16], draw: [3, 5]}
          - &carbine {ammo: light, automatic: true, capacity: [14, 18], magazine: 14, chamber: 1, interval: [2, 4], fraction: 0.25, reload: [10, 15], draw: [3, 5]}
          - *pistol
        reserve: {heavy: 10, light: [60, 70]}
        limit: {heavy: 12, light: 80}
        drill: [3-8 press release, 2 swap:1, draw press release, 2 swap:0, draw press release, 8-10 press, 1 swap:1, 12-15 swap:1,
                25-30 release]
        chances: {press: 0.12, release: 0.08, reload: 0.03, swap: 0.08, pickup: 0.02}
  last_rounds:
    title: Two weapons share a small pouch that runs dry and overflows
    tags: [conservation]
    ticks: 500
    seeds: [1, 2]
    setup:
      stage:
        weapons: [*carbine, *pistol]
        reserve: {light: [3, 4]}
        limit: {light: 5}
        drill: [2-5 pickup, 2 pickup, 2 press, 70-75 release, 2 reload, 3-5 swap:1, draw reload, 25-30 swap:0, draw press release,
                20-25 pickup]
        chances: {press: 0.1, release: 0.08, reload: 0.06, swap: 0.03, pickup: 0.03}
  same_tick:
    title: Events fall together, and on a reload's last tick
    tags: [order]
    ticks: 600
    seeds: [1, 2]
    setup:
      stage:
        weapons: [*pistol, *pump, *carbine]
        reserve: {light: 1, shell: [2, 3]}
        limit: {light: 12, shell: 6}
        drill: [2-6 press release, 14 press release, 14 reload press, reload pickup:light press release, 14 press release,
                3 pickup:light reload, reload swap:1 reload, draw press reload, reload press release pickup:shell, 3 swap:2 press,
                draw release, 4 press release, 9 reload, reload swap:2 press]
        chances: {press: 0.25, release: 0.4, reload: 0.1, swap: 0.07, pickup: 0.08}
  quick_saves:
    title: The game is saved and restored mid-burst, mid-draw and mid-reload
    tags: [persistence]
    ticks: 500
    seeds: [1, 2]
    setup:
      stage:
        weapons: [*carbine, *pump, *pistol]
        reserve: {light: [30, 40], shell: [6, 9]}
        limit: {light: 45, shell: 10}
        drill: [2-6 press, 7-9 save, 6-9 save, 5 release reload, 4-6 save, 15 swap:2, 1 press release, 1 save, 12 swap:1, 2 save,
                6 reload, 3-5 save, 12-15 save]
        chances: {press: 0.1, release: 0.12, reload: 0.05, swap: 0.04, pickup: 0.02, save: 0.06}

logic:
  tier: atom
  wrong:
    naive: {lacks: order, breaks: resolves_a_tick_in_order}
    swap_clears_the_cooldown:
      lacks: time
      breaks: keeps_the_fire_rate
      edits: [{old: "\t_held = event.slot\n", new: "\t_held = event.slot\n\t_kit.weapons[_held].ready_at = 0.0\n"}]
    rounds_the_rate_up:
      lacks: time
      breaks: fires_when_it_should
      edits: [{old: "from + weapon.interval", new: "from + ceilf(weapon.interval)"}]
    chambers_a_free_round:
      lacks: conservation
      breaks: rounds_are_conserved
      edits: [{old: "\tweapon.magazine += moved\n", new: "\tweapon.magazine += moved\n\tweapon.chamber = 1\n"}]
    overfills_the_pouch:
      lacks: conservation
      breaks: pickups_fill_the_pouch
      edits: [{old: " - _kit.reserve[event.ammo])", new: ")"}]
    loads_on_after_a_shot:
      lacks: decisions
      breaks: reloads_move_rounds_when_done
      edits: [{old: "\t_loaded_at = NEVER\n\tweapon.chamber = 0", new: "\tweapon.chamber = 0"}]
    swaps_during_a_draw_are_lost:
      lacks: time
      breaks: swaps_are_immediate
      edits: [{old: "event.slot == _held:", new: "event.slot == _held or _now < _drawn_at:"}]
    finishes_before_the_swap:
      lacks: order
      breaks: resolves_a_tick_in_order
      edits: [{old: "\t_swap(came", new: "\t_finish_reload()\n\t_swap(came"}]
    finishes_before_the_pickup:
      lacks: order
      breaks: resolves_a_tick_in_order
      edits: [{old: "\tvar taken := _pick_up", new: "\tif \"swap\" not in came:\n\t\t_finish_reload()\n\tvar taken := _pick_up"}]
    forgets_the_reload:
      lacks: persistence
      breaks: goes_on_after_a_restore
      edits: [{old: '"_loaded_at", ', new: ""}]
    forgets_the_press:
      lacks: persistence
      breaks: goes_on_after_a_restore
      edits: [{old: '"_pressed_until", ', new: ""}]
