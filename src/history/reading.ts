import type { Environment, Row } from '../result.ts';
import { trimmedMean } from '../stats/estimate.ts';
import { idOf, type Entry, type History, type Machine, type Reading } from './history.ts';

/** The pairs that every benchmark gets, whatever they show. */
const FIRST_PAIRS = 4;
/** The fewest degrees of freedom that a link's error usually has. */
export const FREEDOM_PER_LINK = FIRST_PAIRS - 1;
const TRIMMED = 0.2;

/** Digits below any noise would only fill the artifact. Links get one more, since they add up. */
export const rounded = (ratio: number, decimals = 4): number => Number(ratio.toFixed(decimals)) + 0;
export const LINK_DECIMALS = 5;

/**
 * The gate stops as soon as a benchmark looks good enough, so its own estimate leans towards
 * good news. That is harmless once, but a chain adds it up. The pairs that were taken before the
 * values had any say in stopping lean neither way, so the link is made of those alone.
 */
function linkOf(row: Row): Pick<Reading, 'link' | 'error'> {
  const pairs = row.base.samples.slice(0, row.floorPairs ?? FIRST_PAIRS);
  const logRatios = pairs
    .map((base, pair) => {
      const head = row.head.samples[pair] ?? NaN;
      return head === base ? 0 : Math.log(head / base);
    })
    .filter(Number.isFinite);
  if (logRatios.length < 2) return { link: null, error: null };
  const cut = row.intermittent ? 0 : Math.floor(TRIMMED * logRatios.length);
  const { value, error } = trimmedMean(logRatios, cut);
  return { link: rounded(value, LINK_DECIMALS), error: rounded(error) };
}

/** Metrics that are only shown, such as a command's system time, are not followed. */
export const isFollowed = (row: Row): boolean => row.primary || row.gated;

export function machineOf({ os, cpu, cores, image, toolchains }: Environment): Machine {
  return { os, cpu, cores, image, toolchains };
}

/** A history of one entry, made of the rows that one measurement gave. */
export function historyOf(run: Omit<Entry, 'readings'>, rows: readonly Row[]): History {
  const entry: Entry = { ...run, readings: new Map() };
  const history: History = { benchmarks: new Map(), entries: [entry] };
  const ratioOf = (change?: number | null) =>
    typeof change === 'number' ? rounded(1 + change) : null;
  for (const row of rows) {
    const { suite, name, key, metric, unit, better, base, head } = row;
    if (!isFollowed(row) || head.value === null || row.verdict === 'error') continue;
    const shortened = (value: number) => (row.exact ? value : Number(value.toPrecision(4)));
    history.benchmarks.set(idOf(row), { suite, name, key, metric, unit, better });
    entry.readings.set(idOf(row), {
      verdict: row.verdict,
      base: base.value && shortened(base.value),
      head: shortened(head.value),
      ratio: ratioOf(row.change),
      low: ratioOf(row.interval?.[0]),
      high: ratioOf(row.interval?.[1]),
      ...linkOf(row),
    });
  }
  return history;
}
