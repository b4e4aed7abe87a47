import { expect } from '@jest/globals';
import { COUNTING, scenario, slowerChange } from '../support/action-cases.ts';
import { runAction } from '../support/action.ts';
import { pullRequest } from '../support/events.ts';

// These need no tool. They are here because they wait for the real timeouts.

for (const [what, requests, warning] of [
  ['artifact service', /twirp/, 'did not answer in time'],
  ['API', /POST .*(check-runs|statuses)/, 'The check was not posted'],
] as const) {
  scenario(`the verdict survives an ${what} that never answers`, async (github) => {
    github.fail(requests, 'hang');
    const step = await runAction(github, pullRequest(slowerChange()), { inputs: COUNTING });
    expect([step.status, step.outputs.verdict]).toEqual([1, 'regression']);
    expect(step.summary).toContain('+50.0%');
    expect(step.annotations[0].message).toContain(warning);
    expect(github.comments).toHaveLength(1);
  });
}

scenario('a shard waits out a longer outage of the artifact service', async (github) => {
  const busy = { status: 429, headers: { 'retry-after': '22' }, body: { msg: 'busy' } };
  github.fail(/CreateArtifact/, busy, 1);
  const inputs = { ...COUNTING, shard: '1/1' };
  expect((await runAction(github, pullRequest(slowerChange()), { inputs })).status).toBe(0);
  expect(github.artifacts).toHaveLength(1);
});

// The log gets its first line of progress after 15 s.
scenario('the progress in the log shows no part of a secret in a name', async (github) => {
  const secret = 'long-part-'.repeat(30);
  const command = `API_TOKEN=${secret}; sleep 3; sed "s/parse/$API_TOKEN/" costs.json`;
  const inputs = { ...COUNTING, command, warmup: '0' };
  const { log } = await runAction(github, pullRequest(slowerChange()), { inputs });
  expect(log).toMatch(/decided in .*\*\*\*/);
  expect(log).not.toContain('long-part');
});
