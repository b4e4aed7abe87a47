import { SimpleCommand } from '../../harnesses/drivers/command.ts';
import type { Session } from '../../harnesses/drivers/driver.ts';
import { DRIVERS } from '../../harnesses/drivers/index.ts';
import { SIDES, type BySide, type SideName } from '../../result.ts';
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
  const attempt = (side: SideName, work: () => Promise<unknown>) =>
    work().catch((error: unknown) => {
      if (!(error instanceof RunFailure)) throw error;
      failures[side] = error;
    });
  const rehearsed: SideName[] = [];
  for (const side of SIDES) {
    await attempt(side, async () => {
      sessions[side] = await openSession(launchers[side]);
      if (await runs.rehearse(side)) rehearsed.push(side);
    });
  }
  const isPlain = (side: SideName) => !sessions[side] && !failures[side];
  if (SIDES.every(isPlain)) return undefined;
  // A side that no driver knows most likely lacks the benchmarks. Running it says why.
  for (const side of SIDES.filter(isPlain))
    await attempt(side, () => runs.run(side, { padding: 0 }));

  // The sides must be run alike. And when neither works our way, the command as typed shows
  // whether the fault is ours.
  const bothFailed = failures.base && failures.head && !failures.head.timedOut;
  return SIDES.some(isPlain) || bothFailed
    ? { runs: new HarnessRuns(launchers), rehearsed: false, failures: {} }
    : { runs, rehearsed: rehearsed.length > 0, failures };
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

/**
 * Sessions for a harness that showed itself inside an opaque command. Where its results can be
 * read as they are, these serve only runs by name, so that the command as typed remains to fall back on.
 */
export function reach(
  launchers: BySide<Launcher>,
  format: string,
  output: 'readable' | 'unreadable',
): BySide<Session> | undefined {
  const driver = DRIVERS.find(({ formats }) => formats.includes(format));
  const [base, head] = SIDES.map((side): Session | undefined => {
    if (!driver?.reach) return undefined;
    const site = siteOf(launchers[side]);
    if (output === 'unreadable') return driver.reach(site);
    const session = driver.reach({ ...site, results: undefined });
    return {
      narrows: true,
      byName: session.byName,
      steps: ({ wanted, shorten }) =>
        wanted
          ? session.steps({ wanted, shorten: shorten && session.byName === true })
          : [{ command: site.command }],
    };
  });
  return base && head && { base, head };
}
