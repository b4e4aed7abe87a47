import { byTime, type Entry, type History } from './history.ts';
import { fitLevels } from './levels.ts';
import { environmentChanges } from './machines.ts';
import { LINK_DECIMALS, rounded } from './reading.ts';
import { isStep, seriesOf, type Series } from './series.ts';
import { timelineOf, type Stop } from './timeline.ts';

const LIMITS = { entries: 2_000, readings: 250_000 };
/** Kept whole however many benchmarks there are. */
const FEWEST_RECENT = 10;

/**
 * Brings a history that is over a limit down to about three quarters of it. The newest half stays
 * as it is. Older commits are joined into longer spans, whose ratios multiply to the same total.
 */
export function thin(history: History, limits = LIMITS): History {
  const { entries } = history;
  const size = entries.reduce((sum, { readings }) => sum + readings.size, 0);
  if (entries.length <= limits.entries && size <= limits.readings) return history;

  let recentSize = 0;
  const thinnedUntil = entries.toReversed().find(({ readings }, newer) => {
    recentSize += readings.size;
    return (
      newer >= limits.entries / 2 || (newer >= FEWEST_RECENT && recentSize > limits.readings / 2)
    );
  })?.time;
  if (thinnedUntil === undefined) return history;
  const recent = entries.filter(({ time }) => time > thinnedUntil);
  const old = { ...history, entries: entries.filter(({ time }) => time <= thinnedUntil) };

  const alive = new Set<string>();
  for (const { readings } of recent) for (const id of readings.keys()) alive.add(id);
  const timeline = timelineOf(old);
  const room = Math.min(limits.entries, limits.readings / alive.size) / 4;
  const positions = positionsToKeep(timeline, recent, Math.max(1, Math.floor(room)));

  const spans = positions.slice(1).flatMap((to, index) => {
    const from = positions[index] ?? 0;
    const [base, head] = [timeline[from], timeline[to]];
    if (!base || !head) return [];
    const { time = thinnedUntil, machine } = head.entries.at(-1) ?? {};
    const entry: Entry = {
      kind: 'commit',
      base: base.commit,
      head: head.commit,
      time,
      machine,
      readings: new Map(),
    };
    return [{ from, to, entry }];
  });
  for (const series of seriesOf(old, timeline)) if (alive.has(series.id)) join(series, spans);
  const joined = spans.map(({ entry }) => entry).sort(byTime);
  return { ...history, entries: [...joined, ...recent], thinnedUntil };
}

/** The ends, what recent entries build on, the latest events, and an even spread of the rest. */
function positionsToKeep(timeline: readonly Stop[], recent: readonly Entry[], room: number) {
  const bases = new Set(recent.map(({ base }) => base.sha));
  const changes = environmentChanges(timeline);
  const isEvent = ({ entries }: Stop, position: number) =>
    changes.has(position) || entries.some(({ readings }) => [...readings.values()].some(isStep));
  const events = timeline.flatMap((stop, at) => (isEvent(stop, at) ? [at - 1, at] : []));
  const kept = new Set(events.slice(Math.max(0, events.length - 2 * Math.floor(room / 4))));
  const stride = Math.ceil(timeline.length / (room - kept.size));
  return timeline.flatMap(({ commit }, at) => {
    const needed = at === timeline.length - 1 || bases.has(commit.sha);
    return needed || kept.has(at) || at % stride === 0 ? [at] : [];
  });
}

function join(series: Series, spans: readonly { from: number; to: number; entry: Entry }[]): void {
  const { id, points, links } = series;
  const levels = fitLevels(points.length, links);
  let start = 0;
  for (const { from, to, entry } of spans) {
    let end = start;
    while ((points[end + 1]?.position ?? Infinity) <= to) end++;
    const [base, head, before, after] = [points[start], points[end], levels[start], levels[end]];
    start = end;
    if (!base || !head || !before || !after || head.position <= from || head.position > to)
      continue;
    const link = rounded(after.level - before.level, LINK_DECIMALS);
    const error = rounded(Math.sqrt(Math.abs(after.variance - before.variance)));
    const ratioAt = (errors: number) => rounded(Math.exp(link + errors * error));
    entry.readings.set(id, {
      verdict: (to - from === 1 && head.verdict) || 'joined',
      base: base.value,
      head: head.value,
      ratio: ratioAt(0),
      low: ratioAt(-1.96),
      high: ratioAt(1.96),
      link,
      error,
    });
  }
}
