import type { Note, Row } from '../result.ts';

/** A few clock cycles, which is what an empty loop takes on a slow machine. */
const LEAST_REAL_NS = 1;
const NAMES_SHOWN = 5;

/** The warning, if any is due, about times too small to be real work. */
export function tooFastNotes(rows: readonly Row[]): Note[] {
  const tooFast = rows.filter(
    ({ primary, unit, head }) => primary && unit === 'ns' && (head.value ?? NaN) < LEAST_REAL_NS,
  );
  const names = [...new Set(tooFast.map(({ name }) => name))];
  if (names.length === 0) return [];
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const message =
    `${names.slice(0, NAMES_SHOWN).join(', ')}${more} took under ${LEAST_REAL_NS} ns, ` +
    'which is too small to be real work.\n' +
    'The compiler may have removed the loop. Use the result, or pass it to the ' +
    "harness's black box.";
  return [{ code: 'too-fast', level: 'warning', message }];
}
