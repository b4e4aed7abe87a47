import type { Row } from '../result.ts';

/** The rows of one benchmark that were measured along with its regressed row. */
interface Companions {
  wall?: Row;
  user?: Row;
  system?: Row;
  others: Row[];
}

/** A part of the added time smaller than this is not worth a sentence. */
const NOTABLE_SHARE = 0.25;
/** Busy cores from which a command counts as parallel, above a runtime's helper threads. */
const PARALLEL = 1.4;

const CONTRARY_SHARE = 0.15;

const MEMORY_METRICS: [name: RegExp, subject: string][] = [
  [/^memory$/, 'More memory: its use'],
  [/^allocs?(\/op)?$/i, 'More allocations: their number'],
  [/^B\/op$|alloc/i, 'More allocations: their size'],
];

const percent = (fraction: number) => `${Math.round(fraction * 100)}%`;
const valueOf = (row: Row, side: 'base' | 'head') => row[side].value ?? 0;
const addedTo = (row: Row) => valueOf(row, 'head') - valueOf(row, 'base');

/** Medians of a few runs can differ by chance, so nearly every pair must show it too. */
function idlesMoreThroughout(wall: Row, user: Row, system: Row): boolean {
  const busy = (side: 'base' | 'head', pair: number) => {
    const of = (row: Row) => row[side].samples[pair] ?? NaN;
    return (of(user) + of(system)) / of(wall);
  };
  const pairs = [...wall.base.samples.keys()];
  const against = pairs.filter((pair) => busy('head', pair) >= busy('base', pair));
  return against.length <= pairs.length * CONTRARY_SHARE;
}

function kindsOfTime(wall: Row, user: Row, system: Row): string[] {
  const added = addedTo(wall);
  if (added <= 0) return [];
  const busyCores = (side: 'base' | 'head') =>
    (valueOf(user, side) + valueOf(system, side)) / valueOf(wall, side);
  const [before, after] = [busyCores('base'), busyCores('head')];
  // Work that is spread over several cores adds less wall time than CPU time.
  const onWall = (row: Row) => addedTo(row) / Math.max(1, before);
  // The medians of rounded parts can add up to more than the whole.
  const whole = Math.max(added, onWall(user) + onWall(system));
  const shareOf = (row: Row) => onWall(row) / whole;
  const portion = (share: number) =>
    share > 0.9 ? 'nearly all of the added time' : `about ${percent(share)} of the added time`;

  const rest = 1 - shareOf(user) - shareOf(system);
  const kinds: [share: number, sentence: string][] = [
    [shareOf(user), `More user CPU time: ${portion(shareOf(user))}.`],
    [
      shareOf(system),
      `More system time, in system calls or page faults: ${portion(shareOf(system))}.`,
    ],
  ];
  // On a busy machine more work also queues longer for a core, at an unchanged use of the CPU.
  const idlesMore = before / after - 1 > added / valueOf(wall, 'base') / 4;
  if (idlesMore && (wall.intermittent || idlesMoreThroughout(wall, user, system))) {
    kinds.push([
      rest,
      before > PARALLEL
        ? `Less parallelism: ${after.toFixed(1)} cores are busy on average, down from ${before.toFixed(1)}.`
        : `More waiting, as for a timer, a lock or I/O: ${portion(rest)}.`,
    ]);
  }
  return kinds
    .filter(([share]) => share >= NOTABLE_SHARE)
    .sort(([a], [b]) => b - a)
    .map(([, sentence]) => sentence);
}

function kindOfMemory(row: Row): string[] {
  const subject = MEMORY_METRICS.find(([name]) => name.test(row.metric))?.[1];
  if (!subject || addedTo(row) <= 0) return [];
  if (row.change === null) return [`${subject} rose from zero.`];
  const shown = row.exact === true || (row.interval?.[0] ?? 0) > 0;
  return shown && row.change > row.threshold ? [`${subject} rose by ${percent(row.change)}.`] : [];
}

/** What kind of slowdown a benchmark has, from the samples that were taken for the verdict. */
export function kindOfSlowdown({ wall, user, system, others }: Companions): string[] {
  const slower = wall && (wall.change ?? 0) > wall.threshold;
  return [
    ...(slower && user && system ? kindsOfTime(wall, user, system) : []),
    ...others.flatMap(kindOfMemory),
  ];
}
