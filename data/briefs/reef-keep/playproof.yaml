title: Reef Keep
licence: MIT
private: false
brief:
  genre: tower defence
  difficulty: hard
  dimensions: 3
  text: On a reef seen from above at an angle, corals are planted on a grid to lengthen the starfishes' way to a pearl;
    the way may never be closed. Corals sting, slow or heal, higher ground gives range, and the tide changes which tiles
    are open between waves.
