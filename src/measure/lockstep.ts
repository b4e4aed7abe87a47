import type { Evidence } from '../verdict/evidence.ts';
import { figuresOf } from '../verdict/figures.ts';
import { isCpuBound, judgeLockstep, NO_HELP } from '../verdict/lockstep.ts';
import type { Look } from '../verdict/looks.ts';
import type { Series } from '../verdict/series.ts';
import type { Benchmark } from './benchmark.ts';
import { mostPairs, type Bounds } from './bounds.ts';
import type { Gauge } from './gauge.ts';
import { COMMAND_METRICS } from './source.ts';

/** Kept for a command of which two copies may share a core. */
export interface Lockstep {
  /** The CPU times of the runs that did. */
  together: Series;
  /** Whether its next pair is to be such a one. */
  next: boolean;
  /** False once it is clear that only ordinary pairs can give the verdict. */
  promising: boolean;
  /** A regression that it would call, and that ordinary pairs have yet to bear out. */
  suspicion?: Evidence;
}

function clocksOf({ gauges }: Benchmark) {
  const wall = gauges.find(({ metric }) => metric === COMMAND_METRICS.wall);
  const cpu = gauges.find(({ metric }) => metric === COMMAND_METRICS.cpu);
  return wall && cpu && { wall, cpu };
}

export function createLockstep(benchmark: Benchmark): Lockstep | undefined {
  const cpu = clocksOf(benchmark)?.cpu;
  if (!cpu) return;
  const { unit, better, threshold } = cpu;
  const together = { unit, better, threshold, floor: 0, resolution: 0, base: [], head: [] };
  return { together, next: false, promising: true };
}

/** Whether lockstep could measure this gauge, going by the ordinary pairs. */
export function suitsLockstep(benchmark: Benchmark, gauge: Gauge): boolean {
  const clocks = clocksOf(benchmark);
  if (!clocks || gauge.better !== 'lower') return false;
  return (gauge === clocks.wall || gauge === clocks.cpu) && isCpuBound(clocks);
}

/** Lockstep's verdict on a gauge that ordinary pairs left open. Without one, it plans the next pair. */
export function consultLockstep(
  benchmark: Benchmark,
  gauge: Gauge,
  { evidence, look, bounds }: { evidence: Evidence; look: Look; bounds: Bounds },
) {
  const { lockstep } = benchmark;
  const clocks = clocksOf(benchmark);
  if (!lockstep || !clocks) return;
  const { together } = lockstep;
  const finding = suitsLockstep(benchmark, gauge)
    ? judgeLockstep({ gated: gauge, cpu: clocks.cpu, together }, evidence, look)
    : NO_HELP;
  const count = together.base.length;
  if ('next' in finding) {
    lockstep.promising = finding.next !== 'neither';
    lockstep.suspicion = finding.evidence;
    lockstep.next ||= finding.next === 'together' && count < mostPairs(bounds);
    return;
  }
  lockstep.next ||= count < (bounds.minPairs ?? 0);
  if (count < (bounds.minPairs ?? 0)) return;
  const figures = figuresOf(finding.evidence, finding.evidence.typical);
  const series = { ...together, base: [...together.base], head: [...together.head] };
  return { decision: finding.decision, together: { series, figures } };
}
