import { stripVTControlCharacters } from 'node:util';
import { GateError } from '../errors.ts';
import { keyOf, type Measurement } from '../measurement.ts';
import { findDocuments, type Found } from './documents.ts';
import type { Harness, Output, Source } from './harness.ts';
import { findFormat, HARNESSES } from './list.ts';
import { refuseEmpty } from './no-results.ts';
import { gather } from './summary.ts';
import { numberTwins } from './twins.ts';

export { findFormat, FORMATS } from './list.ts';
export { medians } from './summary.ts';

export const MAX_OUTPUT_BYTES = 256 * 2 ** 20;

export function refuseIfTooLarge(bytes: number, what: string): void {
  if (bytes <= MAX_OUTPUT_BYTES) return;
  throw new GateError(
    'too-large',
    `${what} is larger than the limit of ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.\n` +
      'Have the harness leave out its raw samples, or split the benchmarks.',
  );
}

/** A harness printed only the table that is meant for people. */
export class UnreadTable extends GateError {
  readonly format: string;

  constructor({ name, advice }: Harness) {
    super('unread-table', `The console output of ${name} cannot be read. ${advice}`);
    this.format = name;
  }
}

export interface Reading {
  /** Every harness that had results in the output. */
  formats: string[];
  /** One per repetition. Those of a saved output come gathered, as `Repeated`. */
  measurements: Measurement[];
}

function outputOf(raw: string, source: Source): Output {
  const text = stripVTControlCharacters(raw)
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\uFEFF', '');
  let found: Found | undefined;
  return {
    text,
    source,
    documents: () => (found ??= findDocuments(text)).documents,
    broken: () => (found ??= findDocuments(text)).broken,
  };
}

function readWith(harness: Harness, output: Output, named: boolean): Measurement[] {
  let measurements: Measurement[] = [];
  for (const form of harness.forms.filter((each) => named || each.recognises(output))) {
    const read = form.read(output);
    const found = output.source === 'saved' ? [...gather(read).values()] : [...read];
    // One run can be shown in two forms at once. The earlier form is the more exact.
    const seen = new Set(found.length > 0 ? measurements.map(keyOf) : []);
    measurements = measurements.concat(
      seen.size > 0 ? found.filter((each) => !seen.has(keyOf(each))) : found,
    );
  }
  if (measurements.length === 0 && harness.unreadTable?.test(output.text)) {
    throw new UnreadTable(harness);
  }
  const distinct = harness.neverRepeats && output.source === 'launch';
  return distinct ? numberTwins(measurements, undefined, 'set ') : measurements;
}

/**
 * Reads the results in what a command printed or wrote. Under `auto`, output that is no harness's
 * and no table of timings gives `undefined`.
 */
export function readOutput(
  raw: string,
  format: string,
  source: Source = 'launch',
): Reading | undefined {
  refuseIfTooLarge(raw.length, 'The output');
  const output = outputOf(raw, source);
  const wanted = findFormat(format);
  const named = HARNESSES.find(({ name }) => name === wanted);
  const readings = (named ? [named] : HARNESSES)
    .map((harness) => ({
      name: harness.name,
      found: readWith(harness, output, harness === named),
    }))
    .filter(({ found }) => found.length > 0);
  const [first, second] = readings;
  if (!first) {
    refuseEmpty(output, named);
    return undefined;
  }
  const formats = readings.map(({ name }) => name);
  const owners = second && readings.flatMap(({ name, found }) => found.map(() => name));
  const measurements = owners
    ? numberTwins(
        readings.flatMap(({ found }) => found),
        (index) => owners[index],
        'harness ',
      )
    : first.found;
  return { formats, measurements };
}
