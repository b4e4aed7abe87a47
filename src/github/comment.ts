import { inline } from '../report/markdown-text.ts';
import { code, say } from '../report/text.ts';
import type { Result } from '../result.ts';
import { isOutage, statusOf, type Client } from './api.ts';
import { artifactName } from './artifacts.ts';
import type { Job } from './job.ts';
import { markdownOf, type Post } from './post.ts';

const COMMENT_BYTES = 65_536;
const RACE_MS = 5 * 60_000;
const ACTIONS_BOT = 'github-actions[bot]';

/** A comment begins with this, hidden, and then says which run and commit it is about. */
const markerOf = (id: string) => `<!-- ${artifactName('comment', id)} `;

function isNews({ verdict, benchmarks }: Result): boolean {
  return verdict !== 'pass' || benchmarks.some((row) => row.gated && row.verdict === 'improvement');
}

function deservesNewComment({ result, comment }: Post): boolean {
  if (result.identical || result.skipped !== undefined) return false;
  return comment === 'always' || isNews(result);
}

function bodyOf(job: Job, post: Post): string {
  const marker = `${markerOf(post.id)}run ${post.runId} commit ${post.sha} -->\n`;
  const footer = `\n<sub>${inline(say`perf-gate: ${code(post.id)}`)}</sub>\n`;
  return (
    marker + markdownOf(job, post, COMMENT_BYTES - Buffer.byteLength(marker + footer)) + footer
  );
}

/** Keeps the one comment of this id up to date. */
export async function postComment(job: Job, number: number, post: Post): Promise<void> {
  if (post.comment === 'never') return;
  const client = await job.api();
  const { octokit, repo } = client;
  const body = bodyOf(job, post);

  const write = async () => {
    const own = await findOwn(client, number, markerOf(post.id));
    if (own) {
      const [, runId, sha] = /run (\d+) commit (\w+) -->/.exec(own.body ?? '') ?? [];
      if (own.body === body || (Number(runId) > post.runId && sha !== post.sha)) return;
      await octokit.rest.issues.updateComment({ ...repo, comment_id: own.id, body });
    } else if (deservesNewComment(post)) {
      const request = { retries: 0 };
      const { issues } = octokit.rest;
      const { data } = await issues.createComment({ ...repo, issue_number: number, body, request });
      // Runs that start together, as each label makes them, may all have found none.
      const since = new Date(Date.now() - RACE_MS).toISOString();
      const first = await findOwn(client, number, markerOf(post.id), since);
      if (first && first.id < data.id) await issues.deleteComment({ ...repo, comment_id: data.id });
    }
  };
  // A comment may be created although its answer is lost, so look again instead of sending again.
  // The same second look mends a comment that was deleted in between.
  await write().catch((error: unknown) => {
    if (!isOutage(error) && statusOf(error) !== 404) throw error;
    return write();
  });
}

async function findOwn(client: Client, number: number, marker: string, since?: string) {
  const { octokit, repo } = client;
  const pages = octokit.paginate.iterator(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: number,
    per_page: 100,
    since,
  });
  let self: Promise<string | undefined> | undefined;
  for await (const { data } of pages) {
    for (const comment of data) {
      const { user, body } = comment;
      if (!user || !body?.startsWith(marker)) continue;
      if (user.login === ACTIONS_BOT) return comment;
      if (user.login === (await (self ??= loginOf(client)))) return comment;
    }
  }
  return undefined;
}

/** Who a `github-token` of the user's own belongs to. REST would not tell that for an app. */
async function loginOf({ octokit }: Client): Promise<string | undefined> {
  try {
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
    return viewer.login;
  } catch (error) {
    if (isOutage(error)) throw error;
    return undefined;
  }
}
