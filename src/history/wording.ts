import type { Benchmark } from './history.ts';

/** "26% slower" or "8.5% higher", from a ratio in the benchmark's own unit. */
export function worsening(ratio: number, { metric, better }: Pick<Benchmark, 'metric' | 'better'>) {
  const percent = (share: number) => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;
  if (metric !== 'time' || better !== 'lower') {
    return `${percent(Math.abs(ratio - 1))} ${ratio > 1 ? 'higher' : 'lower'}`;
  }
  return ratio > 1 ? `${percent(ratio - 1)} slower` : `${percent(1 / ratio - 1)} faster`;
}

export const short = (sha: string): string => sha.slice(0, 7);
