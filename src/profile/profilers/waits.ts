import type { Frame, Sample } from './profiler.ts';

/**
 * Turns the moments when threads block and wake into the cost of waiting. A wait costs time only
 * while nothing else can run, and that time goes to the thread whose waking ends it. So an idle
 * pool, or a parent that waits for its child, is never blamed.
 */
export function trackWaits(nsPerSample: number) {
  const runnable = new Set<string>();
  const blockedAt = new Map<string, Frame[]>();
  const samples: Sample[] = [];
  let idleSince: number | undefined;

  return {
    samples,
    blocks(thread: string, ns: number, stack: Frame[]) {
      runnable.delete(thread);
      blockedAt.set(thread, stack);
      if (runnable.size === 0) idleSince ??= ns;
    },
    runs(thread: string, ns: number) {
      const stack = blockedAt.get(thread);
      if (stack && idleSince !== undefined) {
        const cost = ns - idleSince;
        samples.push({ stack, cost, count: cost / nsPerSample });
      }
      idleSince = undefined;
      blockedAt.delete(thread);
      runnable.add(thread);
    },
  };
}
