import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Side } from '../../checkout/side.ts';
import type { BySide, Note, Row } from '../../result.ts';
import { locateAll } from './locate.ts';

const FIXTURE_FOLDERS = ['testdata', 'fixtures', '__fixtures__', 'data', 'inputs'];
const FIXTURE_FILES = ['conftest.py'];
/** Elsewhere a benchmark shares its file with the code under test, which must not be copied. */
const APART_FROM_CODE = /bench|test|perf|jmh|spec/i;
const FILES_NAMED = 5;

interface Run {
  rows: readonly Row[];
  sides: BySide<Side>;
  changedFiles: readonly string[];
  formatOf: (suite: string) => string;
}

/** Warns when the sides did different work, because the change touches the benchmarks themselves. */
export async function changedBenchmarkNotes(run: Run): Promise<Note[]> {
  const { sides, changedFiles } = run;
  if (!changedFiles.some((file) => APART_FROM_CODE.test(file) || isFixture(file))) return [];
  const defining = await definingFiles(run);
  const fixtures = [...new Set([...defining].map((file) => posix.dirname(file)))].flatMap(
    (folder) =>
      [...FIXTURE_FOLDERS, ...FIXTURE_FILES].map((name) => `${posix.join(folder, name)}/`),
  );
  const changed = changedFiles.filter(
    (file) =>
      (defining.has(file) || fixtures.some((start) => `${file}/`.startsWith(start))) &&
      differs(file, sides),
  );
  if (changed.length === 0) return [];
  const more = changed.length > FILES_NAMED ? ` and ${changed.length - FILES_NAMED} more` : '';
  const message =
    `The benchmarks or their fixtures changed, so base and head may do different work: ` +
    `${changed.slice(0, FILES_NAMED).join(', ')}${more}.\n` +
    "To run head's version on both sides, list these paths in `copy`.";
  return [{ code: 'benchmark-changed', level: 'warning', message }];
}

const isFixture = (file: string) => file.split('/').some((part) => FIXTURE_FOLDERS.includes(part));

async function definingFiles({ rows, sides, formatOf }: Run): Promise<Set<string>> {
  const compared = rows.filter((row) => row.primary && row.pairs > 0);
  const files = new Set<string>();
  for (const suite of new Set(compared.map((row) => row.suite))) {
    const own = compared.filter((row) => row.suite === suite);
    for (const location of await locateAll(own, sides.head, formatOf(suite))) {
      if (location && APART_FROM_CODE.test(location.file)) files.add(location.file);
    }
  }
  return files;
}

/** In the checkouts, where `copy` may have made the two equal. */
function differs(file: string, sides: BySide<Side>): boolean {
  const [base, head] = [sides.base, sides.head].map(({ root }) => {
    const path = join(root, file);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  });
  return base && head ? !base.equals(head) : base !== head;
}
