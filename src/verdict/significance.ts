import { extent } from 'simple-statistics';
import { rankSumChance, signedRankChance } from '../stats/rank-tests.ts';
import { spikesOf, type Evidence } from './evidence.ts';
import { pairsToTellApart, spendable, type Look } from './looks.ts';

// Student's t will not do here. When four launches of head all land in a slow mode and four of
// base in a fast one, it calls that a chance in a million, and it is one in 256.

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
  return signedRankChance(differences) <= level || rankSumChance(base, head) <= level;
}

/** Whether head has more than its share of the runs that are far slower than usual. */
export function spikesMore(evidence: Evidence, look: Look): boolean {
  return signedRankChance(spikesOf(evidence)) <= spendable(look, evidence.pairs);
}
