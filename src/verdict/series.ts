/** One metric of one benchmark: its values in pair order, and how they are to be judged. */
export interface Series {
  base: number[];
  head: number[];
  unit: string;
  better: 'lower' | 'higher';
  /** The coarsest step that a value is known to have been rounded to, or 0. */
  resolution: number;
  threshold: number;
  /** A change smaller than this, in the metric's unit, never fails. */
  floor: number;
}

/** Applies `combine` to the two values of each pair. */
export function perPair<T>(
  { base, head }: Pick<Series, 'base' | 'head'>,
  combine: (base: number, head: number) => T,
): T[] {
  return base.map((value, index) => combine(value, head[index] ?? NaN));
}
