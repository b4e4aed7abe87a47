import { describe, expect, test } from '@jest/globals';
import { readOutput } from '../../src/harnesses/index.ts';
import { keyOf } from '../../src/measurement.ts';
import { fixture } from '../support/corpus.ts';

const read = (text: string, source: 'launch' | 'saved' = 'launch') =>
  readOutput(text, 'auto', source)!.measurements;
const values = (text: string) => read(text).map((row) => [keyOf(row), row.metrics[0].value]);

test("gungraun's comparison by id does not replace a benchmark's own counts", () => {
  const text = [
    'suite::sort::best three:(3)',
    '  Instructions:      94|N/A      (*********)',
    'suite::sort::worst three:(3)',
    '  Instructions:     970|N/A      (*********)',
    '  Comparison with best three:(3)',
    '  Instructions:      94|970      (-90.3093%) [-10.3191x]',
    'suite::sort::plain',
    '  Instructions:      12|N/A      (*********)',
  ].join('\n');
  expect(values(text).map(([, count]) => count)).toEqual([94, 970, 12]);
});
