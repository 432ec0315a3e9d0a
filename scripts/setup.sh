# shellcheck shell=bash
# What scripts/run and scripts/test share: finding what is missing, and installing it.

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# Rust and Node are the two things that these scripts do not install.
need_toolchains() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  has node && has npm ||
    fail "Node.js is missing. Install version 20.19 or later from https://nodejs.org and run this again."
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
           process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' ||
    fail "Node.js $(node --version) is too old. Install version 20.19 or later from https://nodejs.org."
  has cc || install_package "A C compiler" build-essential
}

# install_package WHAT APT_PACKAGE [BREW_ARGUMENTS...]
install_package() {
  local what=$1 package=$2 sudo=()
  shift 2
  if has apt-get; then
    if [ "$(id -u)" != 0 ]; then
      has sudo || fail "$what is missing. As root, run: apt-get install $package"
      sudo=(sudo)
    fi
    echo "$what is missing. Installing it with: ${sudo[*]:+sudo }apt-get install $package" >&2
    # One unreachable source fails the update, yet the package may be in another.
    ${sudo[@]+"${sudo[@]}"} apt-get update -qq >&2 || true
    ${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "$package" >&2 ||
      fail "Could not install $package. Install it yourself and run this again."
  elif has brew && [ $# -gt 0 ]; then
    echo "$what is missing. Installing it with: brew install $*" >&2
    brew install "$@" >&2
  else
    fail "$what is missing. Install it with your system's package manager and run this again."
  fi
}

# The same folders as crates/hex-store/src/embedded/programs.rs searches.
find_initdb() {
  local initdb
  for initdb in initdb /usr/lib/postgresql/*/bin/initdb /usr/pgsql-*/bin/initdb \
    {/opt/homebrew,/usr/local,/home/linuxbrew/.linuxbrew}/opt/postgresql*/bin/initdb \
    /Applications/Postgres.app/Contents/Versions/*/bin/initdb; do
    command -v "$initdb" && return
  done
  return 1
}

need_postgres() {
  find_initdb >/dev/null || install_package PostgreSQL postgresql postgresql@17
}

need_nats() {
  has nats-server || [ -x /usr/sbin/nats-server ] || install_package NATS nats-server nats-server
}

need_pgbouncer() {
  has pgbouncer || [ -x /usr/sbin/pgbouncer ] || install_package PgBouncer pgbouncer pgbouncer
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

# Sets CHROMIUM to the browser's path.
need_chromium() {
  # The build with no windows runs the tests much faster, but not every system has a package of it.
  find_chromium >/dev/null ||
    (has apt-get && install_package Chromium chromium-headless-shell) ||
    install_package Chromium chromium --cask google-chrome
  CHROMIUM=$(find_chromium) || fail "Chromium was not found. Set CHROMIUM to its path."
  export CHROMIUM
}

find_firefox() {
  local name
  for name in "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    command -v "$name" && return
  done
  return 1
}

# Sets FIREFOX to the browser's path.
need_firefox() {
  find_firefox >/dev/null || install_package Firefox firefox-esr --cask firefox
  FIREFOX=$(find_firefox) || fail "Firefox was not found. Set FIREFOX to its path."
  export FIREFOX
}

# WebKitGTK cannot run without a display, so it gets a virtual one.
need_webkit() {
  [ -z "${WITHOUT_WEBKIT:-}" ] || return 0
  has WebKitWebDriver || (install_package WebKitWebDriver webkit2gtk-driver) ||
    fail "Where there is none, as on macOS, set WITHOUT_WEBKIT=1 to leave out the game in WebKit."
  has Xvfb || install_package Xvfb xvfb
}

need_rust_component() {
  cargo "$1" --version >/dev/null 2>&1 && return
  has rustup || fail "$2 is missing. Install it the way that you installed Rust."
  echo "$2 is missing. Installing it with: rustup component add $2" >&2
  rustup component add "$2"
}

# Run in web/.
need_node_modules() {
  cmp -s package-lock.json node_modules/.installed-lock && return
  echo "Installing the client's packages with: npm ci" >&2
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

# Each test makes a Postgres cluster, and flushing those to a disk doubles the time of a run.
prefer_memory_for_temporary_files() {
  local folder=/dev/shm needed_kib=4000000
  [ -z "${TMPDIR:-}" ] && [ -w "$folder" ] && ! grep -q " $folder .*noexec" /proc/mounts || return 0
  if [ "$(df -Pk "$folder" | awk 'NR == 2 { print $4 }')" -gt "$needed_kib" ]; then
    export TMPDIR=$folder
  fi
}

# Sets HEX_POSTGRES_BIN to a folder whose initdb copies the first cluster that it made. Hundreds of
# tests each start a site, and the real initdb is most of that work.
reuse_first_cluster() {
  local real
  real=$(dirname "$(realpath "$(find_initdb)")")
  HEX_POSTGRES_BIN=$(mktemp -d)
  export HEX_POSTGRES_BIN
  trap 'rm -rf "$HEX_POSTGRES_BIN"' EXIT
  # Under root, Postgres runs as another user.
  chmod 1777 "$HEX_POSTGRES_BIN"
  ln -s "$real/postgres" "$HEX_POSTGRES_BIN/postgres"
  cat >"$HEX_POSTGRES_BIN/initdb" <<END
#!/bin/sh -e
# The last argument is the cluster's folder.
for cluster; do :; done
first="$HEX_POSTGRES_BIN/first"
[ ! -e "\$first" ] || exec cp -pR "\$first/." "\$cluster"
"$real/initdb" "\$@"
cp -pR "\$cluster" "\$first.\$\$"
ln -sn "\$first.\$\$" "\$first" || true
END
  chmod 755 "$HEX_POSTGRES_BIN/initdb"
}
