import { byTime, type Commit, type Entry, type History } from './history.ts';

export interface Stop {
  commit: Commit;
  /** The runs that measured it as head, oldest first. None for a commit that was only a base. */
  entries: Entry[];
}

/**
 * The recorded commits, oldest first. Runs finish in any order and old ones are run again, so the
 * order is that of the commits' own times. Within one second, a base comes before its head.
 */
export function timelineOf(history: History): Stop[] {
  const stops = new Map<string, Stop>();
  for (const entry of history.entries) {
    if (entry.kind !== 'commit') continue;
    for (const commit of [entry.base, entry.head]) {
      if (!stops.has(commit.sha)) stops.set(commit.sha, { commit, entries: [] });
    }
    stops.get(entry.head.sha)?.entries.push(entry);
  }

  const basesFirst: Stop[] = [];
  const placed = new Set<Stop>();
  for (const last of stops.values()) {
    const ancestry: Stop[] = [];
    let stop: Stop | undefined = last;
    while (stop && !placed.has(stop)) {
      placed.add(stop);
      ancestry.push(stop);
      stop = stops.get(stop.entries[0]?.base.sha ?? '');
    }
    for (const ancestor of ancestry.reverse()) basesFirst.push(ancestor);
  }
  return basesFirst.sort((a, b) => byTime(a.commit, b.commit));
}

/**
 * What to measure `head` against so that the chain has no hole: the base that the event names if
 * that is recorded, else the last recorded commit.
 */
export function recordedBase(timeline: readonly Stop[], head: Commit, eventBase?: string) {
  const stopAt = (sha?: string) => timeline.find((stop) => stop.commit.sha === sha);
  const repeated = stopAt(head.sha)?.entries[0];
  if (repeated) return repeated.base.sha;
  const before = ({ commit }: Stop) => commit.sha !== head.sha && commit.time <= head.time;
  return (stopAt(eventBase) ?? timeline.findLast(before))?.commit.sha;
}
