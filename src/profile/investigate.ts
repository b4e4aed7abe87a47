import { GateError, messageOf } from '../errors.ts';
import { SIDES, type BySide, type Cause, type StackCost } from '../result.ts';
import { findCauses, type Finding } from './causes.ts';
import { difference, totalOf, type Costs, type Difference, type Placed } from './difference.ts';
import { flameStacks } from './flame.ts';
import type { Profiler, Recording } from './profilers/profiler.ts';
import { Overflow, Recorder, type Target } from './recorder.ts';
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

export interface Investigation {
  sentences: string[];
  causes?: Cause[];
  profile?: StackCost[];
  /** The raw profiles of one run on each side. */
  files?: BySide<string[]>;
}

interface Study extends Finding {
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
const UNEXPLAINED = 'The profiles do not explain the slowdown';

/** Adds pairs of runs under one profiler until the cause is clear or more would not help. */
async function study(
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

function conclusion({ causes, difference }: Study, change: Change): string[] {
  if (causes.length > 0) {
    return causes.some(({ inDiff }) => inDiff)
      ? []
      : [
          'The code that takes longer was not changed itself. Look at what it is given, and how it is built.',
        ];
  }
  if (difference.unseen)
    return [`${UNEXPLAINED}: the added time is spent where the profiler cannot see.`];
  const others = change.otherSuspects.slice(0, 3).join(', ');
  return [
    `${UNEXPLAINED}: no function stands out.${others && ` Besides code, the change touches ${others}.`}`,
  ];
}

function debugHint({ causes, difference }: Study): string[] {
  const blind = difference.samples.head.some(({ stack }) => stack.some(({ byName }) => byName));
  return blind && !causes[0]?.inDiff
    ? ['Build with debug information to show inlined functions.']
    : [];
}

function hintFor({ name }: Profiler, error: unknown): string {
  if (error instanceof GateError) return error.message;
  const [reason = ''] = messageOf(error).trim().split('\n');
  return `The profile from ${name} could not be read: ${reason}`;
}

/** Profiles both sides of one regressed benchmark, and says what that shows. */
export async function investigate(inquiry: Case): Promise<Investigation> {
  const recorder = new Recorder(inquiry);
  let best: Study | undefined;
  let hint: string | undefined;
  for (const profiler of inquiry.profilers) {
    try {
      const found = await study(inquiry, profiler, recorder);
      if (found && (!best || found.causes.length > 0)) best = found;
      if (found && (found.causes.length > 0 || !found.difference.unseen)) break;
    } catch (error) {
      inquiry.signal.throwIfAborted();
      if (!profiler.optional) hint ??= hintFor(profiler, error);
    }
  }
  if (!best)
    return { sentences: [hint ?? `${UNEXPLAINED}: they show none of this repository's code.`] };
  const hints = hint && best.causes.length === 0 ? [hint] : debugHint(best);
  return {
    sentences: [...conclusion(best, inquiry.change), ...hints],
    causes: best.causes,
    profile: flameStacks(best.difference),
    files: best.files,
  };
}
