import type { Benchmark } from './benchmark.ts';
import type { SuiteSampler } from './suite-sampler.ts';

/** The benchmarks that one pair of launches measures. */
export interface Job {
  suite: SuiteSampler;
  group: Benchmark[];
}

function groupsOf(suite: SuiteSampler): Benchmark[][] {
  const sampling = suite.sampling();
  if (sampling.length === 0) return [];
  const groups = suite.source.groups?.(sampling.map(({ key }) => key));
  return (
    groups?.map((keys) => keys.flatMap((key) => suite.benchmarks.get(key) ?? [])) ?? [sampling]
  );
}

/** The time until the first of a group is likely to have its verdict. */
function timeToVerdict({ group }: Job): number {
  return group.reduce(
    (least, { needs, pairs, pairMs }) => Math.min(least, Math.max(1, needs - pairs) * pairMs),
    Infinity,
  );
}

/**
 * The jobs that get one more pair. While time is ample that is all of them, which spreads each
 * benchmark's pairs over the machine's moods. When it is short, those nearest a verdict go first.
 */
export function nextRound(
  suites: readonly SuiteSampler[],
  timeLeftMs: number,
  isOwed: (suite: SuiteSampler, benchmark: Benchmark) => boolean,
): Job[] {
  const jobs = suites.flatMap((suite) => groupsOf(suite).map((group) => ({ suite, group })));
  const owed = jobs.filter(({ suite, group }) => group.some((member) => isOwed(suite, member)));
  if (owed.length > 0) return owed;
  // Past the budget, only those that look much slower are left.
  if (timeLeftMs <= 0) return jobs;
  let promisedMs = 0;
  return jobs
    .map((job) => ({ job, ms: timeToVerdict(job) }))
    .sort((a, b) => a.ms - b.ms)
    .filter(({ ms }, index) => (promisedMs += ms) <= timeLeftMs / 2 || index === 0)
    .map(({ job }) => job);
}
