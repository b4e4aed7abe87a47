name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm install-ci-test
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run format:check
      - run: npm run check:generated

  # The tests that need real harnesses, profilers, a browser and act.
  tools:
    runs-on: ubuntu-24.04 # later images have no conda
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Allow perf, and the network namespace that act runs in
        run: sudo sysctl kernel.perf_event_paranoid=1 kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
