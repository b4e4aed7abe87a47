import { SIDES, type BySide } from '../result.ts';
import { findCauses, type Finding } from './causes.ts';
import { difference, totalOf, type Costs, type Difference, type Placed } from './difference.ts';
import type { Profiler, Recording } from './profilers/profiler.ts';
import { Overflow, type Recorder, type Target } from './recorder.ts';
import type { Change } from './source/change.ts';
import { placer } from './source/place.ts';
import { timedPart } from './timed-part.ts';

export interface Case extends Target {
  benchmark: string;
  /** As the verdict measured it, with more being worse. */
  perOperation: Costs;
  leastSlowdown: number;
  profilers: readonly Profiler[];
  change: Change;
  /** The folder that holds everything built for a side. */
  homes: BySide<string>;
}

export interface Study extends Finding {
  difference: Difference;
  files: BySide<string[]>;
}

/** One run says little about code that a JIT compiles anew each time. */
const LEAST_PAIRS = 2;
const MOST_PAIRS = 20;
/** Beyond this, more samples sharpen nothing that the noise between runs does not blur. */
const ENOUGH_SAMPLES = 10_000;
/** Fewer do not show that the profiler misses the added time. */
const TELLING_SAMPLES = 150;

/** Adds pairs of runs under one profiler until the cause is clear or more would not help. */
export async function study(
  inquiry: Case,
  profiler: Profiler,
  recorder: Recorder,
): Promise<Study | undefined> {
  const { change, homes, timedAsWhole } = inquiry;
  const fixedWork = timedAsWhole || profiler.fixesWork === true;
  const place = {
    base: placer(change, 'base', homes.base),
    head: placer(change, 'head', homes.head),
  };
  const placed: BySide<Placed[]> = { base: [], head: [] };
  const runs = { base: 0, head: 0 };
  let latest: Study | undefined;
  for (let tries = 0; tries < MOST_PAIRS && recorder.hasTime; tries++) {
    let recordings: BySide<Recording>;
    try {
      recordings = await recorder.pair(profiler);
    } catch (error) {
      if (latest) break;
      if (error instanceof Overflow) return study(inquiry, profiler, recorder);
      throw error;
    }
    for (const side of SIDES.filter((side) => !recordings[side].spoilt)) {
      runs[side]++;
      placed[side] = placed[side].concat(
        recordings[side].samples.map((sample) => ({
          ...sample,
          stack: sample.stack.map(place[side]),
        })),
      );
    }
    const pairs = Math.min(runs.base, runs.head);
    if (pairs === 0) continue;

    const samples = timedAsWhole ? placed : timedPart(placed, inquiry.benchmark);
    const known = samples.head.some(({ stack }) =>
      stack.some(({ own, dependency }) => own ?? dependency),
    );
    if (!known || samples.base.length === 0) {
      if (pairs < LEAST_PAIRS && samples.head.length > 0) continue;
      break;
    }

    const compared = difference(samples, { ...inquiry, runs, fixedWork });
    const files = latest?.files ?? { base: recordings.base.files, head: recordings.head.files };
    latest = { ...findCauses(compared, change), difference: compared, files };
    const count = totalOf(samples.base, 'count');
    // Go's few samples would take all the time that its tracer needs next.
    const telling = profiler.fixesWork === true || count > TELLING_SAMPLES;
    const hopeless = latest.causes.length === 0 && compared.unseen && telling;
    const enough = count > ENOUGH_SAMPLES;
    if (pairs >= LEAST_PAIRS && (latest.clear || hopeless || enough)) break;
  }
  return latest;
}
