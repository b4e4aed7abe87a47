import type { Note } from '../result.ts';
import { sameName } from './benchmark.ts';
import type { SuiteSampler } from './suite-sampler.ts';

const listed = (names: Iterable<string>) => [...names].map((name) => `"${name}"`).join(', ');

/** A `metrics` name that matches nothing would leave the gate open for good. */
export function checkMetricNames(suites: readonly SuiteSampler[]): Note[] {
  const reported = [...new Set(suites.flatMap(({ metrics }) => [...metrics.reported]))];
  const unknown = [...new Set(suites.flatMap(({ metrics }) => [...metrics.asked]))].filter(
    (name) => !reported.some((other) => sameName(name, other)),
  );
  const failed = suites.some(({ notes }) => notes.some(({ level }) => level === 'error'));
  if (unknown.length > 0 && !failed) {
    const message =
      `No benchmark has a metric called ${listed(unknown)}.\n` +
      `Set \`metrics\` to some of these: ${listed(reported)}.`;
    return [{ code: 'unknown-metric', level: 'error', message }];
  }
  return suites.flatMap(({ benchmarks, metrics, source }): Note[] => {
    const all = [...benchmarks.values()];
    if (all.length === 0 || all.some(({ gauges }) => gauges.some(({ gated }) => gated))) return [];
    const message =
      `Nothing in ${source.suite.name || 'this run'} can fail the gate: its benchmarks lack ${listed(metrics.asked)}.\n` +
      `It reports ${listed(metrics.reported)}.`;
    return [{ code: 'nothing-gated', level: 'warning', message }];
  });
}
