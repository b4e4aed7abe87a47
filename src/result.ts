import * as z from 'zod';

// The document that every report is drawn from. It is a schema, not only a type, because
// results also arrive from outside: from shards, and from the runs of forks.

export const SIDES = ['base', 'head'] as const;
export type SideName = (typeof SIDES)[number];
export type BySide<T> = Record<SideName, T>;
export const otherSide = (side: SideName): SideName => (side === 'base' ? 'head' : 'base');

const interval = z.tuple([z.number(), z.number()]);

const note = z.object({
  code: z.string(),
  /** Plain text. The first line stands alone; further lines hold advice or a command's output. */
  message: z.string(),
  /** An `error` makes the verdict `error`; a `warning` is shown unfolded; `info` is folded. */
  level: z.enum(['error', 'warning', 'info']).default('warning'),
});

/** `file` is relative to the repository's root, with forward slashes. */
const location = z.object({ file: z.string(), line: z.int().optional() });

const cause = z.object({
  function: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  /** This function's part of the added time, from 0 to 1. */
  share: z.number(),
  /** The line is one that the change added or altered. */
  inDiff: z.boolean().optional(),
  dependency: z.string().optional(),
});

/** One call stack, outermost function first, with its own cost per operation on each side. */
const stackCost = z.object({ stack: z.array(z.string()), base: z.number(), head: z.number() });

const observed = z.object({
  /** The median; null on a side that lacks the benchmark. */
  value: z.number().nullable(),
  samples: z.array(z.number()),
});

const row = z.object({
  suite: z.string(),
  /** Unique within its suite: a name that two benchmarks share is qualified by their scopes. */
  name: z.string(),
  /** The identity that lasts from run to run, where it is more than the name. */
  key: z.string().optional(),
  metric: z.string(),
  primary: z.boolean(),
  /** Whether this row counts towards the gate's verdict. */
  gated: z.boolean(),
  unit: z.string(),
  better: z.enum(['lower', 'higher']),
  verdict: z.enum([
    'regression',
    'improvement',
    'pass',
    'inconclusive',
    'added',
    'removed',
    'error',
  ]),
  threshold: z.number(),
  base: observed,
  head: observed,
  change: z.number().nullable(),
  interval: interval.nullable(),
  p: z.number().nullable(),
  pairs: z.int(),
  outliers: z.array(z.int()),
  /** The first pairs, which were taken whatever their values: early stopping cannot bias them. */
  floorPairs: z.int().optional(),
  /** A count that repeats identically, decided by the threshold alone. */
  exact: z.boolean().optional(),
  /** Most runs are as fast as before, and some are much slower. */
  intermittent: z.boolean().optional(),
  /** Decided on CPU times of runs that shared a core. */
  lockstep: z.boolean().optional(),
  /** On an inconclusive row: the smallest change that would have shown, and what settles it. */
  unsettled: z
    .object({
      detectable: z.number().optional(),
      morePairs: z.number().optional(),
      moreSeconds: z.number().optional(),
    })
    .optional(),
  location: location.optional(),
  /** What kind of slowdown it is, and any hint about profiling, as plain sentences. */
  explanation: z.array(z.string()).optional(),
  causes: z.array(cause).optional(),
  profile: z.array(stackCost).optional(),
  calibration: z
    .object({
      /** Standard deviation of one pair's ratio. */
      noise: z.number(),
      /** The two checkouts differ significantly; `change` says by how much. */
      biased: z.boolean(),
      resolvable: z.number(),
      threshold: z.number(),
      budgetSeconds: z.number(),
    })
    .optional(),
});

const revision = z.object({
  /** Empty where no commit is known: in `compare`, or after an early error. */
  sha: z.string(),
  /** What the user calls it: a branch, a file, "working tree". */
  label: z.string().optional(),
  /** Uncommitted changes on top of `sha` were measured too. */
  dirty: z.boolean().optional(),
});

export const environmentSchema = z.object({
  os: z.string(),
  cpu: z.string(),
  cores: z.int(),
  governor: z.string().optional(),
  load: z.number().optional(),
  /** The part of the measuring time that the hypervisor gave to others. */
  steal: z.number().optional(),
  image: z.string().optional(),
  toolchains: z.record(z.string(), z.string()),
});

const suiteRun = z.object({
  name: z.string(),
  format: z.string(),
  /** The commands that really ran, after shortening and building once. */
  commands: z.array(z.string()),
});

const method = z.object({
  alpha: z.number(),
  /** How `compare` tested; `run` has one method. */
  test: z.string().optional(),
  seed: z.int().optional(),
  budgetSeconds: z.number().optional(),
  measuredSeconds: z.number().optional(),
  suites: z.array(suiteRun),
  shard: z.object({ index: z.int(), count: z.int() }).optional(),
  /** The shell command that repeats this run locally. */
  repeat: z.string().optional(),
});

const trendPoint = z.object({
  sha: z.string(),
  time: z.string(),
  /** Since the first point, from the chain of paired ratios. */
  change: z.number(),
  interval,
  /** As measured, on whichever machine ran that job. */
  value: z.number(),
  step: z.boolean().optional(),
  environmentChange: z.string().optional(),
});

const trend = z.object({
  suite: z.string(),
  name: z.string(),
  metric: z.string(),
  unit: z.string(),
  better: z.enum(['lower', 'higher']),
  change: z.number(),
  interval,
  creep: z.boolean(),
  /** Where a confirmed creep began, and the change since. */
  crept: z.object({ since: z.string(), change: z.number() }).optional(),
  /** The commits that added most to a creep. */
  contributors: z.array(z.object({ sha: z.string(), change: z.number() })).optional(),
  points: z.array(trendPoint),
});

export const resultSchema = z.object({
  version: z.literal(1),
  command: z.enum(['run', 'compare', 'calibrate', 'merge', 'bisect']),
  verdict: z.enum(['pass', 'regression', 'inconclusive', 'error']),
  base: revision,
  head: revision,
  benchmarks: z.array(row),
  notes: z.array(note),
  /** Why there was nothing to measure, in a run that passes at once. */
  skipped: z.string().optional(),
  /** Base and head hold the same files. */
  identical: z.boolean().optional(),
  /** The label that accepts this result's slowdowns. */
  accepted: z.string().optional(),
  culprit: z.object({ sha: z.string(), subject: z.string() }).optional(),
  method: method.optional(),
  environment: environmentSchema.optional(),
  trends: z.array(trend).optional(),
  /** What a shard measured, in the history's format, for the job that merges to record. */
  unrecorded: z.array(z.string()).optional(),
});

export type Result = z.infer<typeof resultSchema>;
export type Verdict = Result['verdict'];
export type Row = z.infer<typeof row>;
export type Note = z.infer<typeof note>;
export type Location = z.infer<typeof location>;
export type Cause = z.infer<typeof cause>;
export type StackCost = z.infer<typeof stackCost>;
export type Revision = z.infer<typeof revision>;
export type Environment = z.infer<typeof environmentSchema>;
export type SuiteRun = z.infer<typeof suiteRun>;
export type Trend = z.infer<typeof trend>;
export type TrendPoint = z.infer<typeof trendPoint>;
