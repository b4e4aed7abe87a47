import type { FailOn } from '../outcome.ts';
import { renderMarkdown } from '../report/markdown.ts';
import type { Result } from '../result.ts';
import type { Inputs } from './inputs.ts';
import { runUrl, type Job } from './job.ts';

/** A result, and the run that it came from. */
export interface Source {
  result: Result;
  runId: number;
  artifactId?: number;
}

/** A result on its way to a pull request or a merge queue. */
export interface Post extends Source, Pick<Inputs, 'id' | 'comment'> {
  failOn: FailOn;
  /** The commit that the author pushed, not the test merge that was measured. */
  sha: string;
}

export const commitUrlIn = (job: Job) => (sha: string) => `${job.repositoryUrl}/commit/${sha}`;

export function markdownOf(job: Job, { result, runId, artifactId }: Source, maxBytes: number) {
  const url = runUrl(job, runId);
  const links = [{ label: 'Workflow run', url }];
  if (artifactId !== undefined) {
    links.unshift({ label: 'Full report and raw samples', url: `${url}/artifacts/${artifactId}` });
  }
  return renderMarkdown(result, { maxBytes, links, commitUrl: commitUrlIn(job) });
}
