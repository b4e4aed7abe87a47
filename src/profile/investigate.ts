import { GateError, messageOf } from '../errors.ts';
import type { BySide, Cause, StackCost } from '../result.ts';
import { flameStacks } from './flame.ts';
import type { Profiler } from './profilers/profiler.ts';
import { Recorder } from './recorder.ts';
import type { Change } from './source/change.ts';
import { study, type Case, type Study } from './study.ts';

export interface Investigation {
  sentences: string[];
  causes?: Cause[];
  profile?: StackCost[];
  /** The raw profiles of one run on each side. */
  files?: BySide<string[]>;
}

const UNEXPLAINED = 'The profiles do not explain the slowdown';
const UNCHANGED =
  'The code that costs more was not changed itself. Look at what it is given, and how it is built.';

function conclusion({ causes, difference }: Study, change: Change): string[] {
  if (causes.length > 0) return causes.some(({ inDiff }) => inDiff) ? [] : [UNCHANGED];
  if (difference.unseen)
    return [`${UNEXPLAINED}: the added cost is where the profiler cannot see.`];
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
