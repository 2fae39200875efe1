title: Ferry
engine: web
licence: MIT
protected: [LICENSE]

signals:
  x: {read: ferry.x, label: the ferry's distance from the bank}
  coins: {read: ferry.coins, label: the coins}
  logs: {read: ferry.logs, label: the number of logs}
  hud: {read: "document.getElementById('hud').textContent", label: the text under the river}

scenarios:
  nudge:
    title: I hold Right for a moment
    public: true
    ticks: 30
    inputs: [{tick: 2, press: ArrowRight, for: 5}]
  secret_pause:
    title: I pause and sound the horn
    ticks: 30
    inputs: [{tick: 2, press: KeyP}, {tick: 4, press: KeyH}]

routes:
  crossing:
    title: I cross the river
    ticks: 30
    seeds: [1, 2]
    inputs: [{tick: 0, down: ArrowRight}]
