import type { BySide, Cause } from '../result.ts';
import { tally, type Difference } from './difference.ts';
import type { Owned } from './owners.ts';
import type { Change, EditedFunction } from './source/change.ts';
import type { Place } from './source/place.ts';
import { inlinedInto, likeliest } from './source/symbols.ts';

/** The keys that hold at least `least` of the added cost, the costliest first. */
function leaders(samples: BySide<Owned[]>, keysOf: (below: Place[]) => string[], least: number) {
  const costs = tally(samples, ({ stack, owner }) => ['', ...keysOf(stack.slice(owner))]);
  const [all, ...rest] = [...costs].map(([key, { base, head }]) => ({ key, added: head - base }));
  return rest
    .filter(({ added }) => added >= least * (all?.added ?? 0))
    .sort((a, b) => b.added - a.added)
    .map(({ key }) => key);
}

/** The changed line that took the time, or that names what did, or that comes just before it. */
function changedLine(edited: EditedFunction, change: Change, samples: Owned[], callees: string[]) {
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
  const words = callees.flatMap((name) => name.match(/[\w$]{3,}/g)?.at(-1) ?? []);
  const calling = lines.find((line) => words.some((word) => code[line - 1]?.includes(word)));
  const hottest = Number(byCost[0]?.[0]);
  return calling ?? lines.findLast((line) => line <= hottest) ?? lines[0] ?? edited.gap;
}

/** Where to send the reader for the samples that one function or dependency answers for, if that is sure. */
export function pointAt(
  samples: BySide<Owned[]>,
  difference: Difference,
  change: Change,
): Omit<Cause, 'share'> | undefined {
  const places = new Map(
    samples.head.flatMap(({ stack }) => stack).map((place) => [place.id, place]),
  );
  const pick = (keysOf: (below: Place[]) => Place[], least: number) =>
    leaders(samples, (below) => keysOf(below).map(({ id }) => id), least).flatMap(
      (id) => places.get(id) ?? [],
    );
  const [dependency] = leaders(
    samples,
    (below) => below.flatMap((place) => place.dependency ?? []).slice(-1),
    0.5,
  );

  // A function that the change brought in says more than the one that calls it.
  const [newcomer] = pick(
    (below) => below.filter(({ id }) => change.functions.get(id)?.oneSided).slice(-1),
    0.7,
  );
  const place = newcomer ?? pick((below) => below.slice(0, 1), 0)[0];
  if (!place?.own) {
    const manifest = dependency === undefined ? undefined : change.updates.lineNaming(dependency);
    return (
      place && { function: place.name, dependency, ...(manifest && { ...manifest, inDiff: true }) }
    );
  }

  const changed = change.functions.get(place.id);
  const callees = pick((below) => below.slice(1), 0.3).map(({ name }) => name);
  let edited = changed;
  if (place.byName) {
    // A function that is inlined in most places may still have a frame in a few.
    const framed = [...tally(difference.samples, ({ stack }) => stack.map(({ id }) => id))]
      .filter(([, { head }]) => head > difference.added / 10)
      .map(([id]) => id);
    const inlined = inlinedInto(change, place.own, new Set(framed));
    edited = likeliest(change, changed ? [changed, ...inlined] : inlined, callees);
    if (changed && !edited) return undefined;
  }
  if (!edited)
    return { function: place.name, file: place.own.file, line: place.own.line, dependency };
  return {
    function: edited === changed ? place.name : edited.name,
    file: edited.file,
    line: changedLine(edited, change, samples.head, callees),
    inDiff: true,
    dependency,
  };
}
