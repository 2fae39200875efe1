title: Kite
engine: web
licence: MIT
build: npm run build

signals:
  height: {read: "src/main.ts#kite.height", label: the height}
  score: {read: "src/main.ts#score", label: the score}
  hud: {read: "document.getElementById('hud').textContent", label: the text at the top}

scenarios:
  climb:
    title: I hold Up and let go
    public: true
    ticks: 40
    inputs: [{tick: 0, press: ArrowUp, for: 25}]
