import { median } from 'simple-statistics';
import type { Row } from '../result.ts';
import { calibrationOf } from '../verdict/calibration.ts';
import { weigh, type Evidence } from '../verdict/evidence.ts';
import { figuresOf } from '../verdict/figures.ts';
import { isTooCoarse, leading, pairsNeeded, smallestFailing } from '../verdict/outlook.ts';
import { decide } from '../verdict/rule.ts';
import type { Benchmark } from './benchmark.ts';
import { mostPairs, type Bounds } from './bounds.ts';
import { isPaired, type Gauge } from './gauge.ts';

export const observed = (samples: number[]) => ({
  value: samples.length > 0 ? median(samples) : null,
  samples: [...samples],
});

function unsettled(evidence: Evidence, alpha: number, pairMs: number): Row['unsettled'] {
  const visible = evidence.toChange(smallestFailing(evidence, alpha, leading(evidence).error));
  const morePairs = pairsNeeded(evidence, alpha) - evidence.pairs;
  const helps = !isTooCoarse(evidence) && Number.isFinite(morePairs);
  return {
    ...(visible !== null && Number.isFinite(visible) && { detectable: Math.abs(visible) }),
    ...(helps && { morePairs, moreSeconds: (morePairs * pairMs) / 1000 }),
  };
}

function calibration(evidence: Evidence, gauge: Gauge, benchmark: Benchmark, bounds: Bounds) {
  const roundMs = bounds.elapsedMs / benchmark.pairs;
  const fewestPairs = benchmark.floorPairs ?? benchmark.pairs;
  const affordable = Math.min(mostPairs(bounds), bounds.budgetMs / roundMs);
  return calibrationOf(evidence, gauge.threshold, {
    alpha: bounds.alpha,
    roundMs,
    fewestPairs,
    mostPairs: Math.max(fewestPairs, affordable),
  });
}

function findingsOf(gauge: Gauge, benchmark: Benchmark, bounds: Bounds): Partial<Row> {
  if (gauge.together) return { ...gauge.together.figures, lockstep: true };
  if (!isPaired(gauge)) return {};
  const { alpha } = bounds;
  const evidence = weigh(gauge);
  // A metric that is only shown gets one look, and none when the sampling was cut short.
  const isDue = benchmark.state === 'finished' && !gauge.outcome;
  const late = isDue ? decide(evidence, { alpha, last: true }) : undefined;
  const verdict = late?.verdict ?? gauge.outcome ?? 'inconclusive';
  const intermittent = late?.intermittent ?? gauge.intermittent;
  const open = verdict === 'inconclusive';
  const deciding = intermittent ? evidence.overall : evidence.typical;
  const findings: Partial<Row> = {
    verdict,
    ...figuresOf(evidence, open && !bounds.calibrating ? leading(evidence) : deciding),
    floorPairs: Math.min(evidence.pairs, benchmark.floorPairs ?? Infinity),
    ...(intermittent && { intermittent }),
  };
  if (evidence.pairs < 2) return findings;
  if (bounds.calibrating) findings.calibration = calibration(evidence, gauge, benchmark, bounds);
  else if (open) findings.unsettled = unsettled(evidence, alpha, benchmark.pairMs);
  return findings;
}

/** A row for each metric of the benchmark, as things stand. */
export function rowsOf(suite: string, benchmark: Benchmark, bounds: Bounds): Row[] {
  const { key, name, location } = benchmark;
  return benchmark.gauges.map((gauge) => {
    const { metric, primary, gated, unit, better, threshold } = gauge;
    const { base, head } = gauge.together?.series ?? gauge;
    return {
      suite,
      name,
      ...(key !== name && { key }),
      metric,
      primary,
      gated,
      unit,
      better,
      verdict: gauge.outcome ?? 'inconclusive',
      threshold,
      base: observed(base),
      head: observed(head),
      change: null,
      interval: null,
      p: null,
      pairs: 0,
      outliers: [],
      ...findingsOf(gauge, benchmark, bounds),
      ...(location && { location }),
    };
  });
}
