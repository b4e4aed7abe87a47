import type { Command } from 'commander';
import { watchInterrupts } from '../commands/interrupt.ts';
import type { Context } from '../commands/workbench.ts';
import { loadSettings } from '../config/settings.ts';
import { errorResult, exitStatus } from '../outcome.ts';
import type { Report } from '../report/outline.ts';
import type { Result } from '../result.ts';
import type { Settings } from '../settings.ts';
import { givenTo } from './flags.ts';
import { checkDestinations, hasColour, writeReports } from './output.ts';

export type Work = (settings: Settings) => Promise<Report>;

/** Reads the options, does a command's work, writes its reports, and returns the exit status. */
export async function perform(command: Command, work: Work): Promise<number> {
  const { json, markdown, html } = command.opts<Settings['reports']>();
  let settings: Pick<Settings, 'reports' | 'failOn'> = { reports: { json, markdown, html } };
  let report: Report;
  await checkDestinations(settings.reports);
  try {
    const loaded = await loadSettings(givenTo(command), process.cwd(), 'flag');
    await checkDestinations(loaded.reports);
    settings = loaded;
    report = await work(loaded);
  } catch (error) {
    if (command.name() === 'history') throw error;
    report = errorResult(command.name() as Result['command'], error);
  }
  await writeReports(report, settings.reports);
  return report.command === 'history' ? 0 : exitStatus(report, settings.failOn ?? 'regression');
}

/** As `perform`, for work that runs the user's commands: with progress, and interruptible. */
export async function performLive(
  command: Command,
  work: (settings: Settings, context: Context) => Promise<Result>,
): Promise<number> {
  const interrupts = watchInterrupts();
  const { createProgressView } = await import('../report/live.ts');
  const status = await perform(command, async (settings) => {
    // A CI system that offers a terminal would log every redraw.
    const live = process.stderr.isTTY && process.env.TERM !== 'dumb' && !process.env.CI;
    const view = createProgressView(process.stderr, { colour: hasColour(process.stderr), live });
    const { signal } = interrupts;
    const context = { cwd: process.cwd(), env: process.env, signal, onProgress: view.onProgress };
    return work(settings, context).finally(view.close);
  });
  return interrupts.exitStatus() ?? status;
}
