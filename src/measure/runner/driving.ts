import { SimpleCommand } from '../../harnesses/drivers/command.ts';
import type { Session } from '../../harnesses/drivers/driver.ts';
import { DRIVERS } from '../../harnesses/drivers/index.ts';
import { SIDES, type BySide } from '../../result.ts';
import { HarnessRuns } from './harness-runs.ts';
import { RunFailure, type Launcher } from './launcher.ts';
import { siteOf } from './site.ts';

export interface Driving {
  runs: HarnessRuns;
  /** Each side has run its benchmarks once. */
  rehearsed: boolean;
  /** Why a side cannot run at all. */
  failures: Partial<BySide<RunFailure>>;
}

/** Builds and rehearses both sides. Undefined when no driver knows the command. */
export async function drive(launchers: BySide<Launcher>): Promise<Driving | undefined> {
  const sessions: Partial<BySide<Session>> = {};
  const failures: Driving['failures'] = {};
  const runs = new HarnessRuns(launchers, sessions);
  let rehearsed = false;
  for (const side of SIDES) {
    try {
      sessions[side] = await openSession(launchers[side]);
      if (await runs.rehearse(side)) rehearsed = true;
    } catch (error) {
      if (!(error instanceof RunFailure)) throw error;
      failures[side] = error;
    }
  }
  const usable = SIDES.filter((side) => sessions[side] && !failures[side]);
  const failed = SIDES.filter((side) => failures[side]);
  if (usable.length + failed.length === 0) return undefined;
  // The sides must be run alike. And when neither works our way, the command as typed shows
  // whether the fault is ours.
  const alike = usable.length + failed.length === SIDES.length;
  if (alike && (usable.length > 0 || failures.head?.timedOut)) return { runs, rehearsed, failures };
  return { runs: new HarnessRuns(launchers), rehearsed: false, failures: {} };
}

async function openSession(launcher: Launcher): Promise<Session | undefined> {
  const { command, format } = launcher.suite;
  const simple = SimpleCommand.parse(command, launcher.place({ command }).env);
  if (!simple) return undefined;
  const site = siteOf(launcher);
  for (const driver of DRIVERS) {
    if (format !== 'auto' && !driver.formats.includes(format)) continue;
    const session = await driver.open(simple, site);
    if (session) return session;
  }
  return undefined;
}

/** Runs of a harness that showed itself inside an opaque command. */
export function reach(launchers: BySide<Launcher>, format: string): HarnessRuns | undefined {
  const driver = DRIVERS.find(({ formats }) => formats.includes(format));
  const [base, head] = SIDES.map((side) => driver?.reach?.(siteOf(launchers[side])));
  return base && head && new HarnessRuns(launchers, { base, head });
}
