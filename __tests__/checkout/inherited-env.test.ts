import { expect, test } from '@jest/globals';
import { inheritedEnv } from '../../src/checkout/inherited-env.ts';

test("a runner's tokens and command files are withheld, and the workflow's variables kept", () => {
  const kept = { GITHUB_ACTIONS: 'true', GITHUB_SHA: 'abc', DATABASE: 'local' };
  const env = inheritedEnv({
    ...kept,
    'INPUT_GITHUB-TOKEN': 'ghs_0123456789',
    INPUT_COMMAND: 'x',
    NPM_AUTH: 'Bearer ghs_0123456789',
    ACTIONS_RUNTIME_TOKEN: 'x',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'x',
    GITHUB_ENV: 'x',
    GITHUB_STEP_SUMMARY: 'x',
  });
  expect(env).toEqual(kept);
});

test("away from a runner, INPUT_FILE is the user's own", () => {
  expect(inheritedEnv({ INPUT_FILE: 'big.txt', GIT_DIR: '.git' })).toEqual({
    INPUT_FILE: 'big.txt',
  });
});
