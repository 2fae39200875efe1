title: Quay
engine: godot
licence: MIT

signals:
  x: {read: "/root/Quay/Porter:position:x", label: the porter's distance from the gate}
  starts: {read: "/root/Quay/Porter:starts", label: the times that the porter set off}
  distance: {read: "/root/Quay/Porter:distance", label: the distance walked}
  plank: {read: "/root/Quay/Porter:plank", label: the plank under the porter}
  coins: {read: "/root/Quay:coins", label: the coins}
  tides: {read: "/root/Quay:tides", label: the times that the tide has turned}
  crabs: {read: "/root/Quay:crabs()", label: the number of crabs}
  picture: {read: "/root/Quay/Porter/Art:texture:resource_name", label: the porter's picture}
  coins_shown: {read: "/root/Quay/Coins:visible", label: whether the coins are shown}
  notice: {read: "/root/Quay/Notice:text", label: the notice}
  notice_shown: {read: "/root/Quay/Notice:visible", label: whether the notice is shown}
  notice_top: {read: "/root/Quay/Notice:position:y", label: the top of the notice}

scenarios:
  pause:
    title: I walk, and pause
    public: true
    ticks: 20
    inputs: [{tick: 0, down: KeyD}, {tick: 4, press: KeyP}]
  sell:
    title: I click Sell
    ticks: 20
    inputs: [{tick: 2, click: /root/Quay/Sell}]

routes:
  walk:
    title: I walk to the wall
    ticks: 30
    inputs: [{tick: 0, down: KeyD}]
