import { errorResult, overallVerdict } from '../outcome.ts';
import type { Result } from '../result.ts';
import type { Settings } from '../settings.ts';
import { checkOutBoth } from './gate.ts';
import { measureSides } from './measure-sides.ts';
import { methodOf } from './method.ts';
import { findHead } from './revisions.ts';
import { withWorkbench, type Context } from './workbench.ts';

/** Measures two checkouts of one revision against each other. Never throws. */
export function calibrate(settings: Settings, context: Context): Promise<Result> {
  return withWorkbench(settings, context, async (workbench): Promise<Result> => {
    const { sha, shown } = await findHead(workbench, settings);
    const sides = await checkOutBoth(workbench, { base: sha, head: sha });
    const measured = await measureSides(workbench, { ...settings, mode: 'calibrate' }, sides);
    const { rows, environment } = measured;
    const notes = [...workbench.notes, ...measured.notes];
    const revisions = { base: shown, head: shown };
    const method = methodOf(settings, revisions, measured);
    // A difference between the checkouts is a finding here, not a failure.
    const findings = rows.map((row) =>
      row.calibration && row.verdict !== 'error' ? { ...row, verdict: 'pass' as const } : row,
    );
    return {
      version: 1,
      command: 'calibrate',
      verdict: overallVerdict(findings, notes),
      ...revisions,
      benchmarks: rows,
      notes,
      method: method && { ...method, repeat: undefined },
      environment,
    };
  }).catch((error: unknown) => errorResult('calibrate', error));
}
