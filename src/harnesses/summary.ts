import { median } from 'simple-statistics';
import { keyOf, type Measurement, type Metric } from '../measurement.ts';

/** A metric with the values of all repetitions, and the coarsest resolution among them. */
interface RepeatedMetric extends Metric {
  values: number[];
}

export interface Repeated extends Measurement {
  metrics: [RepeatedMetric, ...RepeatedMetric[]];
}

/**
 * Gathers the repetitions of each benchmark under its key. `value` stays that of the first.
 * What is gathered already is taken over, not copied.
 */
export function gather(
  measurements: Iterable<Measurement | Repeated>,
  groups = new Map<string, Repeated>(),
): Map<string, Repeated> {
  let group: Repeated | undefined;
  for (const measurement of measurements) {
    // Repetitions mostly follow each other, which saves making and finding a key.
    if (group?.name !== measurement.name || group.scope !== measurement.scope) {
      const key = keyOf(measurement);
      group = groups.get(key);
      if (!group) {
        group = isRepeated(measurement) ? measurement : startGroup(measurement);
        groups.set(key, group);
        if (group === measurement) continue;
      }
    }
    for (const found of measurement.metrics) {
      let same = group.metrics.find(({ name, unit }) => name === found.name && unit === found.unit);
      if (!same) group.metrics.push((same = repeated(found)));
      if ('values' in found) for (const value of found.values) same.values.push(value);
      else same.values.push(found.value);
      if ((found.resolution ?? 0) > (same.resolution ?? 0)) same.resolution = found.resolution;
    }
  }
  return groups;
}

const isRepeated = (measurement: Measurement): measurement is Repeated =>
  'values' in measurement.metrics[0];

function startGroup({ name, scope, location, selector, metrics }: Measurement): Repeated {
  return { name, scope, location, selector, metrics: [repeated(metrics[0])] };
}

function repeated({ name, unit, better, value, resolution }: Metric): RepeatedMetric {
  return { name, unit, better, value, resolution, values: [] };
}

/** One measurement per benchmark, with the median of each metric over its repetitions. */
export function medians(measurements: readonly Measurement[]): Measurement[] {
  return [...gather(measurements).values()].map((group) => {
    const metrics = group.metrics.map(({ values, ...first }) => ({
      ...first,
      value: median(values),
    }));
    return { ...group, metrics: metrics as Measurement['metrics'] };
  });
}
