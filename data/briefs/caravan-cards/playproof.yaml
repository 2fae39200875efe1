title: Caravan Cards
licence: MIT
private: false
brief:
  genre: deck builder
  difficulty: hard
  dimensions: 2
  text: A caravan crosses a branching map of fights, markets and wells. Cards are played into three lanes, where beasts
    and guards fight by themselves at the end of a turn. Cards can be bought, improved and removed, water runs down with
    each step, and a bandit chief waits at the end.
