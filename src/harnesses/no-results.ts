import { GateError } from '../errors.ts';
import type { Harness, Output } from './harness.ts';
import { HARNESSES } from './list.ts';
import { findTimingTable } from './timing-table.ts';

/** Throws unless the output is that of an ordinary program, which can be timed. */
export function refuseEmpty(output: Output, named: Harness | undefined): void {
  const seen = HARNESSES.filter(({ forms }) => forms.some((form) => form.recognises(output)));
  if (named) {
    const other = seen.includes(named) ? undefined : seen.at(-1);
    const advice = other
      ? `It looks like ${other.name}: set format to that or to auto.`
      : named.advice;
    throw new GateError(
      'no-benchmarks',
      `The output holds no results in the ${named.name} format.\n${advice}`,
    );
  }
  const toTime =
    output.source === 'saved'
      ? ''
      : ' To measure the wall time of the whole command, set format to time.';
  const table = findTimingTable(output.text);
  if (seen[0] && table === undefined) {
    throw new GateError(
      'no-benchmarks',
      `No benchmark ran: the output of ${seen[0].name} holds no results.\n${seen[0].advice}${toTime}`,
    );
  }
  // JMH writes this when every benchmark threw, and vitest when none matched.
  if (/^(\[\s*\]|\{\s*"files":\s*\[\s*\]\s*\})$/.test(output.text.trim())) {
    throw new GateError(
      'no-benchmarks',
      `No benchmark ran: the list of results is empty.${toTime}`,
    );
  }
  if (table !== undefined) {
    throw new GateError(
      'unknown-table',
      `The output looks like timings, in a format that is not known: ${table}\n` +
        `Print them as [{"name", "unit", "value"}] and set format to json.${toTime}`,
    );
  }
}
