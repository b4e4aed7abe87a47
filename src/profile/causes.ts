import type { BySide, Cause } from '../result.ts';
import { standardErrors, tally, type Costs, type Difference } from './difference.ts';
import { assignOwners, onChangedLine, ownerId, type Owned } from './owners.ts';
import { pointAt } from './point.ts';
import type { Change } from './source/change.ts';

export interface Finding {
  causes: Cause[];
  /** More samples would not change the first cause. */
  clear: boolean;
}

const MOST_CAUSES = 3;
/** The least share of the added time for one cause, and for all of them together. */
const LEAST_SHARE = 0.2;
const LEAST_EXPLAINED = 0.5;
/** A changed function that stands out needs less, since the added time is itself an estimate. */
const LEAST_EXPLAINED_BY_CHANGE = 1 / 3;
/** In standard errors. They are strict because many functions are looked at. */
const SIGNIFICANT = 3.5;
const CLEAR = 6;
/** Few functions were changed, so one of those stands out by chance far less often. */
const CLEAR_IF_CHANGED = 4.5;

/** How far a function, one of its callees or its changed lines outgrew the profile as a whole. */
function prominence(
  difference: Difference,
  change: Change,
  samples: BySide<Owned[]>,
  added: number,
) {
  const parts = tally(samples, ({ stack, owner }, side) => {
    const place = stack[owner];
    const changedLine = place && onChangedLine(change, side, place) ? ['changed line'] : [];
    // What stands out inside another of the repository's functions is no evidence against this one.
    const callee = stack.findIndex(
      ({ own, id }, index) => index > owner && own && id !== place?.id,
    );
    const reached = stack.slice(owner, callee < 0 ? undefined : callee + 1).map(({ id }) => id);
    return ['all', `ends in ${reached.at(-1) ?? ''}`, ...changedLine, ...reached];
  });
  const { growth } = difference;
  return [...parts.values()]
    .filter(({ base, head }) => head - growth * base > added / 4)
    .reduce((most, part) => Math.max(most, standardErrors(difference, part, growth)), 0);
}

/**
 * When everything grew alike, the profile cannot tell a function's fault from a slower compiler or
 * a larger input. It is blamed only if it holds nearly all the time and nothing else is suspect.
 */
function isOnlySuspect(change: Change, samples: Owned[], { head }: Costs): boolean {
  const place = samples[0]?.stack[samples[0].owner];
  if (!place?.own)
    return (
      place?.dependency !== undefined && change.updates.lineNaming(place.dependency) !== undefined
    );
  const holdsMost = (test: (sample: Owned) => boolean) =>
    samples.filter(test).reduce((sum, { cost }) => sum + cost, 0) > head / 2;
  const direct = holdsMost(
    ({ stack, owner }) => !stack.slice(owner).some(({ own, id }) => own && id !== place.id),
  );
  const rivalled = holdsMost(({ stack }) =>
    stack.some(({ id, own }) => id !== place.id && own?.key && change.functions.has(id)),
  );
  const onlyFile = change.suspects.size === 1 && change.suspects.has(place.own.file);
  if (!change.functions.has(place.id)) return onlyFile && direct;
  return !rivalled && (onlyFile || (direct && change.otherSuspects.length === 0));
}

/** The functions that account for most of the added time, or none if the profiles do not say. */
export function findCauses(difference: Difference, change: Change): Finding {
  const owned = assignOwners(difference, change);
  const idOf = ({ stack, owner }: Owned) => (stack[owner] ? [ownerId(stack[owner])] : []);
  const found = [...tally(owned, idOf)]
    .map(([id, costs]) => ({ id, costs, added: costs.head - costs.base }))
    .filter(({ added }) => added >= LEAST_SHARE * difference.added)
    .sort((a, b) => b.added - a.added)
    .flatMap(({ id, costs, added }) => {
      const isMine = (sample: Owned) => idOf(sample)[0] === id;
      const samples = { base: owned.base.filter(isMine), head: owned.head.filter(isMine) };
      const share = Math.min(1, added / difference.added);
      const alone = share > 0.7 && isOnlySuspect(change, samples.head, costs);
      const certainty = Math.min(
        alone ? Infinity : prominence(difference, change, samples, added),
        standardErrors(difference, costs),
      );
      const cause = certainty >= SIGNIFICANT && pointAt(samples, difference, change);
      return cause ? [{ cause, share, certainty }] : [];
    })
    .slice(0, MOST_CAUSES);

  const explained = found.reduce((sum, { share }) => sum + share, 0);
  const changed = found[0]?.cause.inDiff;
  if (explained < (changed ? LEAST_EXPLAINED_BY_CHANGE : LEAST_EXPLAINED))
    return { causes: [], clear: false };
  return {
    // Where something else got faster, the shares would add up to more than the whole.
    causes: found.map(({ cause, share }) => ({
      ...cause,
      share: Math.round((100 * share) / Math.max(1, explained)) / 100,
    })),
    clear: found.some(
      ({ cause, share, certainty }) =>
        share > LEAST_EXPLAINED && certainty >= (cause.inDiff ? CLEAR_IF_CHANGED : CLEAR),
    ),
  };
}
