import type { Location } from './result.ts';

export interface Metric {
  /** `time` for a time per operation; otherwise the harness's own word, such as `B/op`. */
  name: string;
  /** `ns` for every time. */
  unit: string;
  better: 'lower' | 'higher';
  value: number;
  /** The step that the value was rounded to, where printing or the clock rounded it. */
  resolution?: number;
}

/** What one run reported for one benchmark. */
export interface Measurement {
  name: string;
  /** The package, target, group, mode or parameters that tell equal names apart. */
  scope?: string;
  /** The first is the primary one. */
  metrics: [Metric, ...Metric[]];
  /** As the harness printed it: relative to where it ran, or absolute. */
  location?: Location;
  /** What the harness's own filter calls it, where that is not the name. */
  selector?: string;
}

type Named = Pick<Measurement, 'name' | 'scope'>;

/** The identity of a benchmark, the same on both sides and in every run. */
export function keyOf({ name, scope }: Named): string {
  return scope ? `${name} [${scope}]` : name;
}

/** The name to show for each key: the plain name, unless several benchmarks share it. */
export function displayNames(benchmarks: Iterable<Named>): Map<string, string> {
  const names = new Map<string, string>();
  for (const benchmark of benchmarks) names.set(keyOf(benchmark), benchmark.name);
  const uses = new Map<string, number>();
  for (const name of names.values()) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const [key, name] of names) if (uses.get(name) !== 1) names.set(key, key);
  return names;
}
