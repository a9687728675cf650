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
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # The whole history, since the API is compared with the release's commit.
          fetch-depth: 0
      # A toolchain whose rustdoc JSON the pinned cargo-semver-checks reads.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - run: .ci/run

  native-tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - name: Tests, but for the reference images, which need Vulkan and GL
        run: cargo test --locked --workspace --exclude pomona-render

  release-linux-and-windows:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: source .ci/setup.sh && install_desktop
      # A program needs a glibc as new as the one that it was linked with. Debian 11's is 2.31.
      - name: Build for Linux, on an old glibc
        run: >
          docker run --rm --user "$(id -u):$(id -g)" --volume "$PWD:/pomona" --workdir /pomona
          rust:1-bullseye cargo build --locked --release -p pomona -p pomona-lab
      - run: .ci/release target/release
      - run: .ci/window-test target/release/pomona "$RUNNER_TEMP/window.replay"
      - run: .ci/install-test
      - name: Build for Windows, and play it under Wine
        run: .ci/wine-test release "$RUNNER_TEMP/window.replay"
      - uses: actions/upload-artifact@v6
        with:
          name: pomona-linux-and-windows
          path: dist/

  release-macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: .ci/release
      - run: .ci/bundle-test
      - uses: actions/upload-artifact@v6
        with:
          name: pomona-macos
          path: dist/
