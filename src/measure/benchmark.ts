import { GateError } from '../errors.ts';
import type { Measurement, Metric } from '../measurement.ts';
import type { BySide, Location, SideName } from '../result.ts';
import type { Policy } from '../settings.ts';
import { isOpen, record, type Gauge } from './gauge.ts';
import type { Lockstep } from './lockstep.ts';

export interface Benchmark {
  key: string;
  name: string;
  location?: Location;
  /** The first is the primary one. */
  gauges: Gauge[];
  /** Ordinary pairs, and how many of them it had when it could first have passed. */
  pairs: number;
  floorPairs?: number;
  lockstep?: Lockstep;
  /** The side that ran first in its last pair. */
  leader?: SideName;
  /** How long its last pair took, and how many benchmarks shared that time. */
  pairMs: number;
  sharedBy: number;
  /** The number of pairs at which its evidence is next weighed. */
  lookAt: number;
  /** The gate's measuring time when that first happened. */
  firstLookMs?: number;
  /** About how many pairs it needs in all, as of the last look. */
  needs: number;
  state: 'sampling' | 'finished' | 'cut short';
}

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const metricOf = (measurement: Measurement | undefined, name: string) =>
  measurement?.metrics.find((metric) => metric.name === name);

function createGauge(metric: Metric, primary: boolean, policy: Policy): Gauge {
  return {
    metric: metric.name,
    primary,
    gated: policy.metrics?.some((name) => sameName(name, metric.name)) ?? primary,
    unit: metric.unit,
    better: (primary ? policy.better : undefined) ?? metric.better,
    threshold: policy.threshold,
    floor: (primary ? policy.floor : undefined) ?? 0,
    resolution: 0,
    base: [],
    head: [],
  };
}

/** A benchmark as the first pair showed it. What only one side has is settled at once. */
export function createBenchmark(
  { key, name }: Pick<Benchmark, 'key' | 'name'>,
  first: Partial<BySide<Measurement>>,
  policy: Policy,
): Benchmark {
  const { base, head } = first;
  // Base comes first, so that head cannot leave the gate by putting another metric in front.
  const metrics = [
    ...(base?.metrics ?? []),
    ...(head?.metrics.filter((metric) => !metricOf(base, metric.name)) ?? []),
  ];
  const gauges = metrics.map((metric, index) => {
    const gauge = createGauge(metric, index === 0, policy);
    const side = metricOf(base, metric.name) ? 'base' : 'head';
    const lacking = side === 'head' || !head || (!gauge.gated && !metricOf(head, metric.name));
    if (lacking) {
      gauge.outcome = side === 'head' ? 'added' : 'removed';
      gauge[side].push(metric.value);
    }
    return gauge;
  });
  return {
    key,
    name,
    location: head?.location ?? base?.location,
    gauges,
    pairs: 0,
    pairMs: 0,
    sharedBy: 1,
    lookAt: 0,
    needs: 0,
    state: base && head ? 'sampling' : 'finished',
  };
}

/** A run of one side that cannot be compared with the others. */
export class Mismatch extends GateError {
  readonly side: SideName;

  constructor(side: SideName, code: string, message: string) {
    super(code, message);
    this.side = side;
  }
}

function comparable(name: string, gauge: Gauge, side: SideName, run?: Measurement): Metric {
  if (!run) {
    throw new Mismatch(
      side,
      'benchmark-vanished',
      `${name} was missing from a later run on ${side}.\n` +
        'Every run must report it under the same name. Check whether it crashed or was skipped.',
    );
  }
  const metric = metricOf(run, gauge.metric);
  if (metric?.unit === gauge.unit) return metric;
  const units = run.metrics.map(({ unit }) => unit || 'no unit').join(', ');
  throw new Mismatch(
    side,
    'unit-changed',
    `${name} was measured in ${gauge.unit || 'no unit'}, but a run on ${side} gave ${units}.\n` +
      'Report the same unit on both sides, or give the benchmark a new name.',
  );
}

/** Adds a pair to every gauge that still takes them. Throws a `Mismatch`, head's before base's. */
export function addPair(benchmark: Benchmark, pair: Partial<BySide<Measurement>>): void {
  for (const gauge of benchmark.gauges) {
    if (isOpen(gauge) || (gauge.primary && !gauge.outcome)) {
      const head = comparable(benchmark.name, gauge, 'head', pair.head);
      record(gauge, { head, base: comparable(benchmark.name, gauge, 'base', pair.base) });
    } else if (!gauge.outcome) {
      // Harnesses leave out a secondary metric at times, such as a rate that came out infinite.
      const base = metricOf(pair.base, gauge.metric);
      const head = metricOf(pair.head, gauge.metric);
      if (base?.unit === gauge.unit && head?.unit === gauge.unit) record(gauge, { base, head });
    }
  }
  benchmark.pairs++;
}
