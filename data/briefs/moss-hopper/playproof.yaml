title: Moss Hopper
licence: MIT
private: false
brief:
  genre: platformer
  difficulty: easy
  dimensions: 2
  text: A frog crosses a swamp on sinking lily pads. It runs and jumps, eats fireflies for points, and loses one of three
    lives in the water or to a heron. Reaching the far bank opens a harder stretch.
