import type { BySide, SideName } from '../result.ts';
import { standardErrors, tally, type Costs, type Difference, type Placed } from './difference.ts';
import type { Change } from './source/change.ts';
import type { Place } from './source/place.ts';

/** A sample, and the index of the frame that answers for it. */
export interface Owned extends Placed {
  owner: number;
}

/** A call that costs this little on one side, next to the other, is new or gone. */
const NEGLIGIBLE = 0.25;

/** A dependency answers as a whole. */
export const ownerId = (place: Place) => place.dependency ?? place.id;

export function onChangedLine(change: Change, side: SideName, { id, line }: Place): boolean {
  return line !== undefined && change.functions.get(id)?.lines[side].includes(line) === true;
}

/** Gives each sample to one function: the changed one that led to it, or else the nearest own one. */
export function assignOwners(difference: Difference, change: Change): BySide<Owned[]> {
  const updated = new Map<string, boolean>();
  function isChanged({ id, dependency }: Place): boolean {
    if (!dependency) return change.functions.has(id);
    if (!updated.has(dependency))
      updated.set(dependency, change.updates.lineNaming(dependency) !== undefined);
    return updated.get(dependency) === true;
  }

  /** Each changed function on a stack, with the call that it was making. */
  function callsIn({ stack }: Placed) {
    const innermost = new Map<string, number>();
    stack.forEach((place, index) => isChanged(place) && innermost.set(ownerId(place), index));
    return [...innermost].map(([id, index]) => {
      const below = stack.slice(index + 1);
      const ownCallee = below.find(({ own }) => own);
      return { index, below, ownCallee, key: `${id}\0${(ownCallee ?? below[0])?.id ?? ''}` };
    });
  }

  const calls = tally(difference.samples, (sample) => callsIn(sample).map(({ key }) => key));
  const isOneSided = ({ base, head }: Costs) =>
    Math.min(base, head) < NEGLIGIBLE * Math.max(base, head);

  // A caller that calls more often makes all below it grow alike. Where one function below has
  // outgrown the rest, the slowdown starts there, and the caller only happens to be changed.
  const startsDeeper = new Set<string>();
  const parts = tally(difference.samples, (sample) =>
    callsIn(sample).flatMap(({ key, ownCallee, below }) =>
      ownCallee ? below.map(({ id }) => `${key}\n${id}`) : [],
    ),
  );
  for (const [partKey, part] of parts) {
    const [key = ''] = partKey.split('\n');
    const call = calls.get(key);
    if (!call || call.head <= call.base) continue;
    const growth = call.head / call.base;
    const outgrown = part.head - growth * part.base > 0.4 * (call.head - call.base);
    if (outgrown && standardErrors(difference, part, growth) > 3) startsDeeper.add(key);
  }

  function ownerOf(sample: Placed, side: SideName): number {
    const { stack } = sample;
    const ranked = callsIn(sample).flatMap(({ index, key }) => {
      const [place, call] = [stack[index], calls.get(key)];
      if (!place || !call || startsDeeper.has(key)) return [];
      // A function that one side lacks counts with its caller, so that moving code costs nothing.
      if (change.functions.get(place.id)?.oneSided) return [{ index, rank: -1 }];
      return [
        { index, rank: isOneSided(call) ? 1 + Number(onChangedLine(change, side, place)) : 0 },
      ];
    });
    const [best] = ranked.sort((a, b) => b.rank - a.rank || b.index - a.index);
    const nearestOwn = stack.findLastIndex(({ own }) => own);
    return (
      best?.index ??
      (nearestOwn >= 0 ? nearestOwn : stack.findIndex(({ dependency }) => dependency))
    );
  }

  const owned = (side: SideName) =>
    difference.samples[side].map((sample) => ({ ...sample, owner: ownerOf(sample, side) }));
  return { base: owned('base'), head: owned('head') };
}
