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
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: org/perf-gate@v1
        with:
          setup: mvn -B -q package
          command: java -jar target/benchmarks.jar
