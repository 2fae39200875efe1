title: Museum Mouse
licence: MIT
private: false
brief:
  genre: stealth
  difficulty: medium
  dimensions: 2
  text: A mouse steals three cheeses from a gallery seen from above, and leaves by a hole. Cats patrol with visible cones
    of sight that walls block. Running makes noise, a thrown button draws them away, and being seen for long enough starts
    a chase.
