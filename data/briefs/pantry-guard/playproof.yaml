title: Pantry Guard
licence: MIT
private: false
brief:
  genre: tower defence
  difficulty: medium
  dimensions: 2
  text: Ants march along a shelf towards the jam. Crumbs buy three kinds of trap, which can be upgraded and sold. Ants
    come in waves of several kinds, each one that arrives takes jam, and surviving ten waves wins.
