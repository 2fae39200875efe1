title: Roof Putt
licence: MIT
private: false
brief:
  genre: sports
  difficulty: easy
  dimensions: 3
  text: Miniature golf on three rooftops. The player aims, sets the power and putts; the ball rolls down slopes and bounces
    off walls. Falling off costs a stroke. A card shows the strokes against par after each hole.
