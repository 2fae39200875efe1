title: Fog Courier
licence: MIT
private: false
brief:
  genre: stealth
  difficulty: hard
  dimensions: 3
  text: In third person, a courier takes a letter across a harbour at night. Searchlights sweep and guards patrol; crouching
    behind crates hides the courier. A meter shows suspicion, a switch cuts the lights for a while, and a key opens the
    last door.
