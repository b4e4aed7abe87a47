import { exitStatus } from '../outcome.ts';
import { title } from '../report/headline.ts';
import { clip } from '../report/text.ts';
import { isDenied } from './api.ts';
import { runUrl, type Job } from './job.ts';
import { markdownOf, type Post } from './post.ts';
import { MOST_ANNOTATIONS, regressionAnnotations } from './runner.ts';

const SUMMARY_BYTES = 65_535;
const ANNOTATIONS_PER_REQUEST = 50;
const LONGEST_NAME = 255;

function conclusionOf({ result, failOn }: Post) {
  if (exitStatus(result, failOn) !== 0) return 'failure';
  return result.verdict === 'pass' || result.accepted !== undefined ? 'success' : 'neutral';
}

/** The log has shown the worst ones. The check carries on from there. */
function furtherAnnotations({ result }: Post, fails: boolean) {
  return regressionAnnotations(result, fails)
    .slice(MOST_ANNOTATIONS)
    .flatMap(({ file, line = 1, title, message }) =>
      file === undefined
        ? []
        : {
            path: file,
            start_line: line,
            end_line: line,
            annotation_level: fails ? ('failure' as const) : ('warning' as const),
            title: clip(title, LONGEST_NAME),
            message,
          },
    )
    .slice(0, ANNOTATIONS_PER_REQUEST);
}

/** A check run where the token may make one, else a commit status. */
export async function postCheck(job: Job, post: Post): Promise<void> {
  const { octokit, repo } = await job.api();
  const name = clip(`perf-gate: ${post.id}`, LONGEST_NAME);
  const conclusion = conclusionOf(post);
  const url = runUrl(job, post.runId);
  try {
    await octokit.rest.checks.create({
      ...repo,
      name,
      head_sha: post.sha,
      status: 'completed',
      conclusion,
      details_url: url,
      output: {
        title: title(post.result),
        summary: markdownOf(job, post, SUMMARY_BYTES),
        annotations: furtherAnnotations(post, conclusion === 'failure'),
      },
    });
  } catch (checkError) {
    const status = {
      ...repo,
      sha: post.sha,
      context: name,
      // A status cannot be neutral, and its description cannot hold four-byte characters.
      state: conclusion === 'failure' ? conclusion : 'success',
      description: title(post.result).replace(/[\u{10000}-\u{10ffff}]/gu, '?'),
      target_url: url,
    } as const;
    await octokit.rest.repos.createCommitStatus(status).catch((statusError: unknown) => {
      throw isDenied(checkError) ? statusError : checkError;
    });
  }
}
