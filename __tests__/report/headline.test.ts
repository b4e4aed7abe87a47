import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { errorResult } from '../../src/outcome.ts';
import { describeRow, headline, title } from '../../src/report/headline.ts';
import { plain } from '../../src/report/text.ts';
import type { Result } from '../../src/result.ts';
import { hostileResult, INVISIBLE, SEEDED } from './hostile.ts';
import { fullResult, note, result, row, secondary, sha } from './results.ts';

const slower = row('Parse', 'regression', 0.124);
const same = row('Decode', 'pass');
const observed = (value: number) => ({ value, samples: [value] });
const allocations = { ...secondary('allocs/op'), gated: true, exact: true };
const calibration = {
  noise: 0.02,
  biased: false,
  resolvable: 0.018,
  threshold: 0.02,
  budgetSeconds: 90,
};

const STATES: [state: string, result: Result, title: string, lead: string][] = [
  [
    'a regression with a cause',
    fullResult(),
    '1 of 5 benchmarks got slower',
    'Parse/large takes 12.4% longer than on main (threshold 5%), mostly in skipSpace at parser/lex.go:88.',
  ],
  [
    'a cause with a minor share',
    result([{ ...slower, causes: [{ function: 'f', share: 0.3, dependency: 'yaml' }] }]),
    'The benchmark got slower',
    'Parse takes 12.4% longer than on main (threshold 5%), partly in f in the dependency yaml.',
  ],
  [
    'a rate that fell further than a time rose',
    result([
      slower,
      row('Send', 'regression', -0.12, { metric: 'ops/s', unit: 'ops/s', better: 'higher' }),
    ]),
    '2 of 2 benchmarks got slower',
    'ops/s of Send is 12.0% lower than on main, so the same work takes 13.6% longer (threshold 5%).',
  ],
  [
    'a metric that is no speed',
    result([same, row('Decode', 'regression', 0.5, { ...secondary('B/op'), gated: true })]),
    'The benchmark got worse',
    'B/op of Decode is 50.0% higher than on main (threshold 5%).',
  ],
  [
    'an exact count',
    result([
      row('Decode', 'regression', 0.5, { ...allocations, base: observed(2), head: observed(3) }),
    ]),
    'The benchmark got worse',
    'allocs/op of Decode rose by 50.0%, from 2 allocs/op on main to 3 allocs/op (an exact count; threshold 5%).',
  ],
  [
    'a count that left zero',
    result([
      slower,
      row('Decode', 'regression', 0, {
        ...allocations,
        change: null,
        base: observed(0),
        head: observed(1),
      }),
    ]),
    '2 of 2 benchmarks got worse',
    'allocs/op of Decode went from 0 allocs/op on main to 1 allocs/op (an exact count; threshold 5%).',
  ],
  [
    'an intermittent slowdown',
    result([{ ...slower, intermittent: true }]),
    'The benchmark got slower',
    'Parse takes 12.4% longer than on main (threshold 5%). It is intermittent: most runs are as before, and some are much worse.',
  ],
  [
    'an accepted slowdown',
    result([slower, same], { accepted: 'perf-accepted' }),
    '1 of 2 benchmarks got slower, accepted by the label perf-accepted',
    'Parse takes 12.4% longer than on main (threshold 5%).',
  ],
  [
    'an improvement',
    result([same, row('Encode', 'improvement', -0.4)]),
    '1 of 2 benchmarks got faster, and none got slower',
    'Encode takes 40.0% less time than on main.',
  ],
  [
    'a pass beside a change that is not gated',
    result([same, row('Decode', 'regression', 1, secondary('B/op')), row('Fetch', 'pass')]),
    'No benchmark got slower',
    'Both are within the threshold of 5%, compared with main.',
  ],
  [
    'an undecided benchmark',
    result([
      same,
      row('Fetch', 'inconclusive', 0.022, {
        unsettled: { detectable: 0.09, morePairs: 140, moreSeconds: 250 },
      }),
    ]),
    'Inconclusive: 1 of 2 benchmarks could not be decided',
    'Fetch measured +2.2% and may be up to 7.7% slower (threshold 5%). The smallest change that would have shown is 9.0%. About 4 more minutes (140 more pairs) would settle it, if the change stays as measured.',
  ],
  [
    'a large slowdown with too few pairs',
    result([same, row('Fetch', 'inconclusive', 1.8, { unsettled: { detectable: 0.5 } })]),
    'Inconclusive: 1 of 2 benchmarks could not be decided',
    'Fetch looks 180.0% slower (threshold 5%), but the samples are too few to fail it.',
  ],
  [
    'a fallen rate with too few pairs',
    result([
      same,
      row('Fetch', 'inconclusive', -0.5, { metric: 'ops/s', unit: 'ops/s', better: 'higher' }),
    ]),
    'Inconclusive: 1 of 2 benchmarks could not be decided',
    'Fetch looks 100.0% slower (threshold 5%), but the samples are too few to fail it.',
  ],
  [
    'a run that compared nothing',
    result([row('New', 'added')]),
    'Inconclusive: nothing was compared',
    'No gated benchmark was measured on both sides (1 added).',
  ],
  [
    'a base that failed',
    result([row('Parse', 'added', 0, { verdict: 'inconclusive' })], {
      notes: [note('base-failed', 'warning', 'Setup failed on base.\nmake: no rule')],
    }),
    'Inconclusive: nothing was compared',
    'Setup failed on base.',
  ],
  [
    'a skipped run',
    result([], { verdict: 'pass', skipped: 'No changed file matches.' }),
    'Passed without measuring',
    'No changed file matches.',
  ],
  [
    'an error',
    errorResult('run', new Error('Setup failed on head.\nmake: no rule')),
    'The run failed',
    'Setup failed on head.',
  ],
  [
    'an error under the accepting label',
    result([row('Parse', 'error'), same], { accepted: 'ok' }),
    '1 of 2 benchmarks failed',
    'Parse failed.',
  ],
  [
    'an interrupt',
    result([slower], { notes: [note('interrupted', 'error', 'Stopped by SIGINT.')] }),
    'Interrupted before the verdict',
    'Stopped by SIGINT.',
  ],
  [
    'a comparison of files',
    result([slower], { command: 'compare', base: { sha: '', label: 'old.txt' } }),
    'The benchmark got slower',
    'Parse takes 12.4% longer than in old.txt (threshold 5%).',
  ],
  [
    'a calibration',
    result([{ ...same, calibration }], { command: 'calibrate' }),
    'This machine can resolve a change of 1.8%',
    'Use threshold: 2% and budget: 90s.',
  ],
  [
    'a culprit',
    result([slower], {
      command: 'bisect',
      base: { sha: sha(1) },
      culprit: { sha: sha(2), subject: 'Drop the cache' },
    }),
    'The first slow commit is 2abcabc: Drop the cache',
    'Parse takes 12.4% longer than on 1abcabc (threshold 5%).',
  ],
  [
    'a bisection without a culprit',
    result([same], {
      command: 'bisect',
      notes: [note('bisect-alike', 'warning', 'They measure alike.')],
    }),
    'No single commit was found to blame',
    'They measure alike.',
  ],
];

