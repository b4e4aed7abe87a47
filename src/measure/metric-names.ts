import type { Note } from '../result.ts';
import { sameName } from './benchmark.ts';
import type { SuiteSampler } from './suite-sampler.ts';

const listed = (names: Iterable<string>) => [...names].map((name) => `"${name}"`).join(', ');

/** A `metrics` name that matches nothing would leave the gate open for good. */
export function unknownMetricNotes(asked: Iterable<string>, reported: Iterable<string>): Note[] {
  const real = [...new Set(reported)];
  const unknown = [...new Set(asked)].filter(
    (name) => !real.some((other) => sameName(name, other)),
  );
  if (unknown.length === 0) return [];
  const message =
    `No benchmark has a metric called ${listed(unknown)}.\n` +
    `Set \`metrics\` to some of these: ${listed(real)}.`;
  return [{ code: 'unknown-metric', level: 'error', message }];
}

/** A suite that failed may have had the missing metric, and its error says enough. */
export function checkMetricNames(suites: readonly SuiteSampler[]): Note[] {
  if (suites.some(({ notes }) => notes.some(({ level }) => level === 'error'))) return [];
  const unknown = unknownMetricNotes(
    suites.flatMap(({ metrics }) => [...metrics.asked]),
    suites.flatMap(({ metrics }) => [...metrics.reported]),
  );
  if (unknown.length > 0) return unknown;
  return suites.flatMap(({ benchmarks, metrics, source }): Note[] => {
    const all = [...benchmarks.values()];
    if (all.length === 0 || all.some(({ gauges }) => gauges.some(({ gated }) => gated))) return [];
    const message =
      `Nothing in ${source.suite.name || 'this run'} can fail the gate: its benchmarks lack ${listed(metrics.asked)}.\n` +
      `It reports ${listed(metrics.reported)}.`;
    return [{ code: 'nothing-gated', level: 'warning', message }];
  });
}
