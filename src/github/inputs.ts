import { loadSettings } from '../config/settings.ts';
import { yesOrNo } from '../config/values.ts';
import { GateError } from '../errors.ts';
import type { Settings } from '../settings.ts';
import type { Job } from './job.ts';

/** The settings, with the defaults that depend on the job. */
export type Inputs = Settings & { id: string; keepsHistory: boolean };

/** Every input is passed on, known or not, so that a misspelt one gets a suggestion. */
export async function readInputs(job: Job, env: NodeJS.ProcessEnv): Promise<Inputs> {
  const given = Object.entries(env)
    .filter(([name]) => name.startsWith('INPUT_'))
    .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value] as const);
  const settings = await loadSettings(Object.fromEntries(given), job.workspace, 'input');
  // The config file may name the CLI's history file. An input that does so is a mistake.
  const history = yesOrNo.safeParse(settings.history ?? 'true');
  if (!history.success && env.INPUT_HISTORY?.trim()) {
    const message =
      'Input "history": give true or false. Only the CLI keeps its history in a file.';
    throw new GateError('bad-option', message);
  }
  return {
    ...settings,
    keepsHistory: history.data !== false,
    id: settings.id ?? defaultId(settings, env),
  };
}

export const isShard = ({ mode, shard }: Inputs) => mode === 'run' && shard !== undefined;

export function defaultId(
  { mode, shard }: Pick<Settings, 'mode' | 'shard'>,
  env: NodeJS.ProcessEnv,
): string {
  const matrix = Object.entries((JSON.parse(env.INPUT_MATRIX?.trim() || 'null') ?? {}) as object);
  // Shards and their merge are different jobs that must agree, so neither uses its job's name.
  const isSharded = mode === 'merge' || shard !== undefined;
  const holdsShard = ([, value]: [string, unknown]) =>
    shard && [`${shard.index}`, `${shard.index}/${shard.count}`].includes(String(value));
  const byName = matrix.filter(([key]) => isSharded && /shard/i.test(key));
  const dropped = byName.length > 0 ? byName : [matrix.find(holdsShard)];
  const values = matrix.filter((entry) => !dropped.includes(entry)).flatMap(([, v]) => leavesOf(v));
  // The runner numbers the later uses of one action in a job: __org_perf-gate_2.
  const [use = ''] = /(?<=^__.+)_\d+$/.exec(env.GITHUB_ACTION ?? '') ?? [];
  const name = isSharded ? 'shards' : `${env.GITHUB_JOB ?? 'perf'}${use}`;
  return values.length > 0 ? `${name} (${values.join(', ')})` : name;
}

function leavesOf(value: unknown): string[] {
  return value instanceof Object ? Object.values(value).flatMap(leavesOf) : [String(value)];
}