test.each(STATES)('the first two lines explain %s', (_state, given, heading, lead) => {
  const found = headline(given);
  expect([plain(found.title), plain(found.lead)]).toEqual([heading, lead]);
});

test('the title of a check names the worst regression, or the error', () => {
  expect(title(fullResult())).toBe('1 of 5 slower: Parse/large +12.4%');
  expect(title(result([slower], { accepted: 'ok' }))).toBe(
    '1 of 1 slower (accepted): Parse +12.4%',
  );
  expect(title(errorResult('merge', new Error('Shard 2 is missing.')))).toBe(
    'The merge failed: Shard 2 is missing.',
  );
});

test('a long name does not push the change out of a title', () => {
  const written = title(result([row('x'.repeat(9000), 'regression', 0.2)]));
  expect(written.length).toBeLessThanOrEqual(140);
  expect(written).toMatch(/x \+20\.0%$/);
});

test('an annotation gives the change, then the reasons', () => {
  const full = fullResult();
  expect(describeRow(full.benchmarks[4], full).split('\n').slice(1)).toEqual([
    'It uses 13% more user CPU time.',
    '90% of the added time is in skipSpace at parser/lex.go:88, a changed line.',
    '8% of the added time is in regexp.Compile in the dependency regexp.',
  ]);
});

test('a title is one short line, and an annotation holds no command or control character', () => {
  const staysText = fc.property(hostileResult, (hostile) => {
    expect(title(hostile)).toMatch(/^.{1,140}$/);
    const all = [title(hostile), ...hostile.benchmarks.map((one) => describeRow(one, hostile))];
    expect(all.join('\n')).not.toMatch(INVISIBLE);
    expect(all.join('\n')).not.toMatch(/^\s*::|##\[/m);
  });
  fc.assert(staysText, SEEDED);
});

test('the title names a rate, whose fall would read as less time', () => {
  const rate = { metric: 'ops/s', unit: 'ops/s', better: 'higher' } as const;
  expect(title(result([row('Send', 'regression', -0.12, rate)]))).toBe(
    '1 of 1 slower: Send ops/s −12.0%',
  );
});

test('the cause of more allocations is not said to take time', () => {
  const causes = [{ function: 'grow', share: 1 }];
  const more = row('Decode', 'regression', 0.5, { ...allocations, causes });
  expect(describeRow(more, result([more]))).toContain('100% of the increase is in grow.');
});
