import { resolveCommit } from '../checkout/revisions.ts';
import type { Side } from '../checkout/side.ts';
import { GateError } from '../errors.ts';
import type { Benchmark, Commit, Entry } from '../history/history.ts';
import { historyOf, machineOf } from '../history/reading.ts';
import type { BySide, Note, Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import { measureSides } from './measure-sides.ts';
import type { Recording } from './recording.ts';
import type { Workbench } from './workbench.ts';

/** What the measurements that follow the gate of a recording run work with. */
export interface FollowUp {
  workbench: Workbench;
  settings: Settings;
  recording: Recording;
  /** Head's checkout, made when first asked for. */
  headSide: () => Promise<Side>;
}

/** Settings that measure these benchmarks and no others. */
export function narrowedTo(settings: Settings, benchmarks: readonly Benchmark[]): Settings {
  return {
    ...settings,
    suites: settings.suites.filter(({ name }) => benchmarks.some(({ suite }) => suite === name)),
    only: benchmarks.map((benchmark) =>
      labelOf({ ...benchmark, name: benchmark.key ?? benchmark.name }),
    ),
  };
}

export function labelOf({ suite, name }: Pick<Row, 'suite' | 'name'>): string {
  return suite && suite !== name ? `${suite}/${name}` : name;
}

/** Lends `work` a checkout of an old commit, and frees its disk space afterwards. */
export async function withCheckout<T>(
  workbench: Workbench,
  name: Side['name'],
  { sha }: Commit,
  work: (side: Side) => Promise<T>,
): Promise<T> {
  await resolveCommit(workbench.workspace, sha, workbench.context.fetchEnv);
  const side = await workbench.checkOut(name, sha);
  return work(side).finally(() => workbench.discard(side));
}

/** Why one of two sides could not be built or run. */
export const failureIn = (notes: readonly Note[]) =>
  notes.find(({ code, level }) => level === 'error' || code === 'base-failed');

export const isSlower = (row: Row) => row.gated && row.verdict === 'regression';

/** Measures two checkouts into an entry. Throws unless both sides ran to the end. */
export async function measureEntry(
  { workbench, settings, recording }: FollowUp,
  run: Pick<Entry, 'kind' | 'base' | 'head'>,
  sides: BySide<Side>,
) {
  const { rows, notes, environment } = await measureSides(workbench, settings, sides);
  const failure = failureIn(notes);
  if (failure) throw new GateError(failure.code, failure.message);
  const machine = machineOf(environment);
  return { rows, machine, news: historyOf({ ...run, time: recording.time, machine }, rows) };
}

/** Measures today's commit against an older one. */
export function measureSince(followUp: FollowUp, kind: Entry['kind'], base: Commit) {
  const { workbench, recording, headSide } = followUp;
  return withCheckout(workbench, 'base', base, async (side) =>
    measureEntry(
      followUp,
      { kind, base, head: recording.head },
      { base: side, head: await headSide() },
    ),
  );
}
