import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { createRandom } from '../../src/stats/random.ts';
import { cliResult } from '../support/cli.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

// Sizes on both sides of the limits of the exact test, equal and unequal, with and without ties.
const SIZES = [2, 3, 5, 6, 10, 20, 25, 26, 50, 51, 80];
const random = createRandom(3);
const draw = (size: number, spread: number, shift: number) =>
  Array.from({ length: size }, () => 1e6 + Math.floor(spread * (random() + shift)));
const cases = SIZES.flatMap((size) =>
  [size, size + 1, 4].flatMap((others) =>
    [2, 5, 30, 1e5].flatMap((spread) =>
      [-0.3, 0, 0.15].map((shift) => [draw(size, spread, 0), draw(others, spread, shift)]),
    ),
  ),
);

function saved(): string {
  const side = (index: number) =>
    cases
      .flatMap((samples, id) =>
        samples[index].map((value) => `BenchmarkCase${id} 1 ${value} ns/op\n`),
      )
      .join('');
  const root = temporaryFolder();
  writeFiles(root, { old: side(0), new: side(1) });
  return root;
}

async function ourPs(root: string, ...flags: string[]) {
  const { result } = await cliResult(root, ['compare', 'old', 'new', ...flags]);
  return result.benchmarks.map(({ p }) => p!);
}

test('p agrees with benchstat to the digits that it prints', async () => {
  const root = saved();
  const table = execFileSync('benchstat', ['old', 'new'], { cwd: root, encoding: 'utf8' });
  // With ties, benchstat can print a p above 1, and it leaves out one of exactly 0.
  const theirs = [...table.matchAll(/\((?:p=([\d.]+) )?n=/g)].map(([, p = 0]) =>
    Math.min(1, Number(p)),
  );
  const ours = await ourPs(root, '--outliers', 'none');
  expect(theirs).toHaveLength(cases.length);
  expect(cases.filter((_, index) => !(Math.abs(ours[index] - theirs[index]) <= 0.0005001))).toEqual(
    [],
  );
});

const SCIPY = `
import json, sys
from scipy import stats
def utest(a, b):
    ties, size = len(set(a + b)) < len(a + b), max(len(a), len(b))
    if ties and size <= 25: return None
    return stats.mannwhitneyu(a, b, method='asymptotic' if ties or size > 50 else 'exact').pvalue
def ttest(a, b):
    return None if len(set(a)) == len(set(b)) == 1 else stats.ttest_ind(a, b, equal_var=False).pvalue
print(json.dumps([globals()[sys.argv[1]](a, b) for a, b in json.load(sys.stdin)]))`;

test.each(['utest', 'ttest'])('the p of %s agrees with SciPy', async (name) => {
  const input = JSON.stringify(cases);
  const theirs = JSON.parse(
    execFileSync('python3', ['-W', 'ignore', '-c', SCIPY, name], { input, encoding: 'utf8' }),
  );
  const ours = await ourPs(saved(), '--outliers', 'none', '--test', name);
  const errors = theirs.flatMap((p: number | null, index: number) =>
    p === null ? [] : Math.abs(ours[index] / p - 1),
  );
  expect(errors.length).toBeGreaterThan(cases.length / 2);
  expect(Math.max(...errors)).toBeLessThan(1e-3);
});
