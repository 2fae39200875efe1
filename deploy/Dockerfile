# The image that tasks exported for Harbor start from: docker build -f deploy/Dockerfile -t playproof .
FROM python:3.11-slim-bookworm
RUN apt-get update && apt-get install --yes --no-install-recommends git bubblewrap python3 chromium-headless-shell \
    fonts-dejavu-core gcc libc6-dev && rm -rf /var/lib/apt/lists/*
# The bundled corpus has checks and solutions, which an agent must not find here.
RUN --mount=target=/source,rw find /source/data -mindepth 2 -delete \
    && pip install --no-cache-dir -c /source/requirements.lock /source
RUN python -c "from playproof.judge.engines.godot.program import install_godot; install_godot(lambda *packages: False)"
