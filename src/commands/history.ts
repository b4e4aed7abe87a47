import { policies } from '../config/policy.ts';
import { GateError } from '../errors.ts';
import type { ThresholdOf } from '../history/creep.ts';
import { readHistoryFile } from '../history/file-store.ts';
import { HISTORY_FILE, MAX_HISTORY_BYTES, parseHistory } from '../history/format.ts';
import { trendsOf } from '../history/trends.ts';
import type { HistoryReport } from '../report/outline.ts';
import type { Settings } from '../settings.ts';

/** The trends in a history file, or in the zip that GitHub offers for its artifact. */
export async function history(file: string, settings: Settings): Promise<HistoryReport> {
  let bytes = await readHistoryFile(file);
  if (!bytes) {
    throw new GateError(
      'no-history',
      `There is no file ${file}. \`perf-gate run --history FILE\` starts a history.`,
    );
  }
  if (/\.zip$/i.test(file)) bytes = await unzipped(file, bytes);
  const benchmarks = trendsOf(parseHistory(bytes, file), thresholdsIn(settings));
  return { version: 1, command: 'history', benchmarks, notes: [] };
}

async function unzipped(file: string, zip: Uint8Array): Promise<Uint8Array> {
  const { unzipSync } = await import('fflate');
  try {
    const { [HISTORY_FILE]: bytes } = unzipSync(zip, {
      filter: ({ name, originalSize }) =>
        name === HISTORY_FILE && originalSize <= MAX_HISTORY_BYTES,
    });
    if (bytes) return bytes;
  } catch {
    // Told below.
  }
  throw new GateError(
    'history-damaged',
    `${file} is no archive with a ${HISTORY_FILE}. Download the artifact whose name starts with perf-gate-history.`,
  );
}

/** Judges recorded benchmarks by today's thresholds, rules and `only`. */
export function thresholdsIn(settings: Settings): ThresholdOf {
  const { policyFor } = policies(settings);
  return (_id, benchmark) => {
    const [, name = benchmark.name, scope] = /^(.*?) \[(.*)\]$/s.exec(benchmark.key ?? '') ?? [];
    const { wanted, threshold } = policyFor(benchmark.suite, { name, scope });
    return wanted ? threshold : undefined;
  };
}
