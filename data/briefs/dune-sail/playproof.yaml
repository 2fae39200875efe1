title: Dune Sail
licence: MIT
private: false
brief:
  genre: racing
  difficulty: medium
  dimensions: 3
  text: A land yacht races through gates over rolling dunes, seen from behind. Its speed depends on its angle to a shifting
    wind. Rocks stop it, crests launch it, and each gate adds time to a running clock. The last gate wins.
