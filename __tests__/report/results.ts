import { overallVerdict } from '../../src/outcome.ts';
import type { Note, Result, Row, Trend } from '../../src/result.ts';

export const sha = (digit: string | number) => `${digit}`.padEnd(40, 'abc');

/** A row whose values, samples and interval follow from its change. */
export function row(
  name: string,
  verdict: Row['verdict'],
  change = 0,
  more: Partial<Row> = {},
): Row {
  const around = (value: number) => ({
    value,
    samples: [1, 0.99, 1.012, 0.995, 1.004, 1.008].map((wobble) => value * wobble),
  });
  const absent = { value: null, samples: [] };
  const compared = !['added', 'removed', 'error'].includes(verdict);
  const margin = verdict === 'inconclusive' ? 0.055 : 0.015;
  return {
    suite: '',
    name,
    metric: 'time',
    primary: true,
    gated: true,
    unit: 'ns',
    better: 'lower',
    verdict,
    threshold: 0.05,
    base: verdict === 'added' ? absent : around(1200),
    head: compared || verdict === 'added' ? around(1200 * (1 + change)) : absent,
    change: compared ? change : null,
    interval: compared ? [change - margin, change + margin] : null,
    p: compared ? 0.002 : null,
    pairs: compared ? 6 : 0,
    outliers: [],
    ...more,
  };
}

export const secondary = (metric: string): Partial<Row> => ({
  metric,
  unit: metric,
  primary: false,
  gated: false,
});

export const note = (code: string, level: Note['level'], message: string): Note => ({
  code,
  level,
  message,
});

export function result(benchmarks: Row[], more: Partial<Result> = {}): Result {
  const notes = more.notes ?? [];
  return {
    version: 1,
    command: 'run',
    verdict: overallVerdict(benchmarks, notes),
    base: { sha: sha(1), label: 'main' },
    head: { sha: sha(2) },
    benchmarks,
    notes,
    ...more,
  };
}

export function trend(name: string, changes: number[], more: Partial<Trend> = {}): Trend {
  const points = changes.map((change, index) => ({
    sha: sha(index + 10),
    time: new Date(Date.UTC(2026, 0, index + 1)).toISOString(),
    change,
    interval: [change - 0.003 * index ** 0.5, change + 0.003 * index ** 0.5] as [number, number],
    value: 1200 * (1 + change),
  }));
  const { change, interval } = points.at(-1)!;
  const metric = { metric: 'time', unit: 'ns', better: 'lower' } as const;
  return { suite: '', name, ...metric, change, interval, creep: false, points, ...more };
}

/** A result that uses nearly every field. */
export function fullResult(): Result {
  const creeping = trend(
    'Parse/large',
    Array.from({ length: 12 }, (_, index) => index * 0.012),
    {
      creep: true,
      crept: { since: sha(11), change: 0.11 },
      contributors: [{ sha: sha(13), change: 0.03 }],
    },
  );
  creeping.points[6].environmentChange = 'go went from 1.22 to 1.23';
  creeping.points[9].step = true;
  return result(
    [
      row('Decode', 'pass', 0.004),
      row('Decode', 'pass', 0, secondary('B/op')),
      row('Encode', 'improvement', -0.399),
      row('Fetch', 'inconclusive', 0.022, {
        unsettled: { detectable: 0.09, morePairs: 140, moreSeconds: 250 },
      }),
      row('Parse/large', 'regression', 0.124, {
        outliers: [2],
        explanation: ['It uses 13% more user CPU time.'],
        causes: [
          { function: 'skipSpace', file: 'parser/lex.go', line: 88, share: 0.9, inDiff: true },
          { function: 'regexp.Compile', share: 0.08, dependency: 'regexp' },
        ],
        profile: [
          { stack: ['main', 'Parse', 'next', 'skipSpace'], base: 200, head: 335 },
          { stack: ['main', 'Parse', 'next'], base: 500, head: 505 },
          { stack: ['main', 'Parse', 'build'], base: 400, head: 370 },
          { stack: ['main', 'Parse', 'regexp.Compile'], base: 0, head: 40 },
          { stack: ['runtime.gc'], base: 100, head: 99 },
        ],
      }),
      row('Parse/large', 'regression', 0.5, secondary('B/op')),
      row('Parse/small', 'pass', -0.01),
      row('Stream', 'added'),
      row('Legacy', 'removed'),
    ],
    {
      notes: [
        note('drift', 'warning', 'Timings drifted by 8% during the run.'),
        note('shortened', 'info', 'Each launch was shortened with `-benchtime=100ms`.'),
      ],
      method: {
        alpha: 0.01,
        seed: 42,
        budgetSeconds: 600,
        measuredSeconds: 31.2,
        suites: [{ name: '', format: 'go', commands: ['./parser.test -test.bench=.'] }],
        repeat: "perf-gate run --command 'go test -bench=.' --seed 42",
      },
      environment: {
        os: 'Linux 6.8',
        cpu: 'Example CPU @ 2.4GHz',
        cores: 4,
        load: 0.3,
        steal: 0.002,
        toolchains: { go: '1.23' },
      },
      trends: [creeping, trend('Decode', [0, 0.001, -0.002])],
    },
  );
}
