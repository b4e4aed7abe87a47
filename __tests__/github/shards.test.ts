import { expect } from '@jest/globals';
import {
  costs,
  COUNTING,
  report,
  row,
  scenario,
  shardResult,
  slowerChange,
} from '../support/action-cases.ts';
import { registerRun, runAction } from '../support/action.ts';
import { dispatch, pullRequest, push, schedule, type Trigger } from '../support/events.ts';
import type { GitHub } from '../support/github-server.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

const BEFORE = { a: 100, b: 100, c: 100, d: 100, e: 100 };

async function runShards(github: GitHub, trigger: Trigger, env = {}) {
  const run = registerRun(github, trigger);
  const shards = [];
  for (const shard of [1, 2]) {
    const inputs = { ...COUNTING, shard: `${shard}/2`, matrix: JSON.stringify({ shard }) };
    shards.push(await runAction(github, trigger, { run, inputs, env }));
  }
  const step = { run, inputs: { mode: 'merge' }, env: { GITHUB_JOB: 'verdict' } };
  const merge = () => runAction(github, { ...trigger, workspace: temporaryFolder() }, step);
  return { shards, merge };
}

scenario('shards only upload, and the merge alone fails and comments', async (github) => {
  const origin = createRepository(costs(BEFORE), costs({ ...BEFORE, c: 150 }));
  const { shards, merge } = await runShards(github, pullRequest(origin));
  expect(shards).toMatchObject(Array(2).fill({ status: 0, annotations: [] }));
  expect([...github.comments, ...github.checkRuns]).toEqual([]);
  const { status, result } = await merge();
  expect(status).toBe(1);
  expect(result.benchmarks.map(({ name }) => name).sort()).toEqual(Object.keys(BEFORE));
  expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
});

scenario('on the default branch the merge alone writes the history', async (github) => {
  const origin = createRepository(costs(BEFORE));
  origin.commit({ notes: '1' });
  const { merge } = await runShards(github, push(origin));
  const histories = () => github.artifacts.filter(({ name }) => name.includes('history'));
  expect(histories()).toEqual([]);
  expect((await merge()).status).toBe(0);
  expect(histories()).toHaveLength(1);
  const weekly = await runShards(github, schedule(origin));
  expect((await weekly.merge()).status).toBe(0);
  expect(histories()).toHaveLength(2);
});

scenario('a password that is a word of the formats spoils no result or entry', async (github) => {
  const origin = createRepository(costs(BEFORE));
  origin.commit(costs({ ...BEFORE, c: 150 }));
  const env = { DB_PASSWORD: 'benchmark', A_PASSWORD: 'perf-gate', B_PASSWORD: 'regression' };
  const { result } = await (await runShards(github, push(origin), env)).merge();
  expect(result.verdict).toBe('regression');
  expect(result.trends).toHaveLength(5);
});

const trigger = pullRequest(slowerChange());

scenario('a re-run replaces its own shard, and a missing one is an error', async (github) => {
  const run = registerRun(github, trigger);
  const upload = (index: number, attempt: number, change: number) =>
    github.addArtifact({
      name: `perf-gate-shard-shards.${index}-of-2.attempt-${attempt}`,
      run,
      files: { 'result.json': JSON.stringify(shardResult(index, 2, [row(`b${index}`, change)])) },
    });
  const merge = (env = {}) =>
    runAction(github, trigger, { run, env, inputs: { mode: 'merge', comment: 'never' } });
  upload(1, 1, 0.5);
  const incomplete = await merge();
  expect([incomplete.status, incomplete.result.notes[0].code]).toEqual([2, 'shard-missing']);
  upload(2, 1, 0);
  upload(1, 2, 0);
  expect(await merge({ GITHUB_RUN_ATTEMPT: '2' })).toMatchObject({ status: 0, annotations: [] });
});

scenario('two gates with one id both upload, and the later one warns', async (github) => {
  const inputs = { ...COUNTING, comment: 'never', history: 'false' };
  const { run } = await runAction(github, trigger, { inputs });
  const { annotations } = await runAction(github, trigger, { run, inputs });
  expect(github.artifacts.filter(({ name }) => name.includes('-result-'))).toHaveLength(2);
  expect(annotations[0]).toMatchObject({
    command: 'warning',
    message: expect.stringContaining('its own `id`'),
  });
});

scenario('a shard that the service will not hand out is read through the API', async (github) => {
  const body = { code: 'not_found', msg: 'workflow run not found' };
  github.fail(/GetSignedArtifactURL/, { status: 404, body });
  const step = await report(github, trigger, [row('parse', 0)]);
  expect(step).toMatchObject({ status: 0, annotations: [] });
});

scenario('on the default branch, a merge fails for a commit that is not on it', async (github) => {
  const manual = dispatch(slowerChange());
  const statusFor = async (sha: string) =>
    (await report(github, manual, [row('parse', 0.2)], { fields: { head: { sha } } })).status;
  expect([await statusFor(manual.sha), await statusFor('c'.repeat(40))]).toEqual([0, 1]);
});

scenario('a merge with the wrong id names the shards that are there', async (github) => {
  const { run } = await report(github, trigger, [], { inputs: { id: 'linux', comment: 'never' } });
  const step = await runAction(github, trigger, {
    run,
    inputs: { mode: 'merge', comment: 'never' },
  });
  expect([step.status, step.result.notes[0].message]).toEqual([
    2,
    expect.stringContaining('linux'),
  ]);
});
