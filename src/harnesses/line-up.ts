import { displayNames, type Measurement } from '../measurement.ts';
import type { BySide } from '../result.ts';
import type { Reading } from './index.ts';
import { gather, type Repeated } from './summary.ts';

// Saved outputs come from different checkouts, and some harnesses know a benchmark by an absolute
// path: vitest and Go outside a module at the start of the scope, hyperfine within the command.
const LEADING_PATH = /^(?:_|[A-Za-z]:)?\/.+?(?= > |$)/;
const PATH_IN_COMMAND = /(?<=^|[\s='"])(?:[A-Za-z]:)?[\\/][^\s'"]+/g;
const MOST_SEGMENTS = 64;

function replacePaths(reading: Reading, replace: (path: string) => string): Measurement[] {
  const commands = reading.formats.includes('hyperfine');
  return reading.measurements.map((measurement) => {
    const name = commands ? measurement.name.replace(PATH_IN_COMMAND, replace) : measurement.name;
    const scope = measurement.scope?.replace(LEADING_PATH, replace);
    const same = name === measurement.name && scope === measurement.scope;
    return same ? measurement : { ...measurement, name, scope };
  });
}

function pathsIn(reading: Reading): string[] {
  const paths = new Set<string>();
  replacePaths(reading, (path) => {
    paths.add(path);
    return path;
  });
  return [...paths];
}

/** Every ending of a path, from the file's name alone to the whole. */
function endingsOf(path: string): string[] {
  const segments = path.split(/[\\/]/).slice(-MOST_SEGMENTS);
  return segments.map((_, index) => segments.slice(-1 - index).join('/'));
}

function tally(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Cuts each absolute path to its longest ending on which all outputs with that file agree. */
function pathCutter(readings: Reading[]): (reading: Reading) => Measurement[] {
  const paths = new Map(readings.map((reading) => [reading, pathsIn(reading)]));
  const holders = tally([...paths.values()].flatMap((own) => [...new Set(own.flatMap(endingsOf))]));
  const cut = (path: string) => {
    const endings = endingsOf(path);
    return endings.findLast((each) => holders.get(each) === holders.get(endings[0] ?? '')) ?? path;
  };
  return (reading) => {
    const uses = tally((paths.get(reading) ?? []).map(cut));
    if (uses.size === 0) return reading.measurements;
    // Two files of one output never become one.
    return replacePaths(reading, (path) => (uses.get(cut(path)) === 1 ? cut(path) : path));
  };
}

function withoutNeedlessScopes(groups: Map<string, Repeated>): Map<string, Repeated> {
  const names = displayNames(groups.values());
  return new Map(
    [...groups].map(([key, group]) =>
      names.get(key) === key ? [key, group] : [group.name, { ...group, scope: undefined }],
    ),
  );
}

/** The benchmarks of each side, with all their repetitions, under keys that the sides share. */
export function lineUp(readings: BySide<Reading[]>): BySide<Map<string, Repeated>> {
  const cutPaths = pathCutter([...readings.base, ...readings.head]);
  const gathered = (files: Reading[]) => {
    const groups = new Map<string, Repeated>();
    for (const reading of files) gather(cutPaths(reading), groups);
    return groups;
  };
  const base = gathered(readings.base);
  const head = gathered(readings.head);
  // One side may have been saved without the lines that give scopes, such as cargo's.
  const isScoped = (groups: typeof base) => [...groups.values()].some(({ scope }) => scope);
  if (isScoped(base) === isScoped(head)) return { base, head };
  return { base: withoutNeedlessScopes(base), head: withoutNeedlessScopes(head) };
}
