import { mean, median } from 'simple-statistics';
import { sorted } from '../stats/estimate.ts';
import { mannWhitney } from '../stats/mann-whitney.ts';
import type { Evidence } from './evidence.ts';

/** A shape in the noise. `size` is how much worse the later runs, or the slow mode, are. */
export interface Pattern {
  kind: 'drift' | 'two-modes';
  size: number;
}

export const FEWEST_FOR_PATTERN = 10;
/** Smaller patterns, and those under the threshold, are part of any machine's day. */
const SMALLEST = Math.log(1.07);

/** The runs of both sides in pair order, with the change between the sides taken out. */
function levelled({ base, head, typical }: Evidence, from = 0, to = base.length): number[] {
  return [...base.slice(from, to), ...head.slice(from, to).map((value) => value - typical.value)];
}

/** From the first third of the pairs to the last, where the two hardly overlap. */
function driftOf(evidence: Evidence): number {
  const third = Math.round(evidence.pairs / 3);
  const early = levelled(evidence, 0, third);
  const late = levelled(evidence, -third);
  const { above, below } = mannWhitney(sorted(early), sorted(late));
  // Six values against six can do no better than one in 924.
  const level = third > 3 ? 1e-4 : 1.1e-3;
  return Math.min(above, below) <= level ? median(late) - median(early) : 0;
}

/** The distance between two tight groups that each hold a fair share of this side's runs. */
function modesOf(values: number[]): number {
  const ordered = Array.from(sorted(values));
  const fewest = Math.max(2, Math.ceil(0.15 * ordered.length));
  const gapAt = (at: number) => (ordered[at] ?? NaN) - (ordered[at - 1] ?? NaN);
  let split = fewest;
  for (let at = fewest; at <= ordered.length - fewest; at++) {
    if (gapAt(at) > gapAt(split)) split = at;
  }
  const [fast, slow] = [ordered.slice(0, split), ordered.slice(split)];
  const [low, high] = [median(fast), median(slow)];
  const scatter = mean([
    ...fast.map((v) => Math.abs(v - low)),
    ...slow.map((v) => Math.abs(v - high)),
  ]);
  return high - low > 8 * scatter && gapAt(split) > (high - low) / 3 ? high - low : 0;
}

export function patternOf(evidence: Evidence): Pattern | undefined {
  if (evidence.pairs < FEWEST_FOR_PATTERN || !evidence.logarithmic) return;
  const smallest = Math.max(SMALLEST, evidence.limit);
  const drift = driftOf(evidence);
  if (Math.abs(drift) >= smallest) return { kind: 'drift', size: Math.expm1(drift) };
  const apart = Math.min(modesOf(evidence.base), modesOf(evidence.head));
  // Neighbouring steps of rounding are not modes.
  return apart >= Math.max(smallest, 2.5 * evidence.step)
    ? { kind: 'two-modes', size: Math.expm1(apart) }
    : undefined;
}
