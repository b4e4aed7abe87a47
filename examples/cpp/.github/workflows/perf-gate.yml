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
      - run: sudo apt-get update && sudo apt-get install -y libbenchmark-dev
      - uses: org/perf-gate@v1
        with:
          setup: cmake -B build -DCMAKE_BUILD_TYPE=Release && cmake --build build
          command: build/text_bench
