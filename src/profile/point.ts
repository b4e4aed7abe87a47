import type { BySide, Cause } from '../result.ts';
import { tally, type Difference } from './difference.ts';
import type { Owned } from './owners.ts';
import type { Change, EditedFunction } from './source/change.ts';
import type { Place } from './source/place.ts';
import { inlinedInto } from './source/symbols.ts';

/** Of the keys that hold at least `least` of the added cost, the one that holds most. */
function leader(samples: BySide<Owned[]>, keysOf: (below: Place[]) => string[], least: number) {
  const gains = [...tally(samples, ({ stack, owner }) => ['', ...keysOf(stack.slice(owner))])].map(
    ([key, { base, head }]) => ({ key, added: head - base }),
  );
  const [all, ...rest] = gains;
  return rest
    .filter(({ added }) => added >= least * (all?.added ?? 0))
    .sort((a, b) => b.added - a.added)[0]?.key;
}

/** The changed line that took the time, or that names what did, or that comes just before it. */
function changedLine(edited: EditedFunction, change: Change, samples: Owned[], callee?: string) {
  const lines = edited.lines.head;
  const costs = tally({ base: [], head: samples }, ({ stack }) => {
    const place = stack.findLast(({ own }) => own?.key === edited.key && own.file === edited.file);
    return place?.line ? [String(place.line)] : [];
  });
  const byCost = [...costs].sort(([, a], [, b]) => b.head - a.head);
  const total = samples.reduce((sum, { cost }) => sum + cost, 0);
  const hot = byCost.find(([line, { head }]) => lines.includes(Number(line)) && head > total / 20);
  if (hot) return Number(hot[0]);
  const { code } = change.trees.head.outline(edited.file);
  const word = callee?.match(/[\w$]{3,}/g)?.at(-1);
  const calling = word ? lines.find((line) => code[line - 1]?.includes(word)) : undefined;
  const hottest = Number(byCost[0]?.[0]);
  return calling ?? lines.findLast((line) => line <= hottest) ?? lines[0] ?? edited.gap;
}

/** Where to send the reader for the samples that one function or dependency answers for. */
export function pointAt(
  samples: BySide<Owned[]>,
  difference: Difference,
  change: Change,
): Omit<Cause, 'share'> {
  const places = new Map(
    samples.head.flatMap(({ stack }) => stack).map((place) => [place.id, place]),
  );
  const pick = (keysOf: (below: Place[]) => Place[], least: number) =>
    places.get(leader(samples, (below) => keysOf(below).map(({ id }) => id), least) ?? '');
  const dependency = leader(
    samples,
    (below) => below.findLast((place) => place.dependency)?.dependency?.split('\0') ?? [],
    0.5,
  );

  // A function that the change brought in says more than the one that calls it.
  const newcomer = pick(
    (below) => below.filter(({ id }) => change.functions.get(id)?.oneSided).slice(-1),
    0.7,
  );
  const place = newcomer ?? pick((below) => below.slice(0, 1), 0);
  if (!place?.own) {
    const manifest = dependency === undefined ? undefined : change.lineNaming(dependency);
    return {
      function: place?.name ?? '',
      dependency,
      ...(manifest && { ...manifest, inDiff: true }),
    };
  }

  const seen = () =>
    new Set(difference.samples.head.flatMap(({ stack }) => stack.map(({ id }) => id)));
  const changed = change.functions.get(place.id);
  const edited = changed ?? (place.byName ? inlinedInto(change, place.own, seen()) : undefined);
  if (!edited)
    return { function: place.name, file: place.own.file, line: place.own.line, dependency };
  return {
    function: changed ? place.name : edited.name,
    file: edited.file,
    line: changedLine(edited, change, samples.head, pick((below) => below.slice(1, 2), 0.3)?.name),
    inDiff: true,
    dependency,
  };
}
