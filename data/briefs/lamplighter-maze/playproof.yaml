title: Lamplighter
licence: MIT
private: false
brief:
  genre: shooter
  difficulty: hard
  dimensions: 3
  text: In first person, a lamplighter walks a dark hedge maze and shoots light at the moths that hunt there. Oil is both
    ammunition and health, and is found in flasks. Lighting every lamp opens the gate.
