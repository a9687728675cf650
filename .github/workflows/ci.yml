name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command: check licenses sources

  released-api:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          # The whole history, since the check compares with the release's commit.
          fetch-depth: 0
      # A toolchain whose rustdoc JSON the pinned cargo-semver-checks reads.
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: .ci/semver

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a release needs at least the glibc that it was built on.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Install a display and a software adapter
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb xauth xdotool jq xsettingsd \
            mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri \
            libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
      - name: Pinned hashes
        run: cargo test --locked -p pomona-tests
      - name: Tests
        if: runner.os == 'Linux'
        run: cargo test --locked --workspace
      - name: Tests, but for the reference images, which need Vulkan and GL
        if: runner.os != 'Linux'
        run: cargo test --locked --workspace --exclude pomona-render
      - name: Archive
        run: .ci/release
      - name: Window and install tests
        if: runner.os == 'Linux'
        run: |
          .ci/window-test target/release/pomona
          .ci/install-test
      - uses: actions/upload-artifact@v4
        with:
          name: pomona-${{ matrix.os }}
          path: dist/
