import { keyOf, type Measurement } from '../measurement.ts';

/**
 * Keeps apart different benchmarks that have one name and scope, by numbering all but the first.
 * Those with the same origin are repetitions and stay together. By default no two have.
 */
export function numberTwins(
  measurements: Measurement[],
  originOf: (index: number) => unknown = (index) => index,
  label = '#',
): Measurement[] {
  const origins = new Map<string, Map<unknown, number>>();
  return measurements.map((measurement, index) => {
    const key = keyOf(measurement);
    const numbers = origins.get(key) ?? new Map<unknown, number>();
    const number = numbers.get(originOf(index)) ?? numbers.size + 1;
    origins.set(key, numbers.set(originOf(index), number));
    if (number === 1) return measurement;
    return { ...measurement, scope: `${measurement.scope ?? ''} ${label}${number}`.trim() };
  });
}
