import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@jest/globals';
import { COUNTING, report, row, scenario, slowerChange } from '../support/action-cases.ts';
import { registerRun, runAction } from '../support/action.ts';
import { mergeGroup, pullRequest } from '../support/events.ts';
import { DENIED } from '../support/github-server.ts';

const origin = slowerChange();
const trigger = pullRequest(origin);
const SLOWER = [row('parse', 0.124)];
const WRITES = /^(POST|PATCH) \/repos/;

const warningsOf = ({ annotations }: any) =>
  annotations
    .filter(({ command }: any) => command === 'warning')
    .map(({ message }: any) => message);

scenario('a label added after the event accepts the slowdown, in the queue too', async (github) => {
  registerRun(github, trigger);
  github.pulls[0].labels = [{ name: 'Perf-Accepted' }];
  const queued = mergeGroup(origin);
  for (const step of [
    await report(github, trigger, SLOWER),
    await report(github, queued, SLOWER),
  ]) {
    expect([step.status, step.outputs.verdict]).toEqual([0, 'regression']);
    expect(step.summary).toMatch(/accepted[^]*\+12\.4%/);
  }
  expect(github.checkRuns).toMatchObject([
    { conclusion: 'success' },
    { conclusion: 'success', head_sha: queued.sha },
  ]);
  expect(
    github.requests.filter((line) => line.startsWith('POST') && line.includes('/comments')),
  ).toHaveLength(1);
});

scenario('a label that was taken off no longer accepts', async (github) => {
  registerRun(github, trigger);
  const labelled = pullRequest(origin, { labels: ['perf-accepted'] });
  expect((await report(github, labelled, SLOWER)).status).toBe(1);
});

scenario('inconclusive is neutral, unless it is asked to fail', async (github) => {
  const rows = [row('parse', 0.04, { verdict: 'inconclusive' })];
  const lenient = await report(github, trigger, rows);
  const strict = await report(github, trigger, rows, { inputs: { 'fail-on': 'inconclusive' } });
  expect([lenient.status, strict.status]).toEqual([0, 1]);
  expect(strict.annotations).toMatchObject([{ command: 'error' }]);
  expect(github.checkRuns).toMatchObject([{ conclusion: 'neutral' }, { conclusion: 'failure' }]);
});

scenario('a cause in the diff is annotated on its line', async (github) => {
  const causes = [
    { function: 'skip', file: 'lex.go', line: 88, share: 0.6, inDiff: true },
    { function: 'grow', file: 'slice.go', line: 3, share: 0.4 },
  ];
  const location = { file: 'lex_test.go', line: 12 };
  const { annotations } = await report(github, trigger, [row('parse', 0.2, { causes, location })]);
  expect(annotations).toMatchObject([
    { command: 'error', file: 'lex_test.go', line: '12' },
    { command: 'notice', file: 'lex.go', line: '88' },
  ]);
});

scenario('without leave to make a check run, it sets a commit status', async (github) => {
  github.fail(/check-runs/, DENIED);
  const step = await report(github, trigger, SLOWER);
  expect(warningsOf(step)).toEqual([]);
  expect(github.statuses).toMatchObject([
    {
      sha: trigger.payload.pull_request.head.sha,
      state: 'failure',
      description: '1 of 1 slower: parse +12.4%',
    },
  ]);
});

scenario('a commit status holds a long name with emoji', async (github) => {
  github.fail(/check-runs/, DENIED);
  await report(github, trigger, [row('🐌 parse '.repeat(40), 0.124)]);
  expect(github.statuses).toMatchObject([{ description: expect.stringContaining('? parse') }]);
});

scenario('a missing permission is named', async (github) => {
  github.fail(WRITES, DENIED);
  const step = await report(github, trigger, SLOWER);
  expect(step.status).toBe(1);
  expect(warningsOf(step).join()).toMatch(/checks: write.*pull-requests: write/);
});

for (const [who, from, env] of [
  ['a fork', pullRequest(origin, { fork: true }), {}],
  ['Dependabot', trigger, { GITHUB_ACTOR: 'dependabot[bot]' }],
] as const) {
  scenario(`the read-only token of ${who} gives a verdict and no noise`, async (github) => {
    github.fail(WRITES, DENIED);
    const step = await report(github, from, SLOWER, { env });
    expect(step.status).toBe(1);
    expect(step.summary).toContain('+12.4%');
    expect(step.annotations).toMatchObject([{ command: 'error', title: 'parse' }]);
  });
}

