name: Benchmarks

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read # the history of earlier runs
  pull-requests: write # the comment

jobs:
  perf-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: org/perf-gate@v1
        with:
          setup: npm install
          command: npx vitest bench
