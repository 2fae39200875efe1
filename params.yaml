sandbox: null  # bubblewrap or docker; null is PLAYPROOF_SANDBOX, or else bubblewrap on Linux
jobs: null  # worker processes; null is one a core
cluster: null  # a Dask scheduler, as tcp://HOST:8786
git_remote: null  # where runs and releases are pushed; they hold the games' sources

limits:
  memory_mb: 2048
  processes: 256
  disk_mb: 512
  case_seconds: 10  # processor time for a case,
  tick_seconds: 0.02  # plus this for each tick
  loop_turns: 200000000  # in one tick; past it a game has hung

mutate:
  seed: 0  # another seed gives other tasks
  mutants: 150  # for each game,
  mutants_for:  # except these; `make demo` runs the first
    {ember-crypt: 60, bellwright: 80, beacon-relay: 80, night-archive: 80, hive-warden: 80, salt-flat-rally: 80}
  operators: [all]

tracks:
  repair:
    tasks_per_game: 12
  multifix:
    sets_per_game: 1  # each set is two tasks: explicit and discovery
    seed: 0
    min_bugs: 19
    max_bugs: 27
    min_dimensions: 5
    fewest_bugs: 3  # for a game too small for those
    presentational_one_in: 3
    subsets: 20
    strict_from: 90
  logic:
  brief:
    weights: {mechanics: 0.35, content: 0.15, playability: 0.35, design: 0.15}
    video: true  # false leaves the reference video out
  gdd:
    weights: {mechanics: 0.5, content: 0.2, playability: 0.3}
  skeleton:
    weights: {mechanics: 0.45, content: 0.18, playability: 0.27, scaffold: 0.1}
  port:
    weights: {mechanics: 0.35, playability: 0.25, structure: 0.15, stability: 0.10}  # and 0.15 for looks
  optimize:
    min_solvers: 5  # with fewer real ones, criteria weigh the same
    orders: 1  # up to 6 rotations of the requests
  # generate: {judge_model: {model: openai/MODEL}}  # see docs/generate.md

withdrawn: {}  # TASK: reason

solvers:
  partial: {share: 0.5, seed: 0}
  # mine: {agent: mini-swe-agent, model: openai/MODEL, reasoning_effort: high}  # see docs/solvers.md

solve:
  seed: 0  # for the order of attempts
  budget: {cost: null, tokens: null}  # for one run, in dollars and in tokens
  concurrency: {default: 4, local: 1}  # attempts at once, for each provider

visual:
  judge: null  # a vision model, as {model: openai/MODEL}; without one, built games get only their objective score
  repeats: 3
  weights: {interface: 0.10, motion: 0.18, content: 0.27, art: 0.45}
  deficient_below: 25  # a group under this holds V
  cap: 40  # to this

aggregate:
  seed: 0
  resamples: 10000

# nightly: {cron: "0 2 * * *", timezone: UTC, release: v1, solvers: [mine], budget: {cost: 50}}  # see docs/operating.md
