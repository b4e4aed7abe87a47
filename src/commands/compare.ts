import { median } from 'simple-statistics';
import { policies } from '../config/policy.ts';
import { GateError } from '../errors.ts';
import { withoutCheckouts } from '../harnesses/folders.ts';
import { readSaved } from '../harnesses/saved.ts';
import { gather, tooFastNotes, type Repeated } from '../harnesses/summary.ts';
import { createBenchmark, sameName } from '../measure/benchmark.ts';
import type { Gauge } from '../measure/gauge.ts';
import { displayNames, keyOf, type Measurement } from '../measurement.ts';
import { overallVerdict } from '../outcome.ts';
import { rowCost } from '../report/rows.ts';
import { SIDES, type BySide, type Note, type Result, type Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import { compareUnpaired, type Comparison, type Method } from '../verdict/unpaired.ts';

export { OUTLIER_RULES, TESTS } from '../verdict/unpaired.ts';
export const SORTS = ['none', 'name', 'change', 'delta'] as const;

export interface CompareOptions extends Partial<Pick<Method, 'test' | 'outliers'>> {
  sort?: (typeof SORTS)[number];
}

type Matched = Partial<BySide<Repeated>>;

function gatherFiles(files: Measurement[][]): Map<string, Repeated> {
  const groups = new Map<string, Repeated>();
  for (const measurements of files) gather(measurements, groups);
  return groups;
}

/** Pairs up by key, or by name where one side was saved without the lines that give the scope. */
function match(base: Map<string, Repeated>, head: Map<string, Repeated>): Map<string, Matched> {
  const matched = new Map<string, Matched>();
  for (const [key, each] of base) matched.set(key, { base: each });
  for (const [key, each] of head) matched.set(key, { base: base.get(key), head: each });
  const alone = [...matched.values()].filter((sides) => !sides.base || !sides.head);
  const names = displayNames(
    alone.flatMap((sides) => [sides.base ?? sides.head ?? []].flat().filter(({ scope }) => scope)),
  );
  for (const [key, name] of names) {
    const scoped = matched.get(key);
    const plain = matched.get(name);
    if (name === key || !scoped || !plain) continue;
    if (SIDES.some((side) => scoped[side] && plain[side])) continue;
    matched.set(key, { base: scoped.base ?? plain.base, head: scoped.head ?? plain.head });
    matched.delete(name);
  }
  return matched;
}

/** Gives a gauge the values of both sides. One that can fail the gate must be on both. */
function fill(gauge: Gauge, name: string, sides: Matched): void {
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
  const observed = (samples: number[]) => ({
    value: samples.length > 0 ? median(samples) : null,
    samples,
  });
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

function checkMetrics(asked: Set<string>, rows: Row[]): Note[] {
  const reported = [...new Set(rows.map(({ metric }) => metric))];
  const unknown = [...asked].filter((name) => !reported.some((other) => sameName(name, other)));
  if (unknown.length === 0) return [];
  const message = `No benchmark has a metric called ${unknown.join(', ')}.\nSet \`metrics\` to some of these: ${reported.join(', ')}.`;
  return [{ code: 'unknown-metric', level: 'error', message }];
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
  const matched = match(
    gatherFiles(withoutCheckouts(older.readings, newer.readings)),
    gatherFiles(withoutCheckouts(newer.readings, older.readings)),
  );

  const identities = [...matched].map(
    ([key, { base, head }]) => (head && keyOf(head) === key ? head : base) ?? { name: key },
  );
  const names = displayNames(identities);
  const rules = policies(settings);
  const asked = new Set<string>();
  const latest: Measurement[] = [];
  const benchmarks = [...matched].flatMap(([key, sides], index) => {
    const policy = rules.policyFor('', identities[index] ?? { name: key });
    if (!policy.wanted) return [];
    policy.metrics?.forEach((metric) => asked.add(metric));
    if (sides.head) latest.push(sides.head);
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
    ...checkMetrics(asked, rows),
    ...rules.unusedRules(),
    ...tooFastNotes(latest),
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
