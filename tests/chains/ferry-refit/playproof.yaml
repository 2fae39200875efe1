title: Ferry refit
licence: MIT

chain:
  base: ../../games/ferry
  requests:
    - dimension: gameplay
      text: Let the ferry turn back. Holding Left moves it 2 pixels a tick towards the near bank, and no further.
    - dimension: level
      text: The river feels empty. Send at least half as many logs again.
    - dimension: balance
      text: A crossing pays too little. Make the fare 8 coins.
    - dimension: art
      text: Paint the ferry bright red, so that it stands out.
    - dimension: interface
      text: 'After the coins under the river, show "Logs: " and their number.'
    - dimension: audio
      text: Ring a bell, a sine of 880 Hz, when the fare is paid.
  regressions:
    sailing: {points: 8, checks: [sails_right, stops_when_released]}
    pause: {points: 5, checks: [pause_stops_logs]}

scenarios:
  there_and_back:
    title: I sail out a little, and hold Left
    ticks: 24
    inputs: [{tick: 0, press: ArrowRight, for: 5}, {tick: 8, down: ArrowLeft}]
  across:
    title: I cross the river
    ticks: 30
    inputs: [{tick: 0, down: ArrowRight}]
  moored:
    title: I look at the ferry
    ticks: 2
