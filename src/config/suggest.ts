import { closest, distance } from 'fastest-levenshtein';

/** A sentence to append, with its leading space, or nothing when no choice is near. */
export function didYouMean(given: string, choices: readonly string[]): string {
  const typed = given.toLowerCase();
  const nearest = closest(typed, choices);
  const near = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  const guess = near ? nearest : choices.find((choice) => choice.startsWith(typed));
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
