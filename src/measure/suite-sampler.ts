import { messageOf } from '../errors.ts';
import { displayNames, type Measurement } from '../measurement.ts';
import { errorNote } from '../outcome.ts';
import type { Note, SideName } from '../result.ts';
import type { Policy } from '../settings.ts';
import type { Random } from '../stats/random.ts';
import { addPair, createBenchmark, metricOf, Mismatch, type Benchmark } from './benchmark.ts';
import { isOpen, record } from './gauge.ts';
import { createLockstep, type Lockstep } from './lockstep.ts';
import { newRequest, nextLeader, runPair, type Pair } from './pairing.ts';
import { COMMAND_METRICS, type Source } from './source.ts';

export interface Surroundings {
  now: () => number;
  signal: AbortSignal;
  random: Random;
  policyFor: (suite: string, benchmark: Pick<Measurement, 'name' | 'scope'>) => Policy;
}

function baseNote(error: unknown): Note {
  return { code: 'base-failed', level: 'warning', message: messageOf(error) };
}

function collisionNote(name: string, error: unknown): Note {
  const message =
    `${name} failed when two copies ran at once, so it was measured without lockstep.\n` +
    messageOf(error);
  return { code: 'lockstep-failed', level: 'warning', message };
}

/** Runs the pairs of one suite, and keeps what they reported. */
export class SuiteSampler {
  readonly source: Source;
  readonly benchmarks = new Map<string, Benchmark>();
  readonly notes: Note[] = [];
  /** The names of the metrics that the suite reports, and of those that it is to be gated on. */
  readonly metrics = { reported: new Set<string>(), asked: new Set<string>() };
  /** Measuring time, without the warm-up. */
  spentMs = 0;
  private readonly around: Surroundings;
  private reportedCount = 0;
  private firstPairMs = 0;

  constructor(source: Source, around: Surroundings) {
    this.source = source;
    this.around = around;
  }

  sampling(): Benchmark[] {
    return [...this.benchmarks.values()].filter(({ state }) => state === 'sampling');
  }

  /** About how long so many pairs of every benchmark take. */
  leastMs(pairs: number): number {
    return this.sampling().length > 0 ? pairs * this.firstPairMs : 0;
  }

  /** The first pair of all, measured or not, shows what the suite holds. */
  async warmUp(): Promise<void> {
    const { random, signal, now } = this.around;
    const started = now();
    for (let round = 0; round < this.source.suite.warmup; round++) {
      const request = newRequest(random, this.wanted(this.sampling()));
      const pair = await runPair(this.source, nextLeader(random), request, signal);
      if (signal.aborted) return;
      if (round === 0) this.discover(pair, now() - started);
      this.noteFailures(pair);
      if (this.sampling().length === 0) return;
    }
  }

  /** One pair for a group of benchmarks; without one, for whatever the suite turns out to hold. */
  async measure(group?: Benchmark[]): Promise<void> {
    const [first] = group ?? [];
    if (first?.lockstep?.next) return this.measureTogether(first, first.lockstep);
    const { random, signal, now } = this.around;
    const leader = nextLeader(random, first);
    const request = newRequest(random, this.wanted(group ?? []));
    const started = now();
    const pair = await runPair(this.source, leader, request, signal);
    const pairMs = now() - started;
    this.spentMs += pairMs;
    if (signal.aborted) return;
    if (!group) this.discover(pair, pairMs);
    this.noteFailures(pair);
    const members = (group ?? this.sampling()).filter(({ state }) => state === 'sampling');
    for (const benchmark of members) {
      Object.assign(benchmark, { leader, pairMs, sharedBy: members.length });
      this.add(benchmark, pair);
    }
  }

  private async measureTogether(benchmark: Benchmark, { together }: Lockstep): Promise<void> {
    const { random, signal, now } = this.around;
    const started = now();
    try {
      const runs = await this.source.runTogether?.(newRequest(random));
      const base = metricOf(runs?.base[0], COMMAND_METRICS.cpu);
      const head = metricOf(runs?.head[0], COMMAND_METRICS.cpu);
      if (!base || !head) throw new Error('It gave no CPU time.');
      record(together, { base, head });
    } catch (error) {
      // Should the command be broken on its own too, the next ordinary pair will say so.
      benchmark.lockstep = undefined;
      if (!signal.aborted) this.notes.push(collisionNote(benchmark.name, error));
    }
    this.spentMs += now() - started;
  }

  private wanted(group: Benchmark[]): string[] | undefined {
    const all = group.length === 0 || group.length === this.reportedCount;
    return all ? undefined : group.map(({ key }) => key);
  }

  private discover({ reported: { base, head } }: Pair, pairMs: number): void {
    this.firstPairMs = pairMs;
    const found = new Map([...(head ?? []), ...(base ?? [])]);
    const names = displayNames(found.values());
    this.reportedCount = found.size;
    for (const [key, measurement] of found) {
      const policy = this.around.policyFor(this.source.suite.name, measurement);
      const first = { base: base?.get(key), head: head?.get(key) };
      for (const { name } of [...measurement.metrics, ...(first.head?.metrics ?? [])]) {
        this.metrics.reported.add(name);
      }
      if (!policy.wanted) continue;
      for (const name of policy.metrics ?? []) this.metrics.asked.add(name);
      const benchmark = createBenchmark({ key, name: names.get(key) ?? key }, first, policy);
      this.benchmarks.set(key, benchmark);
      // What a side that failed does not report is neither added nor removed.
      if (!base || !head) {
        for (const gauge of benchmark.gauges) gauge.outcome = head ? 'inconclusive' : 'error';
      } else if (this.source.suite.lockstep && this.source.canRunTogether?.()) {
        benchmark.lockstep = createLockstep(benchmark);
      }
    }
  }

  private add(benchmark: Benchmark, { reported: { base, head } }: Pair): void {
    try {
      addPair(benchmark, { base: base?.get(benchmark.key), head: head?.get(benchmark.key) });
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      // A crash can take thousands of benchmarks with it. Their rows name them all.
      const note = error.side === 'head' ? errorNote(error) : baseNote(error);
      if (!this.notes.some(({ code }) => code === note.code)) this.notes.push(note);
      cutShort(benchmark, error.side);
    }
  }

  private noteFailures({ failures }: Pair): void {
    const side = 'head' in failures ? 'head' : 'base';
    if (!(side in failures)) return;
    const note = side === 'head' ? errorNote(failures.head) : baseNote(failures.base);
    if (side === 'head' && 'base' in failures) {
      note.message = note.message.replace(/$/m, ' It fails on base too.');
    }
    this.notes.push(note);
    for (const benchmark of this.sampling()) cutShort(benchmark, side);
  }
}

function cutShort(benchmark: Benchmark, failed: SideName): void {
  benchmark.state = 'cut short';
  if (failed === 'base') return;
  for (const gauge of benchmark.gauges) {
    if (isOpen(gauge) || gauge.primary) gauge.outcome ??= 'error';
  }
}
