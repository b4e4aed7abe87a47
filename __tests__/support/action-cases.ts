import { test } from '@jest/globals';
import type { Result, Row } from '../../src/result.ts';
import { artifactName } from '../../src/github/artifacts.ts';
import { registerRun, runAction, type Step } from './action.ts';
import type { Trigger } from './events.ts';
import { withGitHub, type GitHub } from './github-server.ts';
import { createRepository } from './repository.ts';

/** A test with a server of its own. They run side by side, since most of their time is waiting. */
export const scenario = (title: string, work: (github: GitHub) => Promise<void>) =>
  test.concurrent(title, () => withGitHub(work));

/** A benchmark that prints fixed counts, so that no verdict depends on the machine. */
export const costs = (values: Record<string, number>) => ({
  'costs.json': JSON.stringify(
    Object.entries(values).map(([name, value]) => ({ name, value, unit: 'instructions' })),
  ),
});

export const COUNTING = { command: 'cat costs.json', format: 'json', explain: 'false' };

export const slowerChange = () => createRepository(costs({ parse: 100 }), costs({ parse: 150 }));

export function row(name: string, change: number, fields: Partial<Row> = {}): Row {
  const head = 1000 * (1 + change);
  return {
    suite: '',
    name,
    metric: 'time',
    primary: true,
    gated: true,
    unit: 'ns',
    better: 'lower',
    verdict: change > 0.05 ? 'regression' : change < -0.05 ? 'improvement' : 'pass',
    threshold: 0.05,
    base: { value: 1000, samples: [1000] },
    head: { value: head, samples: [head] },
    change,
    interval: [change - 0.01, change + 0.01],
    p: 0.001,
    pairs: 9,
    outliers: [],
    ...fields,
  };
}

export function shardResult(index: number, count: number, benchmarks: Row[], fields = {}): Result {
  return {
    version: 1,
    command: 'run',
    verdict: benchmarks.some(({ verdict }) => verdict === 'regression') ? 'regression' : 'pass',
    base: { sha: 'a'.repeat(40) },
    head: { sha: 'b'.repeat(40) },
    benchmarks,
    notes: [],
    method: { alpha: 0.01, suites: [], shard: { index, count } },
    ...fields,
  };
}

/** Makes the action report these rows, as the merge of a single shard. Nothing is measured. */
export function report(
  github: GitHub,
  trigger: Trigger,
  rows: Row[],
  { inputs, run = registerRun(github, trigger), fields, env }: Step & { fields?: object } = {},
) {
  const id = inputs?.id ?? 'bench';
  github.addArtifact({
    name: `${artifactName('shard', id)}.1-of-1.attempt-1`,
    run,
    files: { 'result.json': JSON.stringify(shardResult(1, 1, rows, fields)) },
  });
  const step = { run, env, inputs: { mode: 'merge', history: 'false', id, ...inputs } };
  return runAction(github, trigger, step);
}
