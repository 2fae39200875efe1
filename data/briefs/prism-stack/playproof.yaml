title: Prism Stack
licence: MIT
private: false
brief:
  genre: puzzle
  difficulty: medium
  dimensions: 3
  text: A long block is rolled end over end across tiled platforms, to drop upright into a hole. It falls off edges, breaks
    glass tiles when upright, and presses switches that extend bridges. There are at least four levels, with a move count.
