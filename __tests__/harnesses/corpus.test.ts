import { describe, expect, test } from '@jest/globals';
import { GateError } from '../../src/errors.ts';
import { findFormat, medians, readOutput } from '../../src/harnesses/index.ts';
import { corpusIn, FIXTURES } from '../support/corpus.ts';

// PERF_GATE_CORPUS names a folder of further outputs, laid out as the fixtures are.
const cases = [FIXTURES, process.env.PERF_GATE_CORPUS].flatMap((root) =>
  root ? corpusIn(root) : [],
);

const CHATTER = [
  '> app@1.0.0 bench',
  '[ 50%] Building CXX object CMakeFiles/app.dir/main.cc.o',
  '[INFO] {done} in 12 ms',
  '{"level":"info","msg":"ready"}',
  'Downloading 10%\rDownloading 100%',
  '',
].join('\n');

const DISGUISES: Record<string, (text: string) => string> = {
  'as it is': (text) => text,
  'with CRLF and a byte-order mark': (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`,
  'with colour codes': (text) => text.replace(/\S+/g, '\x1b[1;32m$&\x1b[0m'),
  'among build chatter': (text) => `${CHATTER}${text}\n${CHATTER}`,
};

function check(text: string, format: string, expected: any) {
  if (expected.error) return expect(() => readOutput(text, format)).toThrow(GateError);
  const rows = medians(readOutput(text, format)!.measurements);
  expect(rows).toHaveLength(expected.length);
  for (const { name, scope = '', unit, better, value } of expected) {
    const found = rows.filter((row) => row.name === name && (row.scope ?? '').endsWith(scope));
    expect(found).toMatchObject([{ name }]);
    expect(found[0].metrics[0]).toMatchObject({ unit, better });
    expect(Math.abs(found[0].metrics[0].value - value)).toBeLessThanOrEqual(1e-9 * value);
  }
}

describe.each(cases)('$name', ({ folder, text, expected }) => {
  // That folder's name is all that says which way is better.
  const formats = [findFormat(folder)!, ...(folder === 'custom-bigger-is-better' ? [] : ['auto'])];
  test.each(Object.keys(DISGUISES))('gives its rows or is refused, %s', (disguise) => {
    // An empty list among other text says nothing about its harness.
    const anonymous = /^\[\s*\]\s*$/.test(text) && disguise === 'among build chatter';
    for (const format of anonymous ? formats.slice(0, 1) : formats) {
      check(DISGUISES[disguise](text), format, expected);
    }
  });
});
