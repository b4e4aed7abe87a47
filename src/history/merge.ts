import { byTime, type Entry, type History } from './history.ts';

/** A repeated run measures the same two commits. Builds of one commit differ by their date. */
function identityOf({ kind, base, head, time }: Entry): string {
  return `${kind} ${base.sha} ${head.sha} ${kind === 'toolchain' ? time : ''}`;
}

/**
 * Everything that either copy knows, once. Copies may be merged in any order and any number of
 * times, which is what lets runs overlap.
 */
export function mergeHistories(a: History, b: History): History {
  const lastRun = (history: History) => history.entries.at(-1)?.time ?? '';
  const [older, newer] = lastRun(a) > lastRun(b) ? [b, a] : [a, b];
  const thinnedUntil = [a.thinnedUntil, b.thinnedUntil].filter(Boolean).sort().at(-1);
  // The copy that was thinned further already holds the other's old entries, joined together.
  const unabsorbed = (history: History) =>
    history.thinnedUntil === thinnedUntil
      ? history.entries
      : history.entries.filter((entry) => entry.time > (thinnedUntil ?? ''));

  const entries = new Map<string, Entry>();
  for (const entry of [...unabsorbed(older), ...unabsorbed(newer)].sort(byTime)) {
    const identity = identityOf(entry);
    const earlier = entries.get(identity);
    const readings = earlier ? new Map([...earlier.readings, ...entry.readings]) : entry.readings;
    entries.set(identity, { ...entry, readings });
  }
  return {
    benchmarks: new Map([...older.benchmarks, ...newer.benchmarks]),
    entries: [...entries.values()].sort(byTime),
    thinnedUntil,
    kept: [older.kept, newer.kept]
      .filter((kept) => kept !== undefined)
      .sort(byTime)
      .at(-1),
  };
}
