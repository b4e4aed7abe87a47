import { median } from 'simple-statistics';
import type { Metric } from '../measurement.ts';
import type { BySide, Row } from '../result.ts';
import { weigh, type Evidence } from '../verdict/evidence.ts';
import { figuresOf, type Figures } from '../verdict/figures.ts';
import { isTooCoarse, leading, pairsNeeded, smallestVisible } from '../verdict/outlook.ts';
import { decide, type Decision } from '../verdict/rule.ts';
import type { Series } from '../verdict/series.ts';

/** One metric of one benchmark while it is being measured. It becomes a row. */
export interface Gauge extends Series {
  metric: string;
  primary: boolean;
  gated: boolean;
  /** Set when sampling ends for it. A gauge that is only shown is judged when its row is drawn. */
  outcome?: Row['verdict'];
  intermittent?: boolean;
  /** Takes the place of the ordinary pairs in the row, where lockstep decided. */
  together?: { series: Series; figures: Figures };
  /** As of the last look. */
  evidence?: Evidence;
}

export const isOpen = (gauge: Gauge) => gauge.gated && gauge.outcome === undefined;

export function record(series: Series, { base, head }: BySide<Metric>): void {
  series.base.push(base.value);
  series.head.push(head.value);
  series.resolution = Math.max(series.resolution, base.resolution ?? 0, head.resolution ?? 0);
}

export function settle(gauge: Gauge, decision: Decision | undefined): void {
  gauge.outcome = decision?.verdict ?? 'inconclusive';
  gauge.intermittent = decision?.intermittent;
}

export const isPaired = ({ base, head }: Series) => base.length > 0 && head.length > 0;

const observed = (samples: number[]) => ({
  value: samples.length > 0 ? median(samples) : null,
  samples: [...samples],
});

function unsettled(evidence: Evidence, alpha: number, pairMs: number): Row['unsettled'] {
  const visible = evidence.toChange(smallestVisible(evidence, alpha));
  const morePairs = pairsNeeded(evidence, alpha) - evidence.pairs;
  return {
    ...(visible !== null && Number.isFinite(visible) && { detectable: Math.abs(visible) }),
    ...(!isTooCoarse(evidence) &&
      Number.isFinite(morePairs) && { morePairs, moreSeconds: (morePairs * pairMs) / 1000 }),
  };
}

type Findings = Omit<Row, 'suite' | 'name'>;

/** `finished` says that the benchmark's sampling ran its course, with no failure or interrupt. */
export function findingsOf(
  gauge: Gauge,
  { alpha, pairMs, finished }: { alpha: number; pairMs: number; finished: boolean },
): Findings {
  const { metric, primary, gated, unit, better, threshold, together } = gauge;
  const { base, head } = together?.series ?? gauge;
  const findings: Findings = {
    ...{ metric, primary, gated, unit, better, threshold },
    verdict: gauge.outcome ?? 'inconclusive',
    base: observed(base),
    head: observed(head),
    ...{ change: null, interval: null, p: null, pairs: 0, outliers: [] },
  };
  if (together) return { ...findings, ...together.figures, lockstep: true };
  if (!isPaired(gauge)) return findings;

  const evidence = weigh(gauge);
  const late = finished && !gauge.outcome ? decide(evidence, { alpha, last: true }) : undefined;
  const verdict = late?.verdict ?? findings.verdict;
  const intermittent = late?.intermittent ?? gauge.intermittent;
  const undecided = verdict === 'inconclusive';
  const decided = intermittent ? evidence.overall : evidence.typical;
  return {
    ...findings,
    verdict,
    ...figuresOf(evidence, undecided ? leading(evidence) : decided),
    ...(intermittent && { intermittent }),
    ...(undecided && evidence.pairs > 1 && { unsettled: unsettled(evidence, alpha, pairMs) }),
  };
}
