import { expect } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { report, row, scenario, slowerChange } from '../support/action-cases.ts';
import { registerRun } from '../support/action.ts';
import { pullRequest } from '../support/events.ts';
import { BOT } from '../support/github-server.ts';

const trigger = pullRequest(slowerChange());
const SLOWER = [row('parse', 0.124)];
const SAME = [row('parse', 0)];

scenario(
  'no news makes no comment, news makes one, and a later run corrects it',
  async (github) => {
    await report(github, trigger, SAME);
    expect(github.comments).toEqual([]);
    await report(github, trigger, SLOWER);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('got slower') }]);
    await report(github, trigger, SAME);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('No benchmark got') }]);
  },
);

scenario(
  'always comments on a pass but not on no change, and never does neither',
  async (github) => {
    await Promise.all([
      report(github, trigger, SAME, { inputs: { id: 'a', comment: 'always' } }),
      report(github, trigger, SAME, {
        inputs: { id: 'b', comment: 'always' },
        fields: { identical: true },
      }),
      report(github, trigger, SLOWER, { inputs: { id: 'c', comment: 'never' } }),
    ]);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('comment-a ') }]);
  },
);

scenario(
  'ours is found on any page, and copies by others or for other ids are left',
  async (github) => {
    await report(github, trigger, SLOWER);
    const [ours] = github.comments;
    const { body } = ours;
    const comment = (user: object, body: string) => ({ id: github.nextId(), issue: 7, user, body });
    const others = [
      comment({ login: 'visitor', type: 'User' }, body),
      comment({ login: 'echo[bot]', type: 'Bot' }, body),
      comment(BOT, body.replace('comment-bench', 'comment-bench2')),
      ...Array.from({ length: 250 }, () => comment(BOT, 'Thanks.')),
    ];
    github.comments.unshift(...structuredClone(others));
    await report(github, trigger, SAME);
    expect(github.comments).toEqual([...others, ours]);
    expect(ours.body).toContain('No benchmark got');
  },
);

for (const user of [
  { login: 'maintainer', type: 'User' },
  { login: 'our-app[bot]', type: 'Bot' },
]) {
  scenario(`the token of ${user.login} finds its own comment`, async (github) => {
    github.user = user;
    await report(github, trigger, SLOWER);
    await report(github, trigger, SAME);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('No benchmark got') }]);
  });
}

scenario('a slow run for an old commit never overwrites a newer result', async (github) => {
  const slow = [registerRun(github, trigger), registerRun(github, trigger)];
  const newer = structuredClone(trigger);
  github.pulls[0].head.sha = newer.payload.pull_request.head.sha = 'c'.repeat(40);
  await report(github, newer, SLOWER);
  const { body } = github.comments[0];
  await report(github, trigger, SAME, { run: slow[0] });
  github.fail(/GET .*pulls/, { status: 404, body: { message: 'Not Found' } });
  await report(github, trigger, SAME, { run: slow[1] });
  expect(github.comments).toMatchObject([{ body }]);
});

scenario('a comment whose answer was lost is not posted twice', async (github) => {
  github.fail(/POST .*comments/, 'lose-reply', 1);
  const { annotations } = await report(github, trigger, SLOWER);
  expect(github.comments).toHaveLength(1);
  expect(annotations).toMatchObject([{ command: 'error' }]);
});

scenario('5,000 benchmarks fit every limit, worst first, and names stay text', async (github) => {
  const name = 'a|b <img> @team #1\n::error::forged ##[error]forged';
  const rows = Array.from({ length: 4999 }, (_, index) =>
    row(`größe/${index}`, 0.1 + index / 10_000, { location: { file: 'a.go', line: index + 1 } }),
  );
  const step = await report(github, trigger, [...rows, row(name, 2)]);
  const [{ body }] = github.comments;
  expect(Buffer.byteLength(step.summary)).toBeLessThanOrEqual(1024 * 1024);
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(/@team[^]*größe\/4998[^]*größe\/4997[^]*left out/i);
  const outsideCode = new MarkdownIt({ html: true }).render(body).replace(/<code>.*?<\/code>/g, '');
  expect(outsideCode).not.toMatch(/<img|@team|#1/);
  expect(step.commands.filter(({ message }) => message.startsWith('forged'))).toEqual([]);
  expect(step.annotations).toHaveLength(10);
  expect(step.annotations[1]).toMatchObject({ command: 'error', file: 'a.go', line: '4999' });
  expect(github.checkRuns[0].output.annotations).toHaveLength(50);
  expect(github.checkRuns[0].output.annotations[0].start_line).toBe(4990);
});

scenario('two runs that both found no comment leave one', async (github) => {
  await report(github, trigger, SLOWER);
  const [first] = github.comments;
  github.fail(/^GET \S+\/comments/, { status: 200, body: [] }, 1);
  await report(github, trigger, SLOWER);
  expect(github.requests.filter((line) => line.startsWith('DELETE'))).toHaveLength(1);
  expect(github.comments).toEqual([first]);
});
