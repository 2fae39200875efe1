title: Gravity Orchard
licence: MIT
private: false
brief:
  genre: platformer
  difficulty: hard
  dimensions: 3
  text: A picker runs and jumps between small floating planets, each with gravity of its own. Fruit is worth points, thorns
    hurt, and springs launch the picker to the next planet. The camera keeps the picker upright. Filling a basket before
    dusk wins.
