import { extent } from 'simple-statistics';
import { sorted } from '../stats/estimate.ts';
import { mannWhitney } from '../stats/mann-whitney.ts';
import { signedRankChance } from '../stats/signed-rank.ts';
import type { Evidence } from './evidence.ts';
import { pairsToTellApart, spendable, type Look } from './looks.ts';

// Student's t will not do here. When four launches of head all land in a slow mode and four of
// base in a fast one, it calls that a chance in a million, and it is one in 256.

/** Fewer of the largest differences than this could seldom be significant. */
const FEWEST_LARGEST = 20;

function areFarApart({ base, head }: Evidence): boolean {
  const [bestBase, worstBase] = extent(base);
  const [bestHead, worstHead] = extent(head);
  return bestHead - worstBase > worstBase - bestBase + (worstHead - bestHead);
}

/** Whether head is worse than base at all. Pairing helps under drift; pooling, with few pairs. */
export function isWorse(evidence: Evidence, look: Look): boolean {
  const { base, head, differences, pairs } = evidence;
  if (pairs >= pairsToTellApart(look.alpha) && areFarApart(evidence)) return true;
  const level = spendable(look, pairs);
  return (
    signedRankChance(differences) <= level || mannWhitney(sorted(base), sorted(head)).above <= level
  );
}

/**
 * Whether the largest differences are against head. They are chosen by size alone, so under no
 * change each is as likely to be against base.
 */
export function spikesMore({ differences, pairs }: Evidence, look: Look): boolean {
  const largestFirst = differences.toSorted((a, b) => Math.abs(b) - Math.abs(a));
  const level = spendable(look, pairs);
  for (let count = FEWEST_LARGEST; count <= pairs; count *= 2) {
    if (signedRankChance(largestFirst.slice(0, count)) <= level) return true;
  }
  return false;
}
