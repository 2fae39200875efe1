title: Chalk Circuit
licence: MIT
private: false
brief:
  genre: racing
  difficulty: medium
  dimensions: 2
  text: Toy cars race three laps of a track drawn on a pavement, seen from above. The car drifts, slows off the track
    and gains speed from chalk arrows. Two rivals race too. Laps count only through every checkpoint, and places and the
    best lap are shown.
