/** No verdict rests on fewer pairs, unless `max-pairs` leaves no choice. */
export const FEWEST_PAIRS = 4;

/** One reading of the evidence. */
export interface Look {
  /** The chance of a false failure that this row may take over all its looks. */
  alpha: number;
  /** No more pairs will come. */
  last: boolean;
}

/** Often at first, then after every further fifth, so that looking costs little in a long run. */
export function nextLook(pairs: number): number {
  return pairs < 8 ? pairs + 1 : pairs + 2 * Math.max(1, Math.floor(pairs / 10));
}

/** The part of a row's alpha that this look may spend. Over all looks, these add up to all of it. */
export function spendable({ alpha, last }: Look, pairs: number): number {
  if (last) return 0.7 * alpha;
  let earlier = 0;
  for (let at = FEWEST_PAIRS; at < pairs; at = nextLook(at)) earlier++;
  return (0.3 * alpha * 12) / ((earlier + 12) * (earlier + 13));
}

/**
 * The pairs after which two sides that never come near each other differ. The noise that mimics
 * this best has two equally likely modes, and does so with a chance of one in four per pair.
 */
export function pairsToTellApart(alpha: number): number {
  return Math.max(FEWEST_PAIRS, Math.ceil(Math.log(0.4 * alpha) / Math.log(1 / 4)));
}
