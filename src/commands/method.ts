import { quote } from 'shell-quote';
import type { BySide, Result, Revision } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Measured } from './measure-sides.ts';

export const commandLine = (args: string[]) => quote(['perf-gate', ...args]);

/** How a result was measured, with the command that repeats it. */
export function methodOf(
  settings: Settings,
  { base, head }: BySide<Revision>,
  measured?: Pick<Measured, 'suites' | 'measuredSeconds'>,
): Result['method'] {
  const { alpha, seed, shard, flags } = settings;
  const revisions = ['--base', base.sha, ...(head.dirty ? [] : ['--head', head.sha])];
  return {
    alpha,
    seed,
    shard,
    budgetSeconds: settings.budgetMs / 1000,
    measuredSeconds: measured?.measuredSeconds,
    suites: measured?.suites ?? [],
    repeat: commandLine(['run', ...flags, ...revisions, '--seed', String(seed)]),
  };
}
