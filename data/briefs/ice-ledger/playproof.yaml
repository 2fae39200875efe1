title: Ice Ledger
licence: MIT
private: false
brief:
  genre: puzzle
  difficulty: easy
  dimensions: 2
  text: A penguin pushes blocks that slide until they hit something, and must put one on each marked tile. Moves are counted,
    and can be undone. There are at least five levels, and a key restarts one.
