import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Profile } from 'pprof-format';
import { quote } from 'shell-quote';
import { GateError } from '../../errors.ts';
import type { Frame, Job, Profiler, Sample } from './profiler.ts';
import { withoutQuoted } from './tools.ts';

/** Go takes only 100 samples a second. */
const RUN_NS = 2e9;
/** Go notes one allocation in about this many bytes. */
const BYTES_PER_SAMPLE = 512 * 1024;

/** The metrics that Go's memory profile explains, and the column that holds each. */
export const GO_MEMORY_METRICS = new Map([
  ['B/op', 'alloc_space'],
  ['allocs/op', 'alloc_objects'],
]);

function readPprof(bytes: Uint8Array, costColumn: string): Sample[] {
  const profile = Profile.decode(gunzipSync(bytes));
  const text = (index: number | bigint) => profile.stringTable.strings[Number(index)] ?? '';
  const functions = new Map(profile.function.map((entry) => [Number(entry.id), entry]));
  // A location has several lines where calls were inlined, the innermost first.
  const locations = new Map(
    profile.location.map(({ id, line: lines }) => [
      Number(id),
      lines.flatMap(({ functionId, line }): Frame[] => {
        const entry = functions.get(Number(functionId));
        return entry
          ? [{ name: text(entry.name), file: text(entry.filename), line: Number(line) }]
          : [];
      }),
    ]),
  );
  const columns = profile.sampleType.map(({ type }) => text(type));
  return profile.sample.map(({ locationId, value }) => {
    const column = (name: string) => Number(value[columns.indexOf(name)] ?? 0);
    return {
      stack: locationId.flatMap((id) => locations.get(Number(id)) ?? []).reverse(),
      cost: column(costColumn),
      count: column('samples') + column('alloc_space') / BYTES_PER_SAMPLE,
    };
  });
}

/** Added flags reach only the last command of a line, and none after a comment. */
const ENDS_IN_GO_TEST =
  /((^|[;&\n])\s*(\w+=\S*\s+)*go test|-test\.bench)\b(?!.*\s#)([^;|&\n]|(?<=>)&)*$/;

/** A Go benchmark's command with one more flag, and the same number of operations on both sides. */
export function withGoFlag(job: Job, runNs: number, flag: string, file: string) {
  if (!ENDS_IN_GO_TEST.test(withoutQuoted(job.command))) {
    throw new GateError(
      'no-profiler',
      'Make `go test` the whole command to see which function got slower.',
    );
  }
  const operations = Math.max(1, Math.round(runNs / job.operationNs));
  const flags = [`benchtime=${operations}x`, 'count=1', `${flag}=${join(job.folder, file)}`];
  // `go test` takes these under their long names too, and the last of a repeated flag holds.
  const command = `${job.command.trimEnd()} ${quote(flags.map((flag) => `-test.${flag}`))}`;
  return Promise.resolve({ command, env: job.env });
}

const FILE = 'profile.pprof';

export const pprof: Profiler = {
  name: 'pprof',
  fixesWork: true,

  wrap: (job) =>
    withGoFlag(job, RUN_NS, GO_MEMORY_METRICS.has(job.metric) ? 'memprofile' : 'cpuprofile', FILE),

  async read({ folder, metric }) {
    const file = join(folder, FILE);
    const samples = readPprof(await readFile(file), GO_MEMORY_METRICS.get(metric) ?? 'cpu');
    return { samples, files: [file] };
  },
};
