title: Plague ward
engine: godot
licence: MIT
private: false
requirements: BRIEF.md
isolated: ward.gd

signals:
  healths: {read: "/root/World:healths", label: each patient's full health}
  elapsed: {read: "/root/World:elapsed", label: this step's milliseconds}
  events: {read: "/root/World:events", label: this step's events}
  report: {read: "/root/World:report", label: the ward's report}

hooks:
  stage:
    call: "/root/World:stage"
    doc: >-
      Sets the number of `patients` and the range of their `health`. Each tick's `elapsed` is picked from `steps`. For each type in
      `events`, `chance` is how likely each patient is to get one on a tick, and then another; `power` and `duration` are ranges.
      Durations are multiples of `grain`.

scenarios:
  quiet_night:
    title: Now and then a patient is poisoned, burnt, salved or hit
    public: true
    tags: [time]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        patients: 2
        health: [150, 200]
        steps: [16, 17, 17]
        grain: 1
        events:
          poison: {chance: 0.01, power: [2, 5], duration: [400, 900]}
          burn: {chance: 0.006, power: [2, 5], duration: [300, 700]}
          salve: {chance: 0.006, power: [2, 6], duration: [300, 700]}
          hit: {chance: 0.015, power: [3, 9]}
  cold_snap:
    title: Poisoned patients freeze, thaw, shatter and catch fire
    tags: [time, decisions]
    ticks: 160
    seeds: [1, 2]
    setup:
      stage:
        patients: 3
        health: [120, 200]
        steps: [50, 100, 100, 150]
        grain: 50
        events:
          chill: {chance: 0.3, duration: [100, 600]}
          poison: {chance: 0.15, power: [1, 5], duration: [300, 1500]}
          burn: {chance: 0.08, power: [1, 4], duration: [400, 1200]}
          hit: {chance: 0.07, power: [3, 12]}
          shield: {chance: 0.06, power: [8, 25], duration: [400, 900]}
          revive: {chance: 0.2, power: [20, 60]}
  long_frames:
    title: Steps of no time at all, and steps in which whole effects come and go
    tags: [engine, time]
    ticks: 120
    seeds: [1, 2]
    setup:
      stage:
        patients: 3
        health: [50, 90]
        steps: [0, 0, 1, 16, 233, 700, 1201, 2000]
        grain: 1
        events:
          poison: {chance: 0.35, power: [1, 6], duration: [1, 2500]}
          burn: {chance: 0.15, power: [2, 7], duration: [150, 1700]}
          salve: {chance: 0.25, power: [3, 9], duration: [200, 1800]}
          chill: {chance: 0.45, duration: [100, 1200]}
          shield: {chance: 0.2, power: [3, 14], duration: [100, 1500]}
          revive: {chance: 0.4, power: [20, 100]}
  on_the_stroke:
    title: Pulses, expiries and deaths fall on the same moment
    tags: [order]
    ticks: 160
    seeds: [1, 2]
    setup:
      stage:
        patients: 4
        health: [15, 25]
        steps: [100, 300, 300, 600]
        grain: 100
        events:
          poison: {chance: 0.3, power: [1, 5], duration: [300, 900]}
          burn: {chance: 0.2, power: [2, 6], duration: [400, 1000]}
          salve: {chance: 0.25, power: [2, 7], duration: [500, 1500]}
          shield: {chance: 0.15, power: [2, 8], duration: [200, 600]}
          revive: {chance: 0.45, power: [8, 30]}
  layered_shields:
    title: Many shields meet hits and burns, which are fed again and again
    tags: [conservation, decisions]
    ticks: 140
    seeds: [1, 2]
    setup:
      stage:
        patients: 2
        health: [60, 90]
        steps: [50, 100]
        grain: 50
        events:
          shield: {chance: 0.4, power: [2, 12], duration: [300, 600]}
          hit: {chance: 0.2, power: [2, 16]}
          burn: {chance: 0.15, power: [1, 7], duration: [150, 900]}
          salve: {chance: 0.2, power: [4, 7], duration: [250, 900]}
          poison: {chance: 0.06, power: [1, 4], duration: [300, 700]}
          revive: {chance: 0.2, power: [40, 100]}
  outbreak:
    title: Poison passes from the dying to the frozen, the poisoned and the newly revived
    tags: [order, conservation]
    ticks: 160
    seeds: [1, 2]
    setup:
      stage:
        patients: 4
        health: [20, 35]
        steps: [50, 150, 300]
        grain: 150
        events:
          poison: {chance: 0.25, power: [2, 7], duration: [600, 2400]}
          chill: {chance: 0.35, duration: [300, 900]}
          hit: {chance: 0.12, power: [4, 14]}
          revive: {chance: 0.15, power: [10, 40]}

logic:
  tier: combo
  wrong:
    naive: {lacks: engine, breaks: pulses_come_in_order}
    one_moment_a_step:
      lacks: engine
      breaks: pulses_come_in_order
      edits: [{old: "_pass(_until_next(end - _now))", new: "_pass(end - _now)"}]
    expires_before_pulsing:
      lacks: order
      breaks: pulses_come_in_order
      edits: [{old: "\t\t_pulse_all()\n\t\t_expire_all()\n", new: "\t\t_expire_all()\n\t\t_pulse_all()\n"}]
    a_dose_restarts_the_pulse:
      lacks: time
      breaks: pulses_come_in_order
      edits: [{old: " and kind not in pulses:", new: ":"}]
    the_pulse_runs_while_frozen:
      lacks: time
      breaks: pulses_come_in_order
      edits:
        - {old: "-= time if patient.runs(kind) else 0", new: "-= time"}
        - {old: " if patient.runs(kind) else most", new: ""}
    shattering_gives_no_immunity:
      lacks: decisions
      breaks: cold_builds_and_thaws
      edits: [{old: "patient.remove(ice)", new: "patient.effects.erase(ice)"}]
    chill_douses_the_immune:
      lacks: decisions
      breaks: burns_and_salves_renew
      edits: [{old: 'or patient.one("immune"):', new: 'or patient.one("immune") and not patient.one("burn"):'}]
    spends_the_longest_shield:
      lacks: conservation
      breaks: shields_take_damage_first
      edits:
        - old: "\tfor shield: Effect in _patients[bed].all(\"shield\"):\n"
          new: "\tvar shields: Array = _patients[bed].all(\"shield\")\n\tshields.reverse()\n\tfor shield: Effect in shields:\n"
    logs_the_overkill:
      lacks: conservation
      breaks: the_log_explains_health
      edits:
        - {old: "\tamount = clampi(", new: "\tvar dealt := amount\n\tamount = clampi("}
        - {old: "cause, amount])", new: "cause, mini(dealt, amount)])"}
    spreads_spent_doses:
      lacks: order
      breaks: pulses_come_in_order
      edits: [{old: "if dose.left > 0:", new: "if true:"}]
