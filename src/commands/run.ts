import { errorResult } from '../outcome.ts';
import type { Result } from '../result.ts';
import type { Settings } from '../settings.ts';
import { gate, type Gated } from './gate.ts';
import { findRevisions } from './revisions.ts';
import { withWorkbench, type Context, type Workbench } from './workbench.ts';

/** `after` runs while the checkouts still exist, and may add to the result. */
export function run(
  settings: Settings,
  context: Context,
  after?: (workbench: Workbench, gated: Gated) => Promise<void>,
): Promise<Result> {
  return withWorkbench(settings, context, async (workbench) => {
    const gated = await gate(workbench, settings, await findRevisions(workbench, settings));
    await after?.(workbench, gated);
    return gated.result;
  }).catch((error: unknown) => errorResult('run', error));
}
