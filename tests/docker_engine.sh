#!/usr/bin/env bash
# A private Docker engine for the tests, on Debian, as root. It pulls no image: its base comes from the host's mirror.
#   tests/docker_engine.sh start DIR   prints the variables to export
#   tests/docker_engine.sh stop DIR
set -euo pipefail
folder=${2:?usage: docker_engine.sh start|stop DIR}
base=playproof-test-base
export DOCKER_HOST=unix://$folder/docker.sock
unset DOCKER_CONTEXT DOCKER_TLS_VERIFY DOCKER_CERT_PATH
cgroup=playproof-engine-$(printf %s "$folder" | cksum | cut -d' ' -f1)

install_engine() {
  command -v dockerd >/dev/null && command -v mmdebstrap >/dev/null && return
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends docker.io mmdebstrap
}

make_base() {
  local options=() sources setting
  mapfile -t sources < <(apt-get indextargets --format 'deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' 'Identifier: Packages' | sort -u)
  while read -r setting; do
    options+=("--aptopt=$setting")
  done < <(apt-config dump | grep -E '^Acquire::Check-(Valid-Until|Date) ')
  # Nothing in a throwaway base needs to survive a power cut.
  mmdebstrap --quiet --variant=apt --dpkgopt=force-unsafe-io "${options[@]}" \
    "$(. /etc/os-release && echo "$VERSION_CODENAME")" - "${sources[@]}" | docker import - "$base"
}

start() {
  [ "$(id -u)" = 0 ] || { echo "a private Docker engine needs root"; return 1; }
  install_engine
  mkdir -p "$folder"
  echo '{}' >"$folder/daemon.json"
  # A relative cgroup parent keeps the containers beneath our own cgroup.
  setsid dockerd --host "$DOCKER_HOST" --config-file "$folder/daemon.json" --pidfile "$folder/docker.pid" \
    --data-root "$folder/data" --exec-root "$folder/run" \
    --exec-opt native.cgroupdriver=cgroupfs --cgroup-parent "$cgroup" \
    --bridge none --iptables=false --ip-forward=false --ip-masq=false </dev/null >"$folder/log" 2>&1 &
  until docker version >/dev/null 2>&1; do
    if ! kill -0 $! 2>/dev/null || ((++tries > 300)); then
      tail -n 5 "$folder/log"
      return 1
    fi
    sleep 0.2
  done
  docker image inspect "$base" >/dev/null 2>&1 || make_base
  docker run --rm --network none "$base" true
}

stop() {
  local pid
  if pid=$(cat "$folder/docker.pid" 2>/dev/null) && kill "$pid"; then
    timeout 30 tail --pid="$pid" --sleep-interval=0.2 -f /dev/null || kill -9 "$pid"
  fi
  find /sys/fs/cgroup -depth -type d -name "$cgroup" -exec rmdir {} + 2>/dev/null || true
  findmnt --list --noheadings --output TARGET | grep -F "$folder/" | sort -r | xargs -r umount || true
}

case $1 in
start)
  tries=0
  start >&2
  echo "PLAYPROOF_TEST_DOCKER=1 DOCKER_HOST=$DOCKER_HOST PLAYPROOF_DOCKER_BASE=$base PLAYPROOF_DOCKER_BUILD_NETWORK=host"
  ;;
stop) stop ;;
*) exit 2 ;;
esac
