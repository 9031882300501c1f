name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: bash .ci/run

  browsers:
    name: Firefox and WebKit
    runs-on: ubuntu-latest
    # build.py installs Debian's builds of both. Ubuntu has Firefox only as a snap.
    container:
      image: node:20-bookworm
      options: --shm-size 2g
    timeout-minutes: 20
    steps:
      - run: apt-get update -qq && apt-get install -qq -y python3-venv chromium
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2 # for geckodriver
        with:
          init-shell: none
      - run: python3 build.py browsers

  build:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: python build.py
