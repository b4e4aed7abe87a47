import { GateError, messageOf } from './errors.ts';
import type { Note, Result, Row, Verdict } from './result.ts';

export type FailOn = 'regression' | 'inconclusive' | 'never';

/** The worst of the gated rows. A run that compared nothing has shown nothing. */
export function overallVerdict(rows: readonly Row[], notes: readonly Note[]): Verdict {
  const seen = new Set(rows.filter((row) => row.gated).map((row) => row.verdict));
  if (seen.has('error') || notes.some((note) => note.level === 'error')) return 'error';
  if (seen.has('regression')) return 'regression';
  if (seen.has('inconclusive') || notes.some((note) => note.code === 'base-failed')) {
    return 'inconclusive';
  }
  return seen.has('pass') || seen.has('improvement') ? 'pass' : 'inconclusive';
}

export function exitStatus(result: Result, failOn: FailOn): 0 | 1 | 2 {
  if (result.verdict === 'error') return 2;
  if (result.verdict === 'pass' || failOn === 'never' || result.accepted !== undefined) return 0;
  return result.verdict === 'regression' || failOn === 'inconclusive' ? 1 : 0;
}

export function errorNote(error: unknown): Note {
  const code = error instanceof GateError ? error.code : 'unexpected';
  return { code, level: 'error', message: messageOf(error) };
}

/** The result of a command that failed before it could measure. */
export function errorResult(command: Result['command'], error: unknown): Result {
  return {
    version: 1,
    command,
    verdict: 'error',
    base: { sha: '' },
    head: { sha: '' },
    benchmarks: [],
    notes: [errorNote(error)],
  };
}

/** The result of a run that had nothing to measure. A shard still says which one it is. */
export function skippedResult(
  { alpha, shard }: Pick<NonNullable<Result['method']>, 'alpha' | 'shard'>,
  sha: string,
  skipped: string,
): Result {
  const empty = { base: { sha }, head: { sha }, benchmarks: [], notes: [] };
  const method = shard && { alpha, shard, suites: [] };
  return { version: 1, command: 'run', verdict: 'pass', ...empty, skipped, method };
}
