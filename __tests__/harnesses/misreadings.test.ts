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

test.each(['100 4096 bytes', 'n=100\t7 hits'])(
  'a print such as %j is not taken for the result of a Go benchmark',
  (print) => {
    const text = [
      'BenchmarkRatio-2   \t     100\t         0.5000 misses/op',
      `BenchmarkPrints-2  \t${print}`,
      print,
      ' 1470526\t        14.74 ns/op',
      'BenchmarkLast-2    \t     100\t         3.000 misses/op',
    ].join('\n');
    expect(values(text)).toEqual([
      ['BenchmarkRatio-2', 0.5],
      ['BenchmarkPrints-2', 14.74],
      ['BenchmarkLast-2', 3],
    ]);
  },
);
