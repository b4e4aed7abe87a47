import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { GateError, messageOf } from '../errors.ts';
import type { Note } from '../result.ts';
import { MAX_OUTPUT_BYTES, readOutput, refuseIfTooLarge, type Reading } from './index.ts';

async function readText(file: string): Promise<string> {
  refuseIfTooLarge((await stat(file)).size, 'It');
  // A pipe has no size to ask for.
  const stream = createReadStream(file, { end: MAX_OUTPUT_BYTES, highWaterMark: 2 ** 20 });
  const bytes = Buffer.concat((await stream.toArray()) as Buffer[]);
  refuseIfTooLarge(bytes.length, 'It');
  // Windows PowerShell's `>` writes UTF-16, after its byte-order mark.
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
}

async function readFile(file: string, format: string): Promise<Reading> {
  try {
    const reading = readOutput(await readText(file), format, 'saved');
    if (reading) return reading;
    throw new GateError(
      'no-benchmarks',
      'It holds no benchmark results in a known format.\n' +
        "Save the harness's output as UTF-8 text, or set format to learn what it lacks.",
    );
  } catch (error) {
    const code = error instanceof GateError ? error.code : 'cannot-read';
    throw new GateError(code, `${file}: ${messageOf(error)}`);
  }
}

const isWithoutResults = (error: unknown): error is GateError =>
  error instanceof GateError && /^(no-benchmarks|unread-table|unknown-table)$/.test(error.code);

/** Reads a saved output, or every file under a directory in the order of their names. */
export async function readSaved(
  path: string,
  format: string,
): Promise<{ readings: Reading[]; notes: Note[] }> {
  const entry = await stat(path).catch(() => undefined);
  if (!entry) throw new GateError('cannot-read', `There is no file or directory ${path}.`);
  if (!entry.isDirectory()) return { readings: [await readFile(path, format)], notes: [] };

  const names = await glob('**', { cwd: path });
  const readings: Reading[] = [];
  const skipped: GateError[] = [];
  for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    try {
      readings.push(await readFile(join(path, name), format));
    } catch (error) {
      if (!isWithoutResults(error)) throw error;
      skipped.push(error);
    }
  }
  const [first] = skipped;
  if (readings.length === 0) {
    throw first ?? new GateError('no-benchmarks', `The directory ${path} holds no files.`);
  }
  if (!first) return { readings, notes: [] };
  const message = `Left out ${skipped.length} of the ${names.length} files in ${path}, which gave no results.\n${first.message}`;
  return { readings, notes: [{ code: 'skipped-files', level: 'warning', message }] };
}
