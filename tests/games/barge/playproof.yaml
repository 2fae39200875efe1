title: Barge
engine: godot
licence: MIT

signals:
  x: {read: "/root/River/Barge:position:x", label: the barge's distance from the bank}
  coins: {read: "/root/River:coins", label: the coins}
  logs: {read: "/root/River:logs", label: the number of logs}
  hud: {read: "/root/River/Hud:text", label: the text above the river}

scenarios:
  nudge:
    title: I hold Right for a moment
    public: true
    ticks: 30
    inputs: [{tick: 2, press: ArrowRight, for: 5}]
  pause:
    title: I pause
    ticks: 30
    inputs: [{tick: 2, press: Escape}]

routes:
  crossing:
    title: I cross the river
    ticks: 30
    inputs: [{tick: 0, down: ArrowRight}]
