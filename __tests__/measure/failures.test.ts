import { expect, test } from '@jest/globals';
import { GateError } from '../../src/errors.ts';
import { overallVerdict } from '../../src/outcome.ts';
import { simulate, time, type Behaviour, type SimulatedSuite } from '../support/simulation.ts';

const steady = () => 1000;

/** Steady, until `what` happens to the given sides from their nth run on. */
function from(nth: number, sides: string, what: Behaviour): Behaviour {
  const runs = { base: 0, head: 0 };
  return (side) => (++runs[side] >= nth && sides.includes(side) ? what(side) : 1000);
}

const crash: Behaviour = (side) => {
  throw new GateError('run-failed', `The command failed on ${side}.\nIts output.`);
};

async function outcome(suites: SimulatedSuite[], seed = 1, signal?: AbortSignal) {
  const result = await simulate(suites, { seed, signal });
  return { ...result, verdict: overallVerdict(result.rows, result.notes) };
}

test('when head fails, what was measured is reported and other suites go on', async () => {
  const suites = [{ benchmarks: { a: from(3, 'head', crash) } }, { benchmarks: { b: steady } }];
  expect(await outcome(suites)).toMatchObject({
    verdict: 'error',
    rows: [{ verdict: 'error', pairs: 2, head: { samples: [1000, 1000] } }, { verdict: 'pass' }],
    notes: [
      { code: 'run-failed', level: 'error', message: 'The command failed on head.\nIts output.' },
    ],
  });
});

test.each([0, 1])(
  'when only base fails, with %d warm-ups, the gate is inconclusive',
  async (warmup) => {
    const suites = [
      { benchmarks: { a: from(1, 'base', crash) }, warmup },
      { benchmarks: { b: steady } },
    ];
    expect(await outcome(suites)).toMatchObject({
      verdict: 'inconclusive',
      rows: [
        { verdict: 'inconclusive', base: { value: null }, head: { value: 1000 } },
        { verdict: 'pass' },
      ],
      notes: [{ code: 'base-failed', level: 'warning' }],
    });
  },
);

test('a benchmark does not pass on the pairs that it had when base failed', async () => {
  const { rows } = await outcome([{ benchmarks: { a: from(12, 'base', crash) }, launchMs: 1 }]);
  expect(rows).toMatchObject([{ verdict: 'inconclusive', pairs: 11 }]);
});

test.each([1, 2, 3, 4])(
  "when both fail, head's error is the one reported (seed %d)",
  async (seed) => {
    const { notes } = await outcome([{ benchmarks: { a: crash } }], seed);
    expect(notes).toEqual([
      {
        code: 'run-failed',
        level: 'error',
        message: 'The command failed on head. It fails on base too.\nIts output.',
      },
    ]);
  },
);

test('a benchmark that vanishes on head is an error, and the rest go on', async () => {
  const benchmarks = { a: from(3, 'head', () => undefined), b: steady };
  expect(await outcome([{ benchmarks }])).toMatchObject({
    rows: [{ verdict: 'error' }, { verdict: 'pass' }],
    notes: [
      {
        code: 'benchmark-vanished',
        level: 'error',
        message: expect.stringMatching(/^a .* on head/),
      },
    ],
  });
});

test('a benchmark that vanishes on base only warns', async () => {
  const benchmarks = { a: from(3, 'base', () => undefined), b: steady };
  expect(await outcome([{ benchmarks }])).toMatchObject({
    verdict: 'inconclusive',
    notes: [{ code: 'base-failed' }],
  });
});

test.each([1, 3])('a unit that changes on head in run %d is an error', async (nth) => {
  const a = from(nth, 'head', () => [{ name: 'ops/s', unit: 'ops/s', better: 'higher', value: 9 }]);
  expect(await outcome([{ benchmarks: { a } }])).toMatchObject({
    verdict: 'error',
    notes: [{ code: 'unit-changed', message: expect.stringMatching(/in ns, .* head gave ops\/s/) }],
  });
});

test('a metric that is only shown may come and go', async () => {
  let run = 0;
  const a = () => (++run <= 4 ? [time(1000), time(5, 'gc')] : [time(1000)]);
  expect(await outcome([{ benchmarks: { a } }])).toMatchObject({
    verdict: 'pass',
    rows: [{ pairs: 4 }, { pairs: 2 }],
  });
});

test('an interrupt keeps the rows so far, and launches nothing more', async () => {
  const controller = new AbortController();
  const a = from(7, 'base head', (side) => {
    controller.abort(new GateError('interrupted', 'Stopped by SIGINT.'));
    return crash(side);
  });
  expect(await outcome([{ benchmarks: { a }, launchMs: 1 }], 1, controller.signal)).toMatchObject({
    verdict: 'error',
    rows: [{ verdict: 'inconclusive', pairs: 6 }],
    notes: [{ code: 'interrupted', message: 'Stopped by SIGINT.' }],
    launches: { length: 13 },
  });
});
