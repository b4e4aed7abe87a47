name: Performance

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write
  actions: read

jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          # 1,000 benchmarks with ten runs each, as `go test -bench` prints them.
          setup: |
            awk 'BEGIN { for (i = 0; i < 10000; i++) print "BenchmarkCase" i % 1000, 100, 5000 + i % 37, "ns/op" }' > saved.txt
            cp saved.txt again.txt
          command: node dist/cli.js compare saved.txt again.txt > /dev/null
          format: time
          paths: dist/**
          budget: 3m
