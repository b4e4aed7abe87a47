import { policies } from '../config/policy.ts';
import { GateError } from '../errors.ts';
import { lineUp } from '../harnesses/line-up.ts';
import { readSaved } from '../harnesses/saved.ts';
import type { Repeated } from '../harnesses/summary.ts';
import { createBenchmark } from '../measure/benchmark.ts';
import type { Gauge } from '../measure/gauge.ts';
import { unknownMetricNotes } from '../measure/metric-names.ts';
import { observed } from '../measure/rows.ts';
import { tooFastNotes } from '../measure/too-fast.ts';
import { displayNames } from '../measurement.ts';
import { overallVerdict } from '../outcome.ts';
import { rowCost } from '../report/rows.ts';
import { SIDES, type BySide, type Result, type Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import { compareUnpaired, type Comparison } from '../verdict/unpaired.ts';

export const TESTS = ['utest', 'ttest'] as const;
export const OUTLIER_RULES = ['iqr', 'none'] as const;
/** `delta` is benchstat's word for `change`. */
export const SORTS = ['none', 'name', 'change', 'delta'] as const;

export interface CompareOptions {
  test?: (typeof TESTS)[number];
  outliers?: (typeof OUTLIER_RULES)[number];
  sort?: (typeof SORTS)[number];
}

/** Gives a gauge the values of both sides. One that can fail the gate must be on both. */
function fill(gauge: Gauge, name: string, sides: Partial<BySide<Repeated>>): void {
  for (const side of SIDES) {
    const metrics = sides[side]?.metrics ?? [];
    const found = metrics.find((each) => each.name === gauge.metric && each.unit === gauge.unit);
    gauge[side] = found?.values ?? [];
    gauge.resolution = Math.max(gauge.resolution, found?.resolution ?? 0);
    if (found || gauge.outcome) continue;
    if (!gauge.gated) gauge.outcome = 'removed';
    else {
      const units = metrics.map(({ unit }) => unit || 'no unit').join(', ');
      throw new GateError(
        'unit-changed',
        `${name} is measured in ${gauge.unit || 'no unit'} in the old results, but in ${units} in the new.\n` +
          'Report the same unit on both sides, or give the benchmark a new name.',
      );
    }
  }
}

function oneSided({ base, head }: Gauge): Comparison {
  const sides = { base: observed(base), head: observed(head) };
  const verdict = base.length > 0 ? 'removed' : 'added';
  return { verdict, ...sides, change: null, interval: null, p: null, pairs: 0, outliers: [] };
}

/** Orders whole benchmarks, so that each keeps its metrics together. */
function inOrder(benchmarks: Row[][], sort: CompareOptions['sort']): Row[] {
  if (sort === 'name') {
    const collator = new Intl.Collator('en', { numeric: true });
    benchmarks.sort(([a], [b]) => collator.compare(a?.name ?? '', b?.name ?? ''));
  } else if (sort !== 'none') {
    const cost = ([row]: Row[]) => (row && row.pairs > 0 ? rowCost(row) : -Infinity);
    benchmarks.sort((a, b) => cost(b) - cost(a) || 0);
  }
  return benchmarks.flat();
}

/** Judges two saved outputs, or two directories of them. Throws where one cannot be read. */
export async function compare(
  oldPath: string,
  newPath: string,
  settings: Settings,
  { test = 'utest', outliers = 'iqr', sort = 'none' }: CompareOptions = {},
): Promise<Result> {
  const { format } = settings.defaults;
  if (format === 'time') {
    throw new GateError(
      'bad-option',
      'A saved output has no wall time. Set format to auto or to a harness.',
    );
  }
  const older = await readSaved(oldPath, format);
  const newer = await readSaved(newPath, format);
  const { base, head } = lineUp({ base: older.readings, head: newer.readings });
  const all = new Map([...base, ...head]);
  const names = displayNames(all.values());
  const rules = policies(settings);
  const asked = new Set<string>();
  const benchmarks = [...all].flatMap(([key, identity]) => {
    const policy = rules.policyFor('', identity);
    if (!policy.wanted) return [];
    policy.metrics?.forEach((metric) => asked.add(metric));
    const sides = { base: base.get(key), head: head.get(key) };
    const benchmark = createBenchmark({ key, name: names.get(key) ?? key }, sides, policy);
    for (const gauge of benchmark.gauges) fill(gauge, benchmark.name, sides);
    return [benchmark];
  });

  const { alpha } = settings;
  const tested = benchmarks
    .flatMap(({ gauges }) => gauges)
    .filter(({ gated, outcome }) => gated && !outcome);
  const method = { test, outliers, alpha, share: alpha / Math.max(1, tested.length) };
  const byBenchmark = benchmarks.map(({ key, name, gauges }) =>
    gauges.map((gauge): Row => {
      const { metric, primary, gated, unit, better, threshold } = gauge;
      const comparison = gauge.outcome ? oneSided(gauge) : compareUnpaired(gauge, method);
      return {
        suite: '',
        name,
        key: key === name ? undefined : key,
        metric,
        primary,
        gated,
        unit,
        better,
        threshold,
        ...comparison,
      };
    }),
  );
  const rows = inOrder(byBenchmark, sort);
  const notes = [
    ...older.notes,
    ...newer.notes,
    ...unknownMetricNotes(
      asked,
      rows.map(({ metric }) => metric),
    ),
    ...rules.unusedRules(),
    ...tooFastNotes(benchmarks),
  ];
  return {
    version: 1,
    command: 'compare',
    verdict: overallVerdict(rows, notes),
    base: { sha: '', label: oldPath },
    head: { sha: '', label: newPath },
    benchmarks: rows,
    notes,
    method: { alpha, test, suites: [] },
  };
}
