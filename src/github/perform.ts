import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorResult } from '../outcome.ts';
import type { ProgressListener } from '../progress.ts';
import { createProgressView } from '../report/live.ts';
import type { Result } from '../result.ts';
import { requireArtifacts } from './artifacts.ts';
import type { Delivery } from './deliver.ts';
import { isShard, readInputs, type Inputs } from './inputs.ts';
import { readJob } from './job.ts';
import { measure } from './measure.ts';
import { withoutSecrets } from './secrets.ts';

// The reports and the toolkit load after the measuring: a large parent slows every launch.

/** Does what the step asks for, and gives its exit status. */
export async function perform(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<number> {
  const job = readJob(env);
  // Later steps read `result-file` from here. The runner empties its folder after the job.
  const home = await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), 'perf-gate-result-'));
  const folder = join(home, 'artifact');
  await mkdir(folder);
  const delivery = { job, folder, resultFile: join(home, 'result.json'), signal };
  try {
    const inputs = await readInputs(job, env);
    if (inputs.mode === 'publish') {
      const { problems, ...source } = await (await import('./publish.ts')).publish(job, inputs);
      const { show, conclude } = await import('./deliver.ts');
      await show(delivery, source);
      return conclude(problems);
    }
    const { mode } = inputs;
    if (isShard(inputs) || mode === 'merge') requireArtifacts();
    const result = await resultOf(delivery, inputs, env).catch((error: unknown) =>
      errorResult(mode, error),
    );
    const { deliver, deliverShard } = await import('./deliver.ts');
    return await (isShard(inputs) ? deliverShard : deliver)(delivery, inputs, result);
  } catch (error) {
    const result = errorResult('run', error);
    const { show, conclude } = await import('./deliver.ts');
    await show(delivery, { result, runId: job.runId });
    return conclude(result.notes);
  }
}

async function resultOf(
  { job, folder, signal }: Delivery,
  inputs: Inputs,
  env: NodeJS.ProcessEnv,
): Promise<Result> {
  if (inputs.mode === 'merge') return (await import('./shards.ts')).mergeShards(job, inputs);
  const view = createProgressView(process.stdout, { live: false });
  const onProgress: ProgressListener = (progress) =>
    view.onProgress(
      progress.kind === 'pair'
        ? { ...progress, rows: () => withoutSecrets(progress.rows(), inputs) }
        : withoutSecrets(progress, inputs),
    );
  const context = { cwd: job.workspace, env, signal, onProgress, attachments: folder };
  return measure(job, inputs, context).finally(view.close);
}
