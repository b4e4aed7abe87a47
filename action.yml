# Written by `npm run generate` from src/config/options.ts.
name: perf-gate
description: Fails a pull request that makes your benchmarks slower.
branding:
  icon: activity
  color: orange
inputs:
  command:
    description: The benchmark command. It runs in each side's checkout. (required)
  setup:
    description: Installs and builds, once per side. Not timed.
  prepare:
    description: Runs before every run, to reset state or drop caches. Not timed.
  pause:
    description: Idle time before every run, to measure cold starts. (0s)
  warmup:
    description: Runs per side that are thrown away first. (1)
  working-directory:
    description: Where the commands run, from the repository's root. (.)
  copy:
    description: "Paths or globs, from the root, to copy from the workspace into
      both checkouts before setup: fixtures, build caches, or head's benchmark
      files. One a line."
  base:
    description: The git revision to compare with. (from the event; in the CLI, the
      merge base with the default branch)
  head:
    description: The git revision to judge. (from the event; in the CLI, the working tree)
  format:
    description: A harness's name, json, or time for the command's own wall time. (auto)
  only:
    description: Globs of suite/benchmark to measure. One a line. (all)
  shorten:
    description: Shorten a harness's default durations, in favour of more launches. (true)
  results-file:
    description: The file or glob that the harness writes, from the working
      directory. (the command's output)
  metrics:
    description: The metrics that can fail the gate. The others are only shown. One
      a line. (the primary one)
  threshold:
    description: The smallest slowdown that fails. (5%)
  alpha:
    description: The highest chance that unchanged code fails the whole gate. (0.01)
  budget:
    description: Measuring time of the whole gate, without builds. It never cuts a
      run short or denies the minimum pairs, and a benchmark that looks slower
      by twice the threshold may take up to twice as long. (10m)
  min-pairs:
    description: The fewest pairs per benchmark. (4, and no pass before 20 pairs or 5 s)
  max-pairs:
    description: The most pairs per benchmark. (10,000)
  timeout:
    description: The limit on one run. Setup gets this or an hour, whichever is
      longer. (20m)
  lockstep:
    description: Says that two copies of the command may run at once, which can cut
      the noise. (false)
  fail-on:
    description: regression, inconclusive (fails on both), or never. Errors always
      fail. (regression; for the action on the default branch, never)
  paths:
    description: Globs from the root. When no changed file matches, pass at once.
      Manifests, lockfiles, toolchain files and the config always match. One a
      line. (all)
  explain:
    description: Profile a regression and name its likely cause. (true)
  history:
    description: "Action: whether to keep history as artifacts. CLI: the history
      file to add to. (true in the action; none in the CLI)"
  keep:
    description: Built files to keep with the history, to tell toolchain changes
      from code changes. One a line.
  shard:
    description: Measure this share of the benchmarks, such as 2/5.
  seed:
    description: Repeats the order of an earlier run. (random)
  config:
    description: The file with options, suites and rules. (perf-gate.yml)
  mode:
    description: run, calibrate, merge, publish or bisect. (run)
    default: run
  id:
    description: Tells apart the comments, checks and histories of several gates.
      (from the job and its matrix)
  comment:
    description: auto (create on news, always update), always, or never. (auto)
  accept-label:
    description: The label that accepts the slowdowns of a pull request. (perf-accepted)
  github-token:
    description: The token for comments, checks, history and fetching. (github.token)
    default: ${{ github.token }}
  matrix:
    description: Set by the runner, for the default id. Leave it as it is. (the
      job's matrix)
    default: ${{ toJSON(matrix) }}
outputs:
  verdict:
    description: pass, regression, inconclusive or error.
  regressions:
    description: How many benchmarks got slower.
  result-file:
    description: The path of the result, as JSON.
runs:
  using: node24
  main: dist/action.js
