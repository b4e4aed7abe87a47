import { keyOf, type Measurement } from '../measurement.ts';
import { otherSide, type BySide, type SideName } from '../result.ts';
import type { Random } from '../stats/random.ts';
import type { Benchmark } from './benchmark.ts';
import type { RunRequest, Source } from './source.ts';

/** A page, so that the stack starts at every offset within one. */
const MOST_PADDING = 4096;

type Reported = Map<string, Measurement>;

export interface Pair {
  reported: Partial<BySide<Reported>>;
  failures: Partial<BySide<unknown>>;
}

/** Pairs come in blocks of two. Chance picks who leads the first, and the other leads the second. */
export function nextLeader(random: Random, benchmark?: Benchmark): SideName {
  if (benchmark?.leader && benchmark.pairs % 2 === 1) return otherSide(benchmark.leader);
  return random() < 0.5 ? 'base' : 'head';
}

export function newRequest(random: Random, wanted?: readonly string[]): RunRequest {
  return { wanted, padding: Math.floor(random() * MOST_PADDING) };
}

function byKey(measurements: Measurement[]): Reported {
  return new Map(measurements.map((measurement) => [keyOf(measurement), measurement]));
}

/** Runs both sides, even when one fails: whose fault it is depends on the other. */
export async function runPair(
  source: Source,
  leader: SideName,
  request: RunRequest,
  signal: AbortSignal,
): Promise<Pair> {
  const pair: Pair = { reported: {}, failures: {} };
  for (const side of [leader, otherSide(leader)] as const) {
    if (signal.aborted) break;
    try {
      pair.reported[side] = byKey(await source.run(side, request));
    } catch (error) {
      pair.failures[side] = error;
    }
  }
  return pair;
}
