import { readFile } from 'node:fs/promises';
import { GateError, messageOf } from '../errors.ts';
import { overallVerdict } from '../outcome.ts';
import { resultSchema, SIDES, type Note, type Result, type Row } from '../result.ts';

/** `source` names the text in an error. */
export function parseResult(bytes: Uint8Array | undefined, source: string): Result {
  let document: unknown;
  try {
    document = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new GateError('bad-result', `${source} is not a perf-gate result: it is not whole JSON.`);
  }
  const { data, error } = resultSchema.safeParse(document);
  if (data) return data;
  const [problem] = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new GateError(
    'bad-result',
    `${source} is not a result of this version of perf-gate.\n${problem ?? ''}`,
  );
}

export async function mergeFiles(paths: readonly string[]): Promise<Result> {
  const results: Result[] = [];
  for (const path of paths) {
    const bytes = await readFile(path).catch((error: unknown) => {
      throw new GateError('bad-result', `${path} cannot be read.\n${messageOf(error)}`);
    });
    results.push(parseResult(bytes, path));
  }
  return merge(results);
}

/** One verdict from all the shards of a run. Anything less than all of them is an error. */
export function merge(results: readonly Result[]): Result {
  const shards = results.toSorted((a, b) => indexOf(a) - indexOf(b));
  const measured = shards.filter(({ method }) => method?.shard);
  const [first] = measured;
  const notes = distinct([...shards.flatMap(({ notes }) => notes), ...flawsOf(shards)]);
  const benchmarks = withDistinctNames(shards.flatMap(({ benchmarks }) => benchmarks));
  const verdict = overallVerdict(benchmarks, notes);
  const allSkipped = verdict !== 'error' && shards.every(({ skipped }) => skipped !== undefined);
  const unrecorded = shards.flatMap((shard) => shard.unrecorded ?? []);
  return {
    version: 1,
    command: 'merge',
    verdict: allSkipped ? 'pass' : verdict,
    base: first?.base ?? { sha: '' },
    head: first?.head ?? { sha: '' },
    benchmarks,
    notes,
    skipped: allSkipped ? first?.skipped : undefined,
    identical: first?.identical,
    method: first?.method && {
      ...first.method,
      shard: undefined,
      // The shards ran side by side, each with the whole budget.
      measuredSeconds: Math.max(...measured.map(({ method }) => method?.measuredSeconds ?? 0)),
      suites: distinct(measured.flatMap(({ method }) => method?.suites ?? [])),
    },
    environment: measured.find(({ environment }) => environment)?.environment,
    unrecorded: unrecorded.length > 0 ? unrecorded : undefined,
  };
}

const indexOf = ({ method }: Result) => method?.shard?.index ?? 0;

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function flawsOf(shards: readonly Result[]): Note[] {
  const flaw = (code: string, message: string): Note[] => [{ code, level: 'error', message }];
  // A shard that failed early does not know its number, and its own error says more.
  if (shards.some(({ method, verdict }) => !method && verdict === 'error')) {
    return flaw('shard-failed', 'A shard failed before it could measure.');
  }
  const counts = distinct(shards.map(({ method }) => method?.shard?.count));
  const [count] = counts;
  if (count === undefined || counts.includes(undefined)) {
    return flaw('not-a-shard', 'Only shards can be merged. Give each run `shard`, such as 2/5.');
  }
  if (counts.length > 1) {
    return flaw('shard-mismatch', `The shards disagree on their number: ${counts.join(', ')}.`);
  }
  for (const side of SIDES) {
    if (distinct(shards.map((shard) => shard[side].sha)).length === 1) continue;
    const commits = shards.map((shard) => `shard ${indexOf(shard)}: ${shard[side].sha}`);
    const message = `The shards measured different commits as ${side}. Run all of them again.`;
    return flaw('shard-mismatch', [message, ...commits].join('\n'));
  }
  const indexes = shards.map(indexOf);
  const twice = indexes.find((index, at) => index === indexes[at + 1]);
  if (twice !== undefined) {
    const advice = 'If they belong to different gates, give each gate its own `id`.';
    return flaw('shard-repeated', `Shard ${twice}/${count} has two results. ${advice}`);
  }
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < 20; index++) {
    if (!indexes.includes(index)) missing.push(`${index}/${count}`);
  }
  if (missing.length === 0) return [];
  const subject = `${missing.length > 1 ? 'Shards' : 'Shard'} ${missing.join(', ')}`;
  const verb = missing.length > 1 ? 'are' : 'is';
  return flaw('shard-missing', `${subject} ${verb} missing, so some benchmarks were not judged.`);
}

/** Benchmarks that share a name are told apart by their keys, also when they were in two shards. */
function withDistinctNames(rows: readonly Row[]): Row[] {
  const nameOf = ({ suite, name }: Row) => JSON.stringify([suite, name]);
  const uses = new Map<string, number>();
  for (const row of rows) if (row.primary) uses.set(nameOf(row), (uses.get(nameOf(row)) ?? 0) + 1);
  return rows.map((row) =>
    uses.get(nameOf(row)) === 1 ? row : { ...row, name: row.key ?? row.name },
  );
}
