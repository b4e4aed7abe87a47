import { SIDES, type BySide, type SideName } from '../result.ts';
import type { Place } from './source/place.ts';

export interface Placed {
  stack: Place[];
  cost: number;
  count: number;
}

/** Both sides' samples, with costs per operation. */
export interface Difference {
  samples: BySide<Placed[]>;
  /** What an operation costs more on head, as the verdict measured it. */
  added: number;
  /** The sum of head's costs over the sum of base's. */
  growth: number;
  /** The profiler missed most of the added cost. */
  unseen: boolean;
  /** What one sample is worth. */
  grain: BySide<number>;
}

export type Costs = BySide<number>;

interface Scale {
  /** As the verdict measured it. */
  perOperation: Costs;
  /** The smallest slowdown that the verdict's interval allows. */
  leastSlowdown: number;
  runs: BySide<number>;
  /** Every run did the same number of operations. If not, every run took the same time. */
  fixedWork: boolean;
}

export const totalOf = (samples: readonly Placed[], field: 'cost' | 'count') =>
  samples.reduce((sum, sample) => sum + sample[field], 0);

/**
 * A profile says how a side divides its time, and the verdict says how long an operation takes.
 * Together they give costs per operation, however many operations a harness fitted into its run.
 */
export function difference(
  samples: BySide<Placed[]>,
  { runs, fixedWork, perOperation, leastSlowdown }: Scale,
): Difference {
  const measured = perOperation.head / perOperation.base;
  const totals = { base: totalOf(samples.base, 'cost'), head: totalOf(samples.head, 'cost') };
  // Time that the profiler cannot see, such as a sleep, must not be spread over what it can see.
  const seen = (totals.head / runs.head / (totals.base / runs.base)) * (fixedWork ? 1 : measured);
  const unseen = seen - 1 < Math.max(leastSlowdown, (measured - 1) / 2) / 2;
  const growth = unseen ? Math.max(1, seen) : measured;
  const whole = { base: perOperation.base, head: perOperation.base * growth };
  const scaled = (side: SideName) =>
    samples[side].map((sample) => ({
      ...sample,
      cost: (sample.cost / totals[side]) * whole[side],
    }));
  const grain = (side: SideName) => whole[side] / totalOf(samples[side], 'count');
  return {
    samples: { base: scaled('base'), head: scaled('head') },
    added: perOperation.head - perOperation.base,
    growth,
    unseen,
    grain: { base: grain('base'), head: grain('head') },
  };
}

/** Each side's cost under every key. A sample counts once for each of its keys. */
export function tally<Item extends { cost: number }>(
  samples: BySide<readonly Item[]>,
  keysOf: (sample: Item, side: SideName) => Iterable<string>,
): Map<string, Costs> {
  const costs = new Map<string, Costs>();
  for (const side of SIDES) {
    for (const sample of samples[side]) {
      for (const key of new Set(keysOf(sample, side))) {
        const sum = costs.get(key) ?? { base: 0, head: 0 };
        sum[side] += sample.cost;
        costs.set(key, sum);
      }
    }
  }
  return costs;
}

/** By how many standard errors head's cost exceeds `growth` times base's, counts being Poisson. */
export function standardErrors({ grain }: Difference, costs: Costs, growth = 1): number {
  const variance =
    (costs.head + grain.head) * grain.head + growth ** 2 * (costs.base + grain.base) * grain.base;
  return (costs.head - growth * costs.base) / Math.sqrt(variance);
}