scenario('a short rate limit and a server error are retried', async (github) => {
  const body = { message: 'You have exceeded a secondary rate limit.' };
  github.fail(/check-runs/, { status: 429, headers: { 'retry-after': '1' }, body }, 1);
  github.fail(/GET .*pulls/, { status: 502, body: {} }, 1);
  expect(warningsOf(await report(github, trigger, SLOWER))).toEqual([]);
  expect([github.checkRuns.length, github.comments.length]).toEqual([1, 1]);
});

scenario(
  'a long rate limit is not waited for, nor taken for a missing permission',
  async (github) => {
    const reset = String(Math.round(Date.now() / 1000) + 3000);
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset };
    github.fail(/\/repos/, { status: 403, headers, body: { message: 'API rate limit exceeded' } });
    const step = await report(github, trigger, SLOWER);
    expect(step.status).toBe(1);
    expect(warningsOf(step)).toEqual(Array(3).fill(expect.stringContaining('rate limit exceeded')));
  },
);

scenario('a refused comment or upload is a warning, and changes no verdict', async (github) => {
  github.fail(/POST .*comments/, { status: 422, body: { message: 'Validation Failed' } });
  github.fail(/CreateArtifact/, { status: 403, body: { code: 'denied', msg: 'over quota' } });
  const step = await report(github, trigger, [row('parse', -0.3)]);
  expect(step.status).toBe(0);
  expect(warningsOf(step).join()).toMatch(/over quota.*Validation Failed/);
});

scenario(
  'the verdict survives a dead API, and only the first request is retried',
  async (github) => {
    github.fail(/\/repos/, 'drop');
    const step = await report(github, trigger, SLOWER);
    expect([step.status, step.outputs.verdict]).toEqual([1, 'regression']);
    expect(step.summary).toContain('+12.4%');
    expect(github.apiRequests()).toHaveLength(7);
  },
);

scenario('an answer that is cut off is asked for again', async (github) => {
  registerRun(github, trigger);
  github.pulls[0].labels = [{ name: 'perf-accepted' }];
  github.fail(/^GET \S+\/pulls\//, 'cut', 1);
  expect((await report(github, trigger, SLOWER)).status).toBe(0);
});

scenario(
  'secrets in the inputs or the output reach no comment, check or artifact',
  async (github) => {
    const setup =
      'NPM_TOKEN=first-secret; echo "$NPM_TOKEN $DB_PASSWORD is refused"; exit 1 # third-secret';
    const step = { inputs: { ...COUNTING, setup }, env: { DB_PASSWORD: 'second-secret' } };
    expect((await runAction(github, trigger, step)).status).toBe(2);
    const files = Object.values(github.filesOf(github.artifacts[0])).map(String);
    const published = [...files, github.comments[0].body, JSON.stringify(github.checkRuns)].join();
    expect(published).toContain('is refused');
    expect(published).not.toMatch(/(first|second|third)-secret/);
  },
);

scenario('no part of a secret shows, however a report or a command cuts it', async (github) => {
  const env = {
    LONG_TOKEN: 'long-part-'.repeat(30),
    SIGNING_PRIVATE_KEY: 'first-line-part\nsecond-line-part\n',
    A_TOKEN: 'shared-start',
    B_TOKEN: 'shared-start-and-last-part',
    DATABASE_URL: 'postgres://app:url-password-part@db/app',
  };
  const printed = `second-line-part ${env.B_TOKEN} ${env.DATABASE_URL} http://db:8080/stays/as/it/is`;
  const notes = [{ code: 'x', level: 'warning', message: printed }];
  const rows = [row(`fetch ${env.LONG_TOKEN}`, 0.2)];
  const step = await report(github, trigger, rows, { env, fields: { notes } });
  const files = Object.values(github.filesOf(github.artifacts.at(-1))).map(String);
  for (const shown of [step.log, step.summary, github.comments[0].body, files.join()]) {
    expect(shown).toContain('8080/stays/as/it/is');
    expect(shown).not.toMatch(/(long|line|last|password)-part/);
  }
  expect(step.result.notes).toEqual(notes);
});

scenario(
  'the folder that a late upload would read never holds the unmasked result',
  async (github) => {
    const step = await report(github, trigger, [row('the-secret', 0.2)], {
      env: { A_TOKEN: 'the-secret' },
    });
    const folder = join(dirname(step.outputs['result-file']), 'artifact');
    expect(readFileSync(join(folder, 'result.json'), 'utf8')).not.toContain('the-secret');
    expect(step.result.benchmarks[0].name).toBe('the-secret');
  },
);
