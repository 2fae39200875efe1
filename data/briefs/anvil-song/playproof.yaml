title: Anvil Song
licence: MIT
private: false
brief:
  genre: rhythm
  difficulty: easy
  dimensions: 2
  text: Sparks fall down four lanes in time with a tune, and are struck with D, F, J and K. Hits are graded by their timing,
    a streak raises a multiplier, and misses cool the forge until the game is lost. The song ends with a rank.
