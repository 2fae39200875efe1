title: Kite Squadron
licence: MIT
private: false
brief:
  genre: shooter
  difficulty: easy
  dimensions: 2
  text: A fighting kite flies up a scrolling sky and shoots at waves of paper wasps that fly in patterns. Ribbons upgrade
    the shot. Three hits end the game, and a queen wasp closes every third wave.
