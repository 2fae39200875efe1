title: Pond Curling
licence: MIT
private: false
brief:
  genre: sports
  difficulty: medium
  dimensions: 2
  text: Curling against the computer, seen from above. The player sets aim, weight and spin, and sweeps to carry a stone
    further. Stones knock each other, the nearest to the centre score, and a match has three ends.
