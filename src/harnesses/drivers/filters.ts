import { createHash } from 'node:crypto';
import { escapeRegExp } from '../../regexp.ts';
import type { Site, Wanted } from './driver.ts';

/** Windows allows 32,767 characters in a command line, and escaping can double a name. */
const NAME_CHARACTERS_PER_LAUNCH = 10_000;
const SEPARATORS = 12;

/** A run must have room for so many first iterations, with any set-up that they include. */
const PACES = [
  { ms: 25, iterations: 200, withGarbage: false },
  { ms: 100, iterations: 20, withGarbage: true },
  { ms: 300, iterations: 20, withGarbage: true },
];

export const exactly = (names: readonly string[]) => `^(${names.map(escapeRegExp).join('|')})$`;

/** Distinct names, in lists that fit on a command line. */
export function batches(names: readonly string[]): string[][] {
  const lists: string[][] = [];
  let room = 0;
  for (const name of new Set(names)) {
    room -= name.length + SEPARATORS;
    if (room < 0) {
      lists.push([]);
      room = NAME_CHARACTERS_PER_LAUNCH - name.length;
    }
    lists.at(-1)?.push(name);
  }
  return lists;
}

/** How long is long enough for a benchmark, or undefined where only the default is. */
function shortDurationMs({ once }: Wanted): number | undefined {
  if (!once) return undefined;
  return PACES.find(
    ({ ms, iterations, withGarbage }) =>
      once.ns * iterations <= ms * 1e6 && (withGarbage || !once.allocates),
  )?.ms;
}

/** Batches of names that share a duration. */
export function pacedBatches(wanted: readonly Wanted[], shorten: boolean) {
  return [...PACES.map(({ ms }) => ms), undefined].flatMap((ms) => {
    const alike = wanted.filter((each) => (shorten ? shortDurationMs(each) : undefined) === ms);
    return batches(alike.map(({ name }) => name)).map((names) => ({ ms, names }));
  });
}

/** The path of a JSON list of names, for a filter that we load into the harness. */
export function listFile(site: Site, names: readonly string[]): string {
  const list = JSON.stringify(names);
  const digest = createHash('sha256').update(list).digest('hex').slice(0, 8);
  return site.write(`names-${digest}.json`, list);
}
