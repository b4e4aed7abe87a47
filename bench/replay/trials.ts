import { mean } from 'simple-statistics';
import type { Noise } from '../../__tests__/support/noise.ts';
import { oneInFiveTriples, type Change } from '../../__tests__/support/simulation.ts';
import {
  FIXED_TESTS,
  type FixedTest,
  fixedDesign,
  MOST_PAIRS,
  PEERS,
  perfGate,
  type Outcome,
  type Rule,
} from './rules.ts';

export interface Batch {
  suites: number;
  seed: number;
}

const SUITE_SIZE = 20;
const SLOWED = 2;
const LARGEST_FIXED = 300;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const repeated = (change: Change, count: number) => new Array<Change>(count).fill(change);

function share(outcomes: Outcome[], ...verdicts: Outcome['verdict'][]): number {
  return mean(outcomes.map(({ verdict }) => Number(verdicts.includes(verdict))));
}

const failedShare = (suites: Outcome[][]) =>
  mean(suites.map((suite) => Number(suite.some(({ verdict }) => verdict === 'regression'))));

async function replay(rule: Rule, noise: Noise, changes: Change[], { suites, seed }: Batch) {
  const outcomes: Outcome[][] = [];
  for (let suite = 0; suite < suites; suite++)
    outcomes.push(await rule(noise, changes, seed + suite));
  return outcomes;
}

async function score(rule: Rule, noise: Noise, batch: Batch) {
  const unchanged = await replay(rule, noise, repeated(1, SUITE_SIZE), batch);
  const changes = [...repeated(1.1, SLOWED), ...repeated(1, SUITE_SIZE - SLOWED)];
  const changed = await replay(rule, noise, changes, { ...batch, seed: batch.seed + batch.suites });
  const slowed = changed.flatMap((suite) => suite.slice(0, SLOWED));
  const pairs = (suites: Outcome[][]) => suites.map((suite) => suite.map(({ pairs }) => pairs));
  const caught = share(slowed, 'regression');
  const cells = [
    ...[failedShare(unchanged), caught, share(slowed, 'pass', 'improvement')].map(percent),
    percent(share(slowed, 'inconclusive')),
    percent(share(unchanged.flat(), 'inconclusive')),
    ...[unchanged, changed].map((suites) => mean(pairs(suites).flat()).toFixed(1)),
    mean(pairs([...unchanged, ...changed]).map((suite) => Math.max(...suite))).toFixed(0),
  ];
  return { caught, cells };
}

/** The fixed design that catches this share with the fewest pairs, in steps of about a tenth. */
async function strongestFixed(caught: number, noise: Noise, batch: Batch) {
  const changes = repeated(1.1, SUITE_SIZE);
  const enough = { ...batch, suites: Math.ceil(batch.suites / 5) };
  for (let pairs = 5; pairs <= LARGEST_FIXED; pairs += Math.ceil(pairs / 10)) {
    for (const test of Object.keys(FIXED_TESTS) as FixedTest[]) {
      const rule = fixedDesign(test, pairs);
      if (share((await replay(rule, noise, changes, enough)).flat(), 'regression') < caught)
        continue;
      return { [`Strongest fixed design: ${pairs} pairs; ${test}, corrected`]: rule };
    }
  }
  const name = `No fixed design catches as much in ${LARGEST_FIXED} pairs; signed ranks, corrected`;
  return { [name]: fixedDesign('signed ranks', LARGEST_FIXED) };
}

export const COMPARISON = {
  caption: `Suites of ${SUITE_SIZE}, threshold 5%, at most ${MOST_PAIRS} pairs. In a changed suite, ${SLOWED} benchmarks are 10% slower.`,
  heading: [
    ...['Rule', 'Unchanged suites failed', '+10% caught', '+10% passed', '+10% inconclusive'],
    ...['Unchanged inconclusive', 'Pairs, unchanged', 'Pairs, changed', 'Most in a suite'],
  ],
  async rows(noise: Noise, batch: Batch): Promise<string[][]> {
    const ours = await score(perfGate({ maxPairs: MOST_PAIRS }), noise, batch);
    const others = { ...(await strongestFixed(ours.caught, noise, batch)), ...PEERS };
    const rows = [['**perf-gate**', ...ours.cells]];
    for (const [name, rule] of Object.entries(others)) {
      rows.push([name, ...(await score(rule, noise, batch)).cells]);
    }
    return rows;
  },
};

/** Long enough for the many looks of a long run to show. */
const LONG_RUN = 400;

export const GUARANTEES = {
  caption: `Threshold 5%, alpha 0.01, at most ${LONG_RUN} pairs. A changed benchmark is alone in its gate, where it is likeliest to fail; the intermittent ones come in suites of ${SUITE_SIZE}, with \`min-pairs: 20\`.`,
  heading: [
    ...['Noise', 'Gates failed: 1 benchmark', '20', '1,000', 'Unchanged passed'],
    ...['+2.5% failed', '+10% passed', '+10% inconclusive', '+5%: pairs'],
    ...['One in five ×3: caught as intermittent', 'passed'],
  ],
  async row(noise: Noise, batch: Batch): Promise<string[]> {
    const gates = (changes: Change[], times: number, minPairs?: number) =>
      replay(perfGate({ minPairs, maxPairs: LONG_RUN }), noise, changes, {
        ...batch,
        suites: Math.ceil(times * batch.suites),
      });
    const alone = async (change: Change, times: number) => (await gates([change], times)).flat();
    const count = (suites: Outcome[][]) =>
      `${Math.round(failedShare(suites) * suites.length)} of ${suites.length}`;
    const twenty = await gates(repeated(1, SUITE_SIZE), 1);
    const twice = await alone(1.1, 4);
    const spiky = (await gates(repeated(oneInFiveTriples, SUITE_SIZE), 1 / 20, 20)).flat();
    return [
      count(await gates([1], 4)),
      count(twenty),
      count(await gates(repeated(1, 1000), 1 / 10)),
      percent(share(twenty.flat(), 'pass')),
      percent(share(await alone(1.025, 4), 'regression')),
      percent(share(twice, 'pass', 'improvement')),
      percent(share(twice, 'inconclusive')),
      mean((await alone(1.05, 1 / 2)).map(({ pairs }) => pairs)).toFixed(0),
      percent(mean(spiky.map(({ intermittent }) => Number(intermittent === true)))),
      percent(share(spiky, 'pass', 'improvement')),
    ];
  },
};
