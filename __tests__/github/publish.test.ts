import { expect } from '@jest/globals';
import { COUNTING, row, scenario, shardResult, slowerChange } from '../support/action-cases.ts';
import { registerRun, runAction } from '../support/action.ts';
import { pullRequest, workflowRun } from '../support/events.ts';
import { DENIED, type GitHub } from '../support/github-server.ts';
import { temporaryFolder } from '../support/repository.ts';

const origin = slowerChange();
const trigger = pullRequest(origin, { fork: true });
const ADDRESS = { id: 'bench', comment: 'auto', failOn: 'regression', pull: 7 };

function publish(github: GitHub, run: object) {
  const after = { ...workflowRun(origin, run), workspace: temporaryFolder() };
  return runAction(github, after, { inputs: { mode: 'publish' } });
}

/** A run of the fork, with an artifact that the fork has made up. */
function forged(github: GitHub, { address = {}, fields = {}, files = {}, expired = false }) {
  const run = registerRun(github, trigger);
  const all = {
    'result.json': JSON.stringify(shardResult(1, 1, [row('parse', 0.2)], fields)),
    'address.json': JSON.stringify({ ...ADDRESS, ...address }),
    ...files,
  };
  github.addArtifact({ name: 'perf-gate-result-bench.attempt-1', run, files: all, expired });
  return run;
}

scenario("a fork's result is posted by the run that follows it", async (github) => {
  const mend = github.fail(/^POST \/repos/, DENIED);
  const { run } = await runAction(github, trigger, { inputs: COUNTING });
  mend();
  const step = await publish(github, run);
  expect(step).toMatchObject({ status: 0, annotations: [], outputs: { verdict: 'regression' } });
  expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining('+50.0%') }]);
  expect(github.comments[0].body).toContain(`/actions/runs/${run.id}/artifacts/`);
  expect(github.checkRuns).toMatchObject([{ head_sha: run.head_sha, conclusion: 'failure' }]);
});

scenario(
  'a fork can neither accept its own slowdown nor offer a command to paste',
  async (github) => {
    const method = { alpha: 0.01, suites: [], repeat: 'sh fetched-script' };
    await publish(github, forged(github, { fields: { accepted: 'perf-accepted', method } }));
    expect(github.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
    expect(github.comments[0].body).not.toMatch(/accepted|fetched-script/);
  },
);

scenario('the result for an earlier commit is dropped', async (github) => {
  const run = forged(github, {});
  github.pulls[0].head.sha = 'c'.repeat(40);
  expect((await publish(github, run)).status).toBe(0);
  expect([...github.comments, ...github.checkRuns]).toEqual([]);
});

for (const [what, artifact, message] of [
  ['names the pull request of another', { address: { pull: 8 } }, 'not the one'],
  ['names another id than its own', { address: { id: 'other' } }, 'where its result belongs'],
  ['is no result', { fields: { verdict: '<b>fine</b>' } }, 'not a result'],
  ['unpacks to too much', { files: { 'result.json': new Uint8Array(65 << 20) } }, 'over 64 MB'],
  ['has expired', { expired: true }, 'expired'],
] as const) {
  scenario(`an artifact that ${what} is refused`, async (github) => {
    github.pulls.push(pullRequest(origin, { number: 8 }).payload.pull_request);
    const step = await publish(github, forged(github, artifact));
    expect(step.status).toBe(2);
    expect(step.annotations).toMatchObject([{ message: expect.stringContaining(message) }]);
    expect([...github.comments, ...github.checkRuns]).toEqual([]);
  });
}
