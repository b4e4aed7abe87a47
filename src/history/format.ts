import * as z from 'zod';
import { GateError, messageOf } from '../errors.ts';
import { byTime, idOf, type Entry, type History, type Machine } from './history.ts';

// Every later release must open what this one writes: see docs/history-format.md. So the schema
// shares nothing with the result's, and any change to it, an added field too, is a new version.

const FORMAT = 'perf-gate-history';
const VERSION = 1;

/** Its name in an artifact. */
export const HISTORY_FILE = 'history.json';
/** Far above what thinning lets a history grow to. */
export const MAX_HISTORY_BYTES = 160 * 1024 * 1024;

const time = z.iso.datetime().transform((text) => new Date(text).toISOString());
const commit = z.object({ sha: z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/), time });
const index = z.int().nonnegative();

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

type Figure = number | null;
type ReadingRow = [number, string, Figure, number, Figure, Figure, Figure, Figure, Figure];

/** By hand, because a schema would take longer than all the rest, and copy every row. */
function isReadingRow(row: unknown): row is ReadingRow {
  const fits = (cell: unknown, column: number) =>
    column === 1
      ? typeof cell === 'string'
      : Number.isFinite(cell) || (cell === null && column !== 0 && column !== 3);
  return Array.isArray(row) && row.length === 9 && row.every(fits);
}

const fileSchema = z.object({
  thinnedUntil: time.optional(),
  kept: z
    .object({
      commit,
      time,
      machine: index.optional(),
      paths: z.array(z.string()),
      location: z.string(),
      sha256: z.string(),
    })
    .optional(),
  benchmarks: z.array(
    z.object({
      suite: z.string(),
      name: z.string(),
      key: z.string().optional(),
      metric: z.string(),
      unit: z.string(),
      better: z.enum(['lower', 'higher']),
    }),
  ),
  machines: z.array(
    z.object({
      os: z.string(),
      cpu: z.string(),
      cores: z.int(),
      image: z.string().optional(),
      toolchains: z.record(z.string(), z.string()),
    }),
  ),
  entries: z.array(
    z.object({
      kind: z.enum(['commit', 'creep', 'toolchain']),
      base: commit,
      head: commit,
      time,
      machine: index.optional(),
      readings: z.custom<ReadingRow[]>((rows) => Array.isArray(rows) && rows.every(isReadingRow)),
    }),
  ),
});

/** `source` names the history in an error. */
export function parseHistory(bytes: Uint8Array, source: string): History {
  try {
    const document: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const { version } = headerSchema.parse(document);
    if (version <= VERSION) return fromFile(fileSchema.parse(document));
    throw new GateError(
      'history-newer',
      `${source} is in version ${version} of the history format, and this perf-gate reads up to ${VERSION}. Upgrade perf-gate.`,
    );
  } catch (error) {
    if (error instanceof GateError) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const reason = issue ? `${issue.path.join('.')}: ${issue.message}` : messageOf(error);
    throw new GateError(
      'history-damaged',
      `${source} is damaged, or is no perf-gate history (${reason}).`,
    );
  }
}

function lookUp<T>(table: readonly T[], position: number, what: string): T {
  const found = table[position];
  if (found === undefined) throw new Error(`there is no ${what} ${position}`);
  return found;
}

function fromFile(file: z.infer<typeof fileSchema>): History {
  const ids = file.benchmarks.map(idOf);
  const withMachine = <T extends { machine?: number }>({ machine, ...rest }: T) => ({
    ...rest,
    machine: machine === undefined ? undefined : lookUp(file.machines, machine, 'machine'),
  });
  const entries = file.entries.map((entry): Entry => {
    const readings: Entry['readings'] = new Map();
    // Emptied on the way, so that the rows and the readings are not all in memory at once.
    for (const row of entry.readings.splice(0)) {
      const [benchmark, verdict, base, head, ratio, low, high, link, error] = row;
      const id = lookUp(ids, benchmark, 'benchmark');
      readings.set(id, { verdict, base, head, ratio, low, high, link, error });
    }
    return { ...withMachine(entry), readings };
  });
  return {
    benchmarks: new Map(file.benchmarks.map((benchmark) => [idOf(benchmark), benchmark])),
    entries: entries.sort(byTime),
    thinnedUntil: file.thinnedUntil,
    kept: file.kept && withMachine(file.kept),
  };
}

/** The text's position in a table, which takes it in if it is new. */
function numberIn(table: Map<string, number>, text: string): number {
  const number = table.get(text) ?? table.size;
  table.set(text, number);
  return number;
}

/** One entry a line, so that a history kept in git has small diffs. */
export function serializeHistory(history: History): string {
  const ids = new Map<string, number>();
  const machines = new Map<string, number>();
  const machineNumber = (machine?: Machine) =>
    machine && numberIn(machines, JSON.stringify(machine));
  const entries = history.entries.map(({ kind, base, head, time, machine, readings }) => {
    const rows = [...readings].map(([id, reading]): ReadingRow => {
      const { verdict, base, head, ratio, low, high, link, error } = reading;
      return [numberIn(ids, id), verdict, base, head, ratio, low, high, link, error];
    });
    const entry = { kind, base, head, time, machine: machineNumber(machine), readings: rows };
    return JSON.stringify(entry);
  });
  const { thinnedUntil, kept } = history;
  const header = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    thinnedUntil,
    kept: kept && { ...kept, machine: machineNumber(kept.machine) },
  });
  const benchmarks = [...ids.keys()].map((id) => JSON.stringify(history.benchmarks.get(id)));
  const lists = Object.entries({ benchmarks, machines: [...machines.keys()], entries }).map(
    ([name, lines]) => `"${name}":[\n${lines.join(',\n')}\n]`,
  );
  return `${header.slice(0, -1)},\n${lists.join(',\n')}}\n`;
}
