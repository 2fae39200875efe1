ARG BASE=debian:bookworm-slim
FROM ${BASE}

RUN apt-get -qq update \
 && DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends \
    chromium-headless-shell fonts-dejavu-core git procps python3 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

# The host user's number, so that the folders and sockets which that user shares can be opened.
ARG UID=1000
RUN groupadd --non-unique --gid "${UID}" solver \
 && useradd --non-unique --no-log-init --uid "${UID}" --gid solver --home-dir /home/solver --shell /bin/bash solver
USER solver
