import type * as z from 'zod';
import { FORMATS, findFormat } from '../harnesses/index.ts';
import {
  duration,
  listOf,
  oneOf,
  pathFromRoot,
  percentage,
  probability,
  share,
  text,
  wholeNumber,
  yesOrNo,
} from './values.ts';

export interface Option {
  value: z.ZodType;
  /** What the help calls the value. A switch has none. */
  placeholder?: string;
  list?: true;
  description: string;
  /** The default, written as a user would. */
  default?: string;
  /** In words, a default that is not a plain value. */
  otherwise?: string;
  /** Whether each suite may have its own. */
  perSuite?: true;
  /** Set for an option that only one of the two has. */
  onlyFor?: 'cli' | 'action';
  notInFile?: true;
}

const OWN_FORMATS = ['auto', 'time'];
const MOST_PAIRS = 100_000;

/** The one table behind the inputs, the flags, the help, the file's schema and the reference. */
export const OPTIONS = {
  command: {
    value: text,
    placeholder: 'shell',
    description: "The benchmark command. It runs in each side's checkout.",
    otherwise: 'required',
    perSuite: true,
  },
  setup: {
    value: text,
    placeholder: 'shell',
    description: 'Installs and builds, once per side. Not timed.',
    perSuite: true,
  },
  prepare: {
    value: text,
    placeholder: 'shell',
    description: 'Runs before every run, to reset state or drop caches. Not timed.',
    perSuite: true,
  },
  pause: {
    value: duration({ zero: true }),
    placeholder: 'time',
    description: 'Idle time before every run, to measure cold starts.',
    default: '0s',
    perSuite: true,
  },
  warmup: {
    value: wholeNumber(0, MOST_PAIRS),
    placeholder: 'runs',
    description: 'Runs per side that are thrown away first.',
    default: '1',
    perSuite: true,
  },
  'working-directory': {
    value: pathFromRoot,
    placeholder: 'path',
    description: "Where the commands run, from the repository's root.",
    default: '.',
    perSuite: true,
  },
  copy: {
    value: listOf(pathFromRoot),
    placeholder: 'path',
    list: true,
    description:
      "Paths or globs, from the root, to copy from the workspace into both checkouts before setup: fixtures, build caches, or head's benchmark files.",
    perSuite: true,
  },
  base: {
    value: text,
    placeholder: 'revision',
    description: 'The git revision to compare with.',
    otherwise: 'from the event; in the CLI, the merge base with the default branch',
  },
  head: {
    value: text,
    placeholder: 'revision',
    description: 'The git revision to judge.',
    otherwise: 'from the event; in the CLI, the working tree',
  },
  format: {
    value: oneOf(
      [...OWN_FORMATS, ...FORMATS],
      (given) => OWN_FORMATS.find((own) => own === given.toLowerCase()) ?? findFormat(given),
    ),
    placeholder: 'name',
    description: "A harness's name, json, or time for the command's own wall time.",
    default: 'auto',
    perSuite: true,
  },
  only: {
    value: listOf(text),
    placeholder: 'glob',
    list: true,
    description: 'Globs of suite/benchmark to measure.',
    otherwise: 'all',
  },
  shorten: {
    value: yesOrNo,
    description: "Shorten a harness's default durations, in favour of more launches.",
    default: 'true',
    perSuite: true,
  },
  'results-file': {
    value: text,
    placeholder: 'glob',
    description: 'The file or glob that the harness writes, from the working directory.',
    otherwise: "the command's output",
    perSuite: true,
  },
  metrics: {
    value: listOf(text, /[\n,]/),
    placeholder: 'name',
    list: true,
    description: 'The metrics that can fail the gate. The others are only shown.',
    otherwise: 'the primary one',
    perSuite: true,
  },
  threshold: {
    value: percentage,
    placeholder: 'percent',
    description: 'The smallest slowdown that fails.',
    default: '5%',
    perSuite: true,
  },
  alpha: {
    value: probability,
    placeholder: 'chance',
    description: 'The highest chance that unchanged code fails the whole gate.',
    default: '0.01',
  },
  budget: {
    value: duration({ zero: true }),
    placeholder: 'time',
    description:
      'Measuring time of the whole gate, without builds. It never cuts a run short or denies the minimum pairs, and a benchmark that looks slower by twice the threshold may take up to twice as long.',
    default: '10m',
  },
  'min-pairs': {
    value: wholeNumber(1, MOST_PAIRS),
    placeholder: 'pairs',
    description: 'The fewest pairs per benchmark.',
    otherwise: '4, and no pass before 20 pairs or 5 s',
    perSuite: true,
  },
  'max-pairs': {
    value: wholeNumber(1, MOST_PAIRS),
    placeholder: 'pairs',
    description: 'The most pairs per benchmark.',
    otherwise: '10,000',
    perSuite: true,
  },
  timeout: {
    value: duration({ zero: false }),
    placeholder: 'time',
    description: 'The limit on one run. Setup gets this or an hour, whichever is longer.',
    default: '20m',
    perSuite: true,
  },
  lockstep: {
    value: yesOrNo,
    description: 'Says that two copies of the command may run at once, which can cut the noise.',
    default: 'false',
    perSuite: true,
  },
  'fail-on': {
    value: oneOf(['regression', 'inconclusive', 'never']),
    placeholder: 'verdict',
    description: 'regression, inconclusive (fails on both), or never. Errors always fail.',
    otherwise: 'regression; for the action on the default branch, never',
  },
  paths: {
    value: listOf(pathFromRoot),
    placeholder: 'glob',
    list: true,
    description:
      'Globs from the root. When no changed file matches, pass at once. Manifests, lockfiles, toolchain files and the config always match.',
    otherwise: 'all',
    perSuite: true,
  },
  explain: {
    value: yesOrNo,
    description: 'Profile a regression and name its likely cause.',
    default: 'true',
  },
  history: {
    value: text,
    placeholder: 'file',
    description: 'Action: whether to keep history as artifacts. CLI: the history file to add to.',
    otherwise: 'true in the action; none in the CLI',
  },
  keep: {
    value: listOf(pathFromRoot),
    placeholder: 'path',
    list: true,
    description:
      'Built files to keep with the history, to tell toolchain changes from code changes.',
    perSuite: true,
  },
  shard: {
    value: share,
    placeholder: 'i/n',
    description: 'Measure this share of the benchmarks, such as 2/5.',
  },
  seed: {
    value: wholeNumber(0, 2 ** 32 - 1),
    placeholder: 'number',
    description: 'Repeats the order of an earlier run.',
    otherwise: 'random',
  },
  config: {
    value: text,
    placeholder: 'file',
    description: 'The file with options, suites and rules.',
    otherwise: 'perf-gate.yml',
    notInFile: true,
  },
  json: {
    value: text,
    placeholder: 'file',
    description: 'Write the result as JSON. Use - for standard output.',
    onlyFor: 'cli',
  },
  markdown: {
    value: text,
    placeholder: 'file',
    description: 'Write the report as Markdown. Use - for standard output.',
    onlyFor: 'cli',
  },
  html: {
    value: text,
    placeholder: 'file',
    description: 'Write the report as one HTML page. Use - for standard output.',
    onlyFor: 'cli',
  },
  mode: {
    value: oneOf(['run', 'calibrate', 'merge', 'publish', 'bisect']),
    placeholder: 'name',
    description: 'run, calibrate, merge, publish or bisect.',
    default: 'run',
    onlyFor: 'action',
    notInFile: true,
  },
  id: {
    value: text,
    placeholder: 'name',
    description: 'Tells apart the comments, checks and histories of several gates.',
    otherwise: 'from the job and its matrix',
    onlyFor: 'action',
  },
  comment: {
    value: oneOf(['auto', 'always', 'never']),
    placeholder: 'when',
    description: 'auto (create on news, always update), always, or never.',
    default: 'auto',
    onlyFor: 'action',
  },
  'accept-label': {
    value: text,
    placeholder: 'label',
    description: 'The label that accepts the slowdowns of a pull request.',
    default: 'perf-accepted',
    onlyFor: 'action',
  },
  'github-token': {
    value: text,
    placeholder: 'token',
    description: 'The token for comments, checks, history and fetching.',
    otherwise: 'github.token',
    onlyFor: 'action',
    notInFile: true,
  },
  matrix: {
    value: text,
    placeholder: 'json',
    description: 'Set by the runner, for the default id. Leave it as it is.',
    otherwise: "the job's matrix",
    onlyFor: 'action',
    notInFile: true,
  },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;
export type Values = { [Name in OptionName]?: z.output<(typeof OPTIONS)[Name]['value']> };

export const optionEntries = Object.entries(OPTIONS) as [OptionName, Option][];
