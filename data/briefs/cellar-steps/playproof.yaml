title: Cellar Steps
licence: MIT
private: false
brief:
  genre: roguelike
  difficulty: medium
  dimensions: 2
  text: A turn-based descent through five random cellars. Only what is in sight is shown. Walking into a monster attacks
    it, monsters of three kinds move after the player does, and potions and weapons are found and used. Experience gives
    levels, and death is final.
