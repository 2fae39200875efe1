title: Tea House Duel
licence: MIT
private: false
brief:
  genre: deck builder
  difficulty: medium
  dimensions: 2
  text: Each turn gives five cards and three energy, to attack, block or brew a lasting effect against a guest whose next
    move is shown. A won duel offers one of three new cards, and the discards are shuffled back when the deck runs out.
    Winning four duels wins the game.
