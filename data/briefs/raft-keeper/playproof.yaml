title: Raft Keeper
licence: MIT
private: false
brief:
  genre: survival
  difficulty: hard
  dimensions: 3
  text: On a raft at sea, a castaway hooks drifting wood and barrels, and builds more deck, a still and a grill. Hunger
    and thirst run down, a shark bites pieces off the raft, and day turns to night. Building a sail wins.
