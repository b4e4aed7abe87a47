import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { costs, COUNTING, scenario, slowerChange } from './support/action-cases.ts';
import { runAction, startAction, TOKEN } from './support/action.ts';
import * as events from './support/events.ts';
import { createRepository, repositoryAt, temporaryFolder } from './support/repository.ts';

scenario('a slower pull request fails, and says so everywhere', async (github) => {
  const trigger = events.pullRequest(slowerChange());
  const step = await runAction(github, trigger, { inputs: COUNTING });
  expect(step.status).toBe(1);
  expect(step.outputs).toMatchObject({ verdict: 'regression', regressions: '1' });
  expect(step.result.base).toEqual({ sha: trigger.payload.pull_request.base.sha, label: 'main' });
  expect(step.annotations).toMatchObject([{ command: 'error', title: 'parse' }]);
  expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining('+50.0%') }]);
  expect(github.checkRuns).toMatchObject([
    {
      name: 'perf-gate: bench',
      head_sha: trigger.payload.pull_request.head.sha,
      conclusion: 'failure',
      output: { title: expect.stringContaining('parse +50.0%') },
    },
  ]);
  const [artifact] = github.artifacts;
  const files = github.filesOf(artifact);
  const method = { ...step.result.method, repeat: undefined };
  expect(JSON.parse(files['result.json'].toString())).toEqual({ ...step.result, method });
  expect(files['report.html'].toString()).toContain('parse');
  expect(step.summary).toContain(`/actions/runs/${step.run.id}/artifacts/${artifact.id}`);
  expect(github.apiRequests().length).toBeLessThanOrEqual(15);
  expect(repositoryAt(trigger.workspace).git('status', '--porcelain')).toBe('');
});

scenario(
  'on the default branch a slowdown is reported and recorded, and does not fail',
  async (github) => {
    const origin = createRepository(costs({ parse: 100 }));
    origin.commit(costs({ parse: 150 }));
    const step = await runAction(github, events.push(origin), { inputs: COUNTING });
    expect([step.status, step.outputs.verdict]).toEqual([0, 'regression']);
    expect(step.annotations).toMatchObject([{ command: 'warning', title: 'parse' }]);
    expect(github.artifacts.map(({ name }) => name)).toContain('perf-gate-history-bench');
    expect(github.apiRequests().length).toBeLessThanOrEqual(15);
  },
);

scenario('a benchmark gets no token or command file, and cannot issue commands', async (github) => {
  const seen = join(temporaryFolder(), 'env');
  const forged = String.raw`::error::forged\n x ##[error]forged\r::add-mask::forged\n`;
  const inputs = { command: `env > '${seen}'; printf '${forged}'; exit 3` };
  const step = await runAction(github, events.pullRequest(slowerChange()), { inputs });
  expect([step.status, step.outputs.verdict]).toEqual([2, 'error']);
  expect(step.log).toContain('forged');
  expect(step.commands.filter(({ message }) => message.startsWith('forged'))).toEqual([]);
  const env = readFileSync(seen, 'utf8');
  expect(env).toContain('GITHUB_JOB=bench');
  expect(env).not.toContain(TOKEN);
  expect(env).not.toMatch(/^(INPUT_|ACTIONS_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)=)/m);
});

scenario('a misspelt input gets a suggestion, a summary and outputs', async (github) => {
  const inputs = { ...COUNTING, treshold: '3%' };
  const step = await runAction(github, events.schedule(slowerChange()), { inputs });
  expect([step.status, step.outputs.verdict]).toEqual([2, 'error']);
  expect(step.annotations).toMatchObject([
    { message: expect.stringMatching(/treshold.*threshold/) },
  ]);
  expect(step.summary).toContain('threshold');
  expect(step.log).not.toMatch(/^\s+at /m);
});

scenario("a fork's code does not run under pull_request_target", async (github) => {
  const ran = join(temporaryFolder(), 'ran');
  const trigger = events.pullRequestTarget(slowerChange(), { fork: true });
  const step = await runAction(github, trigger, { inputs: { command: `touch '${ran}'` } });
  expect([step.status, step.result.notes[0].code]).toEqual([2, 'fork-code']);
  expect(existsSync(ran)).toBe(false);
});

scenario('a push that deletes a branch measures nothing', async (github) => {
  const trigger = events.push(slowerChange(), { branch: 'change', deleted: true });
  const step = await runAction(github, trigger, { inputs: { command: 'exit 1' } });
  expect([step.status, step.result.skipped]).toEqual([0, expect.stringContaining('deleted')]);
});

scenario('Enterprise Server gets its comment and check, and no artifact', async (github) => {
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: `${github.url}/api/v3` };
  const step = await runAction(github, events.pullRequest(slowerChange()), {
    inputs: COUNTING,
    env,
  });
  expect(step.annotations).toMatchObject([{ command: 'error', title: 'parse' }]);
  expect(github.comments[0].body).toContain(`${github.url}/octo/app/actions/runs/`);
  expect(github.requests.filter((line) => !line.includes(' /api/v3/repos/'))).toEqual([]);
});

scenario('bisect takes base and head as good and bad', async (github) => {
  const origin = createRepository(costs({ parse: 100 }));
  const good = origin.commit({ notes: '1' });
  const culprit = origin.commit(costs({ parse: 150 }));
  origin.commit({ notes: '2' });
  const inputs = { ...COUNTING, mode: 'bisect', base: good };
  const step = await runAction(github, events.dispatch(origin), { inputs });
  expect([step.status, step.result.culprit?.sha]).toEqual([0, culprit]);
});

scenario('calibrate measures head against itself, and posts nothing', async (github) => {
  const trigger = events.pullRequest(slowerChange());
  const inputs = { ...COUNTING, mode: 'calibrate', 'max-pairs': '8' };
  const { status, result } = await runAction(github, trigger, { inputs });
  expect([status, result.command]).toEqual([0, 'calibrate']);
  expect([result.base.sha, result.head.sha]).toEqual([trigger.sha, trigger.sha]);
  expect(github.apiRequests()).toEqual([]);
});

// Windows has no signals that a process can catch from another.
if (process.platform !== 'win32') {
  scenario('a cancelled job stops its benchmark, and leaves the comment alone', async (github) => {
    const started = join(temporaryFolder(), 'started');
    const inputs = { command: `touch '${started}'; sleep 600`, history: 'false' };
    const { child, finished } = startAction(github, events.pullRequest(slowerChange()), { inputs });
    while (!existsSync(started) && child.exitCode === null) await sleep(20);
    child.kill('SIGINT');
    const step = await finished;
    expect([step.status, step.outputs.verdict]).toEqual([130, 'error']);
    expect(step.summary).toContain('Interrupted');
    expect(github.requests).toEqual([]);
  });
}
