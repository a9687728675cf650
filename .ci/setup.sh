# shellcheck shell=bash
# Installs what CI needs beyond Rust on Debian.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/pomona-ci

install_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# A display with no screen, what drives it, and what the game needs to draw on it.
install_desktop() {
  install_packages xvfb xauth xdotool jq xsettingsd mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri \
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libwayland-egl1
}

# Puts a conda-forge environment first on PATH. Usage: use_conda NAME PACKAGE...
use_conda() {
  local prefix=$tools/$1
  shift
  if [[ ! -e $prefix/.complete ]]; then
    rm -rf "$prefix"
    micromamba create -y -q -p "$prefix" -c conda-forge "$@"
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# Where rustup cannot add targets, conda-forge has them. Its newest Rust for Arm is 1.94, which is
# why the workspace's rust-version is no higher.
install_targets() {
  timeout 300 rustup target add "$@" || use_conda rust-1.94 rust=1.94.0 "${@/#/rust-std-}"
}

install_cargo_deny() {
  if command -v cargo-deny >/dev/null; then
    return
  elif command -v micromamba >/dev/null; then
    use_conda cargo-deny cargo-deny
  else
    cargo install --locked cargo-deny
  fi
}

# Each version reads the rustdoc JSON of only a few toolchains, so raise this one with the toolchain.
# It checks two small crates, so it is built unoptimised, which is several times as quick.
install_semver_checks() {
  local version=0.51.0
  local prefix=$tools/cargo-semver-checks-$version
  [[ -x $prefix/bin/cargo-semver-checks ]] ||
    cargo install --locked --quiet --debug --version "$version" --root "$prefix" \
      --config 'profile.dev.package."*".opt-level=0' --config profile.dev.debug=false cargo-semver-checks
  PATH=$prefix/bin:$PATH
}

stage() { printf '\n== %02d:%02d %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*"; }
