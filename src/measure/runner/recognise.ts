import { GateError } from '../../errors.ts';
import type { Finished } from '../../process/shell.ts';
import type { Launcher } from './launcher.ts';
import { readRun, type Reading } from './reading.ts';
import { Unreadable } from './steps.ts';

/** Enough to know a harness by, and little enough for a command that prints without end. */
const GLIMPSE_BYTES = 4 * 2 ** 20;
/** Of an output that was cut off, the readers see only the opening and the last lines. */
const OPENING_CHARACTERS = 2 ** 15;
/** JSON that was cut off cannot be parsed, but its keys still show what it is. */
const RESULT_KEYS = /"(benchmarks|primaryMetric|unit)"\s*:/i;

export interface Glimpse {
  finished: Finished;
  /** The output is a harness's, whether or not it could be read. */
  isHarness: boolean;
  reading?: Reading;
  refusal?: Unreadable;
}

/** Runs a command of unknown format once, and looks at what it prints. */
export async function glimpse(launcher: Launcher, padding: number): Promise<Glimpse> {
  const { suite, side, cwd } = launcher;
  await launcher.settle();
  const options = { padding, keepBytes: GLIMPSE_BYTES };
  const finished = await launcher.run({ command: suite.command }, options);
  const { output, overflowed, tail } = finished;
  try {
    const text = overflowed ? `${output.slice(0, OPENING_CHARACTERS)}\n${tail}` : output;
    const reading = readRun(text, 'auto', side, cwd);
    if (!overflowed) return { finished, isHarness: reading !== undefined, reading };
    return { finished, isHarness: reading !== undefined || RESULT_KEYS.test(output + tail) };
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    const refusal = overflowed ? undefined : new Unreadable(launcher, error, tail);
    return { finished, isHarness: true, refusal };
  }
}
