# The only statement of the pipeline: `playproof run` and `dvc repro` both read it.
vars:
  # Playproof links itself into .playproof/bin, so that DVC finds it outside its virtual environment too.
  - stage: PATH="$PATH:.playproof/bin" playproof-stage

stages:
  fingerprint:
    desc: Records each stage's code, the engines, its part of plan.yaml and pending retries.
    cmd: ${stage} fingerprint
    always_changed: true
    outs:
      - data/fingerprint:
          persist: true
  ingest:
    desc: Proves each game, and stores its snapshot and coverage.
    cmd: ${stage} ingest
    deps: [data/fingerprint/ingest.json, data/games]
    params: [sandbox, limits]
    outs: [data/ingest]
  mutate:
    desc: Draws mutants from the code that ran.
    cmd: ${stage} mutate
    deps: [data/fingerprint/mutate.json, data/ingest]
    params: [mutate]
    outs: [data/mutate]
  validate:
    desc: Builds the kill matrix, and makes and proves the tasks.
    cmd: ${stage} validate
    deps: [data/fingerprint/validate.json, data/ingest, data/mutate]
    params: [sandbox, limits, tracks, withdrawn]
    outs: [data/validate]
    metrics: [data/metrics/validation.json]
  solve:
    desc: Makes the attempts that are not stored yet.
    cmd: ${stage} solve
    deps: [data/fingerprint/solve.json, data/ingest, data/validate]
    params: [solvers, solve]
    outs: [data/solve]
  judge:
    desc: Plays each submission and checks its traces.
    cmd: ${stage} judge
    deps: [data/fingerprint/judge.json, data/ingest, data/validate, data/solve]
    params: [sandbox, limits, tracks]
    outs: [data/judge]
  visual:
    desc: Films the games that were built, and has a validated vision model mark them.
    cmd: ${stage} visual
    deps: [data/fingerprint/visual.json, data/ingest, data/validate, data/solve, data/judge]
    params: [sandbox, limits, tracks, visual]
    outs: [data/visual]
    metrics: [data/metrics/visual.json]
  aggregate:
    desc: Scores the verdicts, and makes the leaderboard.
    cmd: ${stage} aggregate
    deps: [data/fingerprint/aggregate.json, data/validate, data/solve, data/judge, data/visual]
    params: [tracks, aggregate]
    outs: [data/aggregate]
    metrics: [data/metrics/scores.json]
