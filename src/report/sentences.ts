import type { Cause, Result, Revision, Row, SideName } from '../result.ts';
import {
  counted,
  finePercent,
  moreTime,
  percent,
  quantity,
  range,
  roundPercent,
  signedPercent,
} from './figures.ts';
import { comparative, costOf, fullName, isThroughput, isSpeed, rowCost } from './rows.ts';
import { code, commit, joined, prose, say, strong, words, type Text } from './text.ts';

export const nameOf = (row: Pick<Row, 'suite' | 'name'>): Text => code(fullName(row));

export function revisionName({ label, sha }: Revision, side: SideName): Text {
  if (label && !sha.startsWith(label)) return code(label);
  return sha ? commit(sha) : words(side);
}

function onBase(result: Result): Text {
  const place = result.command === 'compare' ? 'in' : 'on';
  return say`${place} ${revisionName(result.base, 'base')}`;
}

export function valueOf(row: Row, side: SideName): string {
  const { value } = row[side];
  return value === null ? '–' : quantity(value, row.unit, row.exact);
}

const isOwnTime = (row: Row) => row.primary && row.unit === 'ns' && row.better === 'lower';

function subject(row: Row): Text {
  return isOwnTime(row) ? nameOf(row) : say`${code(row.metric)} of ${nameOf(row)}`;
}

function movement(row: Row, result: Result): Text {
  const { change } = row;
  const fromTo = say`from ${valueOf(row, 'base')} ${onBase(result)} to ${strong(valueOf(row, 'head'))}`;
  if (change === null) return say`${subject(row)} went ${fromTo}`;
  const size = finePercent(change);
  const than = say`than ${onBase(result)}`;
  if (isOwnTime(row)) {
    return say`${nameOf(row)} takes ${strong(`${size} ${change > 0 ? 'longer' : 'less time'}`)} ${than}`;
  }
  if (row.exact) return say`${subject(row)} ${change > 0 ? 'rose' : 'fell'} by ${size}, ${fromTo}`;
  const moved = say`${subject(row)} is ${strong(`${size} ${change > 0 ? 'higher' : 'lower'}`)} ${than}`;
  if (!isThroughput(row) || change >= 0 || change <= -1) return moved;
  return say`${moved}, so the same work takes ${percent(rowCost(row))} longer`;
}

function place({ function: name, file, line, dependency }: Cause): Text {
  const at = file && say` at ${code(line === undefined ? file : `${file}:${line}`)}`;
  return say`${code(name)}${at}${dependency && say` in the dependency ${code(dependency)}`}`;
}

function regression(row: Row, result: Result): Text {
  const [cause] = row.causes ?? [];
  const where = cause && say`, ${cause.share > 0.5 ? 'mostly' : 'partly'} in ${place(cause)}`;
  const limit = row.gated ? `threshold ${roundPercent(row.threshold)}` : 'not gated';
  return joined(
    [
      say`${movement(row, result)} (${row.exact && 'an exact count; '}${limit})${where}.`,
      row.intermittent &&
        say`It is intermittent: most runs are as before, and some are much worse.`,
    ],
    ' ',
  );
}

function doubt(row: Row): Text {
  if (!row.interval) return say`${subject(row)} has too few samples for a verdict.`;
  const costs = row.interval.map((end) => costOf(end, row));
  const worst = Math.max(...costs);
  const threshold = roundPercent(row.threshold);
  // The interval is at 95% for one row, and the gate asks for more before it fails a change.
  if (Math.min(...costs) > row.threshold && Number.isFinite(rowCost(row))) {
    const size = strong(`${percent(rowCost(row))} ${comparative(1, isSpeed(row))}`);
    const who = row.primary && isSpeed(row) ? nameOf(row) : subject(row);
    return say`${who} looks ${size} (threshold ${threshold}), but the samples are too few to fail it.`;
  }
  const measured = row.change !== null && ` measured ${signedPercent(row.change)} and`;
  return worst > row.threshold && Number.isFinite(worst)
    ? say`${subject(row)}${measured} may be up to ${strong(`${percent(worst)} ${comparative(1, isSpeed(row))}`)} (threshold ${threshold}).`
    : say`${subject(row)} is not settled (${range(row.interval)}, threshold ${threshold}).`;
}

function remedy(row: Row, result: Result): Text {
  const { detectable, morePairs, moreSeconds } = row.unsettled ?? {};
  const noun = result.command === 'compare' ? 'more sample' : 'more pair';
  const samples = morePairs !== undefined && counted(morePairs, noun);
  const time = moreSeconds !== undefined && moreTime(moreSeconds);
  const more = time && samples ? `${time} (${samples})` : time || samples;
  return joined(
    [
      detectable !== undefined &&
        !(rowCost(row) > detectable) &&
        say`The smallest change that would have shown is ${percent(detectable)}.`,
      more !== false &&
        say`About ${more}${result.command === 'compare' && ' a side'} would settle it, if the change stays as measured.`,
    ],
    ' ',
  );
}

/** What happened to one row, in a sentence or three. */
export function rowSentence(row: Row, result: Result): Text {
  switch (row.verdict) {
    case 'regression':
      return regression(row, result);
    case 'improvement':
      return say`${movement(row, result)}${!row.gated && ' (not gated)'}.`;
    case 'inconclusive':
      return joined([doubt(row), remedy(row, result)], ' ');
    case 'pass':
      return say`${subject(row)} is within the threshold of ${roundPercent(row.threshold)}.`;
    case 'added':
      return say`${subject(row)} is new, so there is nothing to compare it with.`;
    case 'removed':
      return say`${subject(row)} was measured only ${onBase(result)}.`;
    case 'error':
      return say`${subject(row)} failed.`;
  }
}

const MOST_REASONS = 5;

/** Why a row got slower: the kind of slowdown, then the functions that the time went to. */
export function reasons(row: Row): Text[] {
  const causes = (row.causes ?? []).slice(0, MOST_REASONS).map((cause) => {
    const share = strong(`${Math.round(cause.share * 100)}%`);
    return say`${share} of the ${isSpeed(row) ? 'added time' : 'increase'} is in ${place(cause)}${cause.inDiff && ', a changed line'}.`;
  });
  return [...(row.explanation ?? []).slice(0, MOST_REASONS).map(prose), ...causes];
}
