import type { Measurement } from '../measurement.ts';
import type { Reading } from './index.ts';

// Saved outputs come from different checkouts, and some harnesses name a benchmark by an absolute
// path: vitest and Go outside a module at the start of the scope, hyperfine within the command.
const LEADING_PATH = /^(?:_|[A-Za-z]:)?\/(?:(?! > ).)+/g;
const PATH_IN_COMMAND = /(?<=^|[\s='"])(?:[A-Za-z]:)?[\\/][^\s'"]+/g;

function replacePaths(reading: Reading, replace: (path: string) => string): Measurement[] {
  const commands = reading.formats.includes('hyperfine');
  return reading.measurements.map((measurement) => {
    const name = commands ? measurement.name.replace(PATH_IN_COMMAND, replace) : measurement.name;
    const scope = measurement.scope?.replace(LEADING_PATH, replace);
    const same = name === measurement.name && scope === measurement.scope;
    return same ? measurement : { ...measurement, name, scope };
  });
}

function pathsIn(reading: Reading): Set<string> {
  const paths = new Set<string>();
  replacePaths(reading, (path) => (paths.add(path), path));
  return paths;
}

/** Every ending of a path, from the file's name alone to the whole. */
function endingsOf(path: string): string[] {
  const segments = path.split(/[\\/]/).slice(-MOST_SEGMENTS);
  return segments.map((_, index) => segments.slice(-1 - index).join('/'));
}
const MOST_SEGMENTS = 64;

/**
 * Cuts each absolute path down to the part that does not depend on its checkout: the longest
 * ending that it shares with a path of the other side.
 */
export function withoutCheckouts(own: Reading[], other: Reading[]): Measurement[][] {
  const theirs = new Set(other.flatMap((reading) => [...pathsIn(reading)]).flatMap(endingsOf));
  return own.map((reading) => {
    const paths = [...pathsIn(reading)];
    if (paths.length === 0) return reading.measurements;
    const uses = new Map<string, number>();
    for (const ending of paths.flatMap(endingsOf)) uses.set(ending, (uses.get(ending) ?? 0) + 1);
    return replacePaths(reading, (path) => {
      const endings = endingsOf(path);
      const shared = endings.findLastIndex((ending) => theirs.has(ending));
      // Two files of one output must stay apart, even where only one is on the other side.
      return endings.find((ending, index) => index >= shared && uses.get(ending) === 1) ?? path;
    });
  });
}
