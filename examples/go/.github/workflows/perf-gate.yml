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
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - uses: org/perf-gate@v1
        with:
          command: go test -bench=. ./...
