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
