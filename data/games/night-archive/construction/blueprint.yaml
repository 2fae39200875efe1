contract:
  actions:
    move_up: [KeyW]
    move_down: [KeyS]
    move_left: [KeyA]
    move_right: [KeyD]
    run: [ShiftLeft]
    crouch: [KeyC]
    use: [KeyE]
    throw: [KeyQ]
    takedown: [KeyF]
    pause: [Escape]
    confirm: [Enter]
  moves: {move_up: [0, 0, -1], move_down: [0, 0, 1], move_left: [-1, 0, 0], move_right: [1, 0, 0]}
  attack: takedown
  start: confirm
  pause: pause
  reach: 1.5
  levels: [reading, stacks, vault]
  devices: [camera]

assets: [audio/sounds.json, looks/*.tres, looks/*.gdshader]
demo: whole_night
least: {gb_enemy: 2, gb_hazard: 1, gb_collectible: 6, gb_goal: 1}
variety: {gb_enemy: 3, gb_hazard: 2, gb_collectible: 4}

roles:
  gb_player: The thief, whose position is on the ground
  gb_enemy: A guard, for as long as it is on its feet. `kind` is `watchman`, `warden` or `hound`
  gb_hazard: >-
    A trap that hurts to touch. `kind` is `tripwire` or `snare`. A tripwire's position is under the middle of its beam, and it keeps
    the role while it is off. A snare loses the role as it shuts
  gb_collectible: >-
    Loot, until it is taken. `kind` is `folio`, `gem`, `key`, `purse` or `tonic`. A key on a guard's belt is not loot until it is
    dropped, and a thrown coin never is
  gb_goal: The floor's stairs, open or shut. `kind` is `stairs`
  gb_device: A camera, whose `device_id` is `camera`

slots:
  mode: {example: "title", doc: "`title`, `play`, `paused`, `caught` (R36), `clear` (R35), `victory` or `defeat`"}
  level: {example: "reading", doc: The floor's id. In the hall it may be anything}
  ending: {example: "", doc: "`victory` or `defeat` once the night is over, and until then empty"}
  progress: {doc: The folios taken on this floor}
  health: {example: 100, doc: The thief's health}
  timer: {doc: "The seconds until dawn, not rounded"}
  score: {doc: The score}
  saved_best: {doc: "The best score as it is saved (R40), or 0"}
  lives: {example: 3, doc: "The lives, which drop as the thief is caught"}
  stance: {example: "stand", doc: "`stand`, `crouch` or `hidden`"}
  lit: {example: false, doc: Whether the thief is in light (R9)}
  coins: {example: 3, doc: The coins carried}
  keys: {example: [], doc: "The metal of each key carried: `brass` or `silver`"}
  thrown: {example: [], doc: "The place of each coin that flies or lies, the oldest first"}
  alarm: {doc: The seconds for which the alarm will still ring}
  blackout: {doc: The seconds for which the power will still be off}
  guards: {example: [], doc: "The place of each guard, also of those that are down"}
  states: {example: [], doc: "Each guard's state: `patrol`, `watch`, `investigate`, `search`, `return`, `chase`, `rouse` or `down`"}
  suspicions: {example: [], doc: Each guard's suspicion}
  facings: {example: [], doc: Each guard's heading. Whole turns may be added}
  lenses: {example: [], doc: "Each camera's heading, from -180 to 180"}
  doors: {example: [], doc: "For each door, whether it is open"}
  flames: {example: [], doc: "For each lamp, whether its flame shows"}
  beams: {example: [], doc: "For each tripwire, whether its beam shows"}
  grates: {example: [], doc: "For each flight of stairs, whether its grate shows"}
  ripples: {example: [], doc: "For each ring of R44 that shows, the radius of its noise"}
  marks: {example: [], doc: "The mark over each guard (R45), or an empty text"}
  cones: {example: [], doc: The length at which each guard's cone is drawn}
  view: {example: [0, 0, 0], doc: The position from which the floor is seen}
  heading: {doc: The heading of the thief's figure. Whole turns may be added}
  stature: {example: 1, doc: The share of its full height that the thief's figure has}
  figure: {example: true, doc: Whether the thief's figure shows}
  legs: {example: [0, 0], doc: The degrees by which the thief's left and right legs are swung forwards}
  hud: {example: false, doc: Whether the readouts show}
  readouts: {example: [], doc: "The texts of R41, each as an item of its own. Those that do not apply are left out, or empty"}
  bars: {example: [0, 0], doc: "The values that the bars show: health, then suspicion"}
  card_shows: {example: true, doc: Whether a card shows}
  card: {example: [], doc: "The texts on the card, with the heading as an item of its own"}

stage: |-
  `score`, `coins`, `keys` (a list of metals) and `time` (the seconds left) set those. `at` does not move the entrance.
  - `alarm` is the seconds for which the alarm still rings. It calls no guard, and costs neither time nor the ghost bonus.
  - `place` swaps the floor for the hall: bare, unlit ground, 40 square, with 120 seconds on the clock and the entrance at its middle,
    (0, 0, 0). The next floor is still the one after `level`. `place` lists what stands in the hall, each as an object with `is`,
    `at` as [x, z], a `heading` (default 0) and its options. Roles and slots list things in that order.

  | `is` | Options, with their defaults |
  |---|---|
  | `watchman`, `warden`, `hound` | `route` [], the points after its post, each as [x, z]; `key` none, a metal; `suspicion` 0; `down` false |
  | `wall`, `bookcase`, `desk` | `size` [1, 1], along x and z |
  | `rug`, `boards` | `size` [2, 2] |
  | `door` | `lock` none, a metal. At heading 0 it is 2 along x and 0.4 along z |
  | `lamp` | `is_burning` true |
  | `camera` | `sweep` 45, the degrees that it pans to either side |
  | `tripwire` | `high` false; `pulse` 0, the ticks for which it is on, starting so, and then off. At heading 0 its posts are 1 to either side along x |
  | `key` | `metal` `brass` |
  | `curtain`, `fuse_box`, `snare`, `stairs`, `folio`, `gem`, `purse`, `tonic` | |

note: |-
  The judge's scenarios also rely on these, which the design leaves open.

  - In a tick the thief moves first and then uses, throws or strikes. Guards, traps and cameras act after that, and light is worked
    out before they look. So a key that goes down in tick 0 counts before anyone sees the thief.
  - The distance to the next footfall starts at 1.5, and what a footfall overshoots counts towards the next.
  - The thief slides along a wall at that part of the velocity which lies along it.
  - Stairs on a floor with no folios are open.
  - The first floor stands still behind the title screen, and the roles and slots tell of it. Everything also stands still while a
    card shows.
  - The saved best is the text `[night]`, a new line, and `best=900`. A browser game keeps it in `localStorage`, under the key
    `archive.cfg`.

signals:
  x: "@gb_player:global_position:x"
  z: "@gb_player:global_position:z"
  enemies: "@gb_enemy[]:kind"
  hazards: "@gb_hazard[]:kind"
  loot: "@gb_collectible[]:kind"
  mode: "slot:mode"
  level: "slot:level"
  ending: "slot:ending"
  folios: "slot:progress"
  health: "slot:health"
  clock: "slot:timer"
  score: "slot:score"
  saved_best: "slot:saved_best"
  lives: "slot:lives"
  stance: "slot:stance"
  lit: "slot:lit"
  coins: "slot:coins"
  keys: "slot:keys"
  thrown: "slot:thrown"
  alarm: "slot:alarm"
  blackout: "slot:blackout"
  guards: "slot:guards"
  states: "slot:states"
  suspicions: "slot:suspicions"
  facings: "slot:facings"
  lenses: "slot:lenses"
  doors: "slot:doors"
  flames: "slot:flames"
  beams: "slot:beams"
  grates: "slot:grates"
  ripples: "slot:ripples"
  marks: "slot:marks"
  cones: "slot:cones"
  view: "slot:view"
  heading: "slot:heading"
  stature: "slot:stature"
  figure: "slot:figure"
  legs: "slot:legs"
  hud: "slot:hud"
  readouts: "slot:readouts"
  bars: "slot:bars"
  card_shows: "slot:card_shows"
  card: "slot:card"

content: [R38]

routes:
  key_from_the_belt:
    title: I fell a sentry, take his key, unlock a door, and carry a folio to the stairs
    public: true
    ticks: 250
    setup:
      stage:
        place:
          - {is: watchman, at: [0, -2], key: brass}
          - {is: door, at: [0, -4], lock: brass}
          - {is: folio, at: [0, -5.5]}
          - {is: stairs, at: [0, -7.5]}
    inputs:
      - {tick: 5, press: KeyW, for: 18}
      - {tick: 28, press: KeyF}
      - {tick: 35, press: KeyW, for: 44}
      - {tick: 85, press: KeyE}
      - {tick: 92, press: KeyW, for: 78}
  coin_and_creep:
    title: I throw a coin to draw a sentry aside, creep under a tripwire, and carry a folio to the stairs
    ticks: 320
    setup:
      stage:
        place:
          - {is: watchman, at: [2, -5], heading: 160}
          - {is: tripwire, at: [0, -1], high: true}
          - {is: folio, at: [0, -4]}
          - {is: stairs, at: [0, -6]}
    inputs:
      - {tick: 2, press: KeyD, for: 2}
      - {tick: 8, press: KeyQ}
      - {tick: 90, press: KeyC, for: 80}
      - {tick: 95, press: KeyW, for: 145}

rubric:
  interface:
    - Health, suspicion, lives, folios, coins, score and the clock can all be read during play.
    - No text overlaps other text, or is cut off.
    - The title screen names the game and says how to start.
    - The interface is in the game's own style, and leaves the play area clear.
  motion:
    - The thief is in a different place from frame to frame.
    - The thief and the guards face the way they move, and their poses fit what they are doing.
    - Guards and their cones of sight move between frames.
    - The view follows the thief from above, and keeps the thief in sight.
  content:
    - Each floor is a plan of rooms and aisles, furnished as an archive.
    - Guards of different kinds can be seen and told apart, and it is plain where each is looking.
    - Loot, doors, traps and hiding places stand out from the furniture.
    - The three floors differ in layout and in look.
  art:
    - The thief and the guards are modelled figures with limbs, and not bare shapes.
    - Things are shaded solids in perspective, and nearer ones hide further ones.
    - Pools of lamplight and deep shadow make it look like night, and walls cut the light off.
    - The colours make one deliberate palette.
