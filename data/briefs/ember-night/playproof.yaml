title: Ember Night
licence: MIT
private: false
brief:
  genre: survival
  difficulty: easy
  dimensions: 2
  text: Keep a camp fire alive until dawn. Wood is gathered in the dark and carried back, the circle of light shrinks
    as the fire burns down, and wolves come only as near as its edge. Cold and bites take health.
