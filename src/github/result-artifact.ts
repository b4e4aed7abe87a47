import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Result } from '../result.ts';
import { artifactName, uploadArtifact } from './artifacts.ts';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { commitUrlIn } from './post.ts';
import { pullNumberOf } from './pull.ts';

export const RESULT_FILE = 'result.json';
/** What `mode: publish` needs to know to post the result. */
export const ADDRESS_FILE = 'address.json';
export const MAX_RESULT_BYTES = 64 * 1024 * 1024;

export async function writeResult(folder: string, result: Result): Promise<string> {
  const file = join(folder, RESULT_FILE);
  await writeFile(file, `${JSON.stringify(result)}\n`);
  return file;
}

/** Uploads the result with its HTML report and whatever else is in the folder. */
export async function uploadResult(job: Job, inputs: Inputs, result: Result, folder: string) {
  const { id, comment, failOn } = inputs;
  const { renderHtml } = await import('../report/html.ts');
  const { loadPage } = await import('../report/page-assets.ts');
  const html = renderHtml(result, { commitUrl: commitUrlIn(job), page: await loadPage() });
  const address = { id, comment, failOn, pull: pullNumberOf(job) };
  await writeFile(join(folder, 'report.html'), html);
  await writeFile(join(folder, ADDRESS_FILE), JSON.stringify(address));
  await writeResult(folder, result);
  return uploadArtifact(`${stemOf(inputs)}.attempt-${job.attempt}`, folder, 'rename');
}

function stemOf({ mode, shard, id }: Inputs): string {
  if (mode !== 'run' || !shard)
    return artifactName(mode === 'run' || mode === 'merge' ? 'result' : mode, id);
  return `${artifactName('shard', id)}.${shard.index}-of-${shard.count}`;
}

/** A re-run replaces the jobs that it ran again, and leaves the artifacts of the others. */
export function latestAttempts<T extends { name: string }>(artifacts: readonly T[]) {
  const parsed = artifacts.flatMap((artifact) => {
    const [, stem, attempt] = /^(perf-gate-.+)\.attempt-(\d+)(~\w+)?$/.exec(artifact.name) ?? [];
    return stem === undefined ? [] : { ...artifact, stem, attempt: Number(attempt) };
  });
  return parsed.filter(
    ({ stem, attempt }) => !parsed.some((other) => other.stem === stem && other.attempt > attempt),
  );
}
