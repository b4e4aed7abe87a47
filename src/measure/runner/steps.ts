import { GateError } from '../../errors.ts';
import type { Step } from '../../harnesses/drivers/driver.ts';
import { UnreadTable } from '../../harnesses/index.ts';
import type { Finished } from '../../process/shell.ts';
import { RunFailure, type Launcher } from './launcher.ts';
import { readRun, type Reading } from './reading.ts';
import { watchResults } from './results-file.ts';
import { collect, emptyResults, resultsFolder } from './site.ts';

/** What a command may print. A results file may be larger. */
const PRINTED_BYTES = 48 * 2 ** 20;

/** The readers refused an output. */
export class Unreadable extends RunFailure {
  readonly yieldedNothing: boolean;
  /** The harness whose console table it is. */
  readonly tableOf?: string;

  constructor(launcher: Launcher, reason: GateError, tail: string) {
    const [first, ...advice] = reason.message.split('\n');
    const opening = `${launcher.subject()} gave no usable results. ${first ?? ''}`;
    const output = tail === '' ? [] : ['Its output ended with:', tail];
    super([opening, ...advice, ...output].join('\n'));
    this.yieldedNothing = reason.code === 'no-benchmarks';
    this.tableOf = reason instanceof UnreadTable ? reason.format : undefined;
  }
}

/** One run of a harness, which may take several launches. It yields at least one benchmark. */
export async function runSteps(
  launcher: Launcher,
  steps: readonly Step[],
  padding: number,
): Promise<Reading> {
  await launcher.settle();
  const readings: Reading[] = [];
  let nothing = new Unreadable(launcher, noBenchmarks(launcher), '');
  for (const [index, step] of steps.entries()) {
    try {
      const { formats, measurements } = await runStep(launcher, step, padding);
      const placed = measurements.map((measurement) => ({
        ...measurement,
        scope: [step.scope, measurement.scope].filter(Boolean).join(' ') || undefined,
        step: index,
      }));
      readings.push({ formats, measurements: placed });
    } catch (error) {
      // One package or target may well have no benchmark that the user's filter matches.
      if (!(error instanceof Unreadable && error.yieldedNothing)) throw error;
      nothing = error;
    }
  }
  if (readings.length === 0) throw nothing;
  return {
    formats: readings.flatMap(({ formats }) => formats),
    measurements: readings.flatMap(({ measurements }) => measurements),
  };
}

async function runStep(launcher: Launcher, step: Step, padding: number): Promise<Reading> {
  const { suite, side } = launcher;
  emptyResults(launcher);
  const written = suite.resultsFile
    ? watchResults(suite.resultsFile, launcher.cwd, side.root)
    : step.writesResults && (() => collect(resultsFolder(launcher)));
  const finished = await launcher.run(step, { padding, keepBytes: written ? 0 : PRINTED_BYTES });
  try {
    const text = written ? written().join('\n') : printedBy(finished);
    const format = suite.resultsFile ? suite.format : (step.format ?? suite.format);
    const reading = text.trim() && readRun(text, format, side, step.cwd ?? launcher.cwd);
    if (!reading) throw noBenchmarks(launcher);
    return reading;
  } catch (error) {
    throw error instanceof GateError ? new Unreadable(launcher, error, finished.tail) : error;
  }
}

function printedBy(finished: Finished): string {
  if (!finished.overflowed) return finished.output;
  const advice = 'Have it print less, or write its results to a file and set `results-file`.';
  throw new GateError(
    'too-large',
    `It printed more than ${PRINTED_BYTES / 2 ** 20} MB.\n${advice}`,
  );
}

function noBenchmarks({ suite, name }: Launcher): GateError {
  // Where head has none either, head's failure is the one reported.
  const advice =
    name === 'base'
      ? 'If head adds the benchmarks, list their files in `copy` to run them on base too.'
      : 'Check its filter. To time the command as a whole, set `format: time`.';
  const message = suite.resultsFile
    ? `It wrote no new benchmark to ${suite.resultsFile}.\n` +
      'Check `results-file`, which is taken from the working directory.'
    : `No benchmark ran.\n${advice}`;
  return new GateError('no-benchmarks', message);
}
