import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cliResult } from '../support/cli.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

/** Each plants a slowdown by doing the step of the checksum twenty times. */
const EXAMPLES = [
  ['go', 'text.go', /sum = sum\*31.*/, 'for range 20 { $& }'],
  [
    'rust',
    'src/lib.rs',
    /sum = sum\.wrapping.*/,
    'for _ in 0..20 { $& std::hint::black_box(sum); }',
  ],
  ['python', 'text.py', /total = \(total.*/, 'for _ in range(20): $&'],
  ['javascript', 'src/text.js', /sum = \(Math.*/, 'for (let n = 0; n < 20; n++) $&'],
  ['cpp', 'text.cpp', /sum = sum \* 31.*/, 'for (volatile int n = 0; n < 20; n = n + 1) $&'],
  [
    'java',
    'src/main/java/example/Text.java',
    /sum = sum \* 31.*/,
    'for (int n = 0; n < 20; n++) $&',
  ],
] as const;

/** Wide enough that no machine is too noisy for it, and far below the planted slowdown. */
const FLAGS = ['--threshold', '150%', '--no-explain'];
const QUICK_BUILD = { CARGO_PROFILE_BENCH_OPT_LEVEL: '0' };

describe.each(EXAMPLES)('the %s example', (name, file, step, slower) => {
  const example = join(import.meta.dirname, '../../examples', name);
  const read = (path: string) => readFileSync(join(example, path), 'utf8');
  const inputs = parse(read('.github/workflows/perf-gate.yml')).jobs['perf-gate'].steps.at(-1).with;

  function gate(change: Record<string, string>) {
    const root = temporaryFolder();
    cpSync(example, root, { recursive: true });
    createRepository({}, change, root);
    const flags = Object.entries(inputs).flatMap(([key, value]) => [`--${key}`, String(value)]);
    return cliResult(root, ['run', ...flags, ...FLAGS], QUICK_BUILD);
  }

  test('fails on a slowdown, and names only that benchmark', async () => {
    const { status, result } = await gate({ [file]: read(file).replace(step, slower) });
    expect(result.notes.filter(({ level }) => level === 'error')).toEqual([]);
    expect(
      result.benchmarks.filter(({ verdict, gated }) => gated && verdict === 'regression'),
    ).toMatchObject([
      { name: expect.stringMatching(/checksum/i), location: { line: expect.any(Number) } },
    ]);
    expect(status).toBe(1);
  });

  test('passes a change to the README', async () => {
    const { status, result } = await gate({ 'README.md': 'Reworded.' });
    expect(result.notes.filter(({ level }) => level === 'error')).toEqual([]);
    expect(result.benchmarks.filter(({ gated }) => gated)).toHaveLength(2);
    expect([result.verdict, status]).toEqual(['pass', 0]);
  });
});
