title: Tunnel Pulse
licence: MIT
private: false
brief:
  genre: rhythm
  difficulty: medium
  dimensions: 3
  text: A glider flies down a tunnel whose walls pulse with a beat. It rolls between lanes to pass through gaps, and Space
    on the beat takes a ring. Streaks speed the music up, three crashes end the run, and the track has an end.
