title: Tinker Depths
licence: MIT
private: false
brief:
  genre: roguelike
  difficulty: hard
  dimensions: 2
  text: A robot clears random rooms in real time, with doors that lock until a room is empty. After each room it chooses
    one of three parts, whose effects combine. There are a map, a shop that takes scrap, and a boss with two phases.
