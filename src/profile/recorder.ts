import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GateError } from '../errors.ts';
import { describeFailure } from '../process/failure.ts';
import type { Shell } from '../process/shell.ts';
import type { BySide, SideName } from '../result.ts';
import type { Suite } from '../settings.ts';
import type { Command, Job, Profiler, Recording } from './profilers/profiler.ts';

/** One benchmark, and what it takes to run it. */
export interface Target extends Pick<Job, 'metric' | 'operationNs' | 'timedAsWhole' | 'signal'> {
  suite: Pick<Suite, 'prepare' | 'pauseMs' | 'timeoutMs'>;
  commandOn(side: SideName): Command;
  /** Where `prepare` runs, which is not always where a harness's binary does. */
  workingDirectories: BySide<string>;
  shell: Shell;
  scratch: string;
}

/** Profiling one benchmark takes this long at most, or three runs a side if they take longer. */
const LIMIT_MS = 30_000;
const ASSURED_RUNS = 6;
/** Left for comparing the profiles. */
const RESERVE_MS = 1500;
const LEAST_READING_MS = 10_000;

/** A profile grew too large. The next ones are sparser, and cannot be compared with earlier ones. */
export class Overflow extends Error {}

/** Takes pairs of profiles for as long as the time limit allows. */
export class Recorder {
  readonly #target: Target;
  readonly #deadline = performance.now() + LIMIT_MS - RESERVE_MS;
  #runs = 0;
  #overflows = 0;
  #lastPairMs = 0;

  constructor(target: Target) {
    this.#target = target;
  }

  get hasTime(): boolean {
    return this.#runs + 2 <= ASSURED_RUNS || this.#lastPairMs < this.#deadline - performance.now();
  }

  /** The time that is left, which an assured run may stretch to `needed`. */
  #allowance(needed: number): number {
    const left = this.#deadline - performance.now();
    return Math.ceil(Math.max(left, this.#runs <= ASSURED_RUNS ? needed : 1));
  }

  async pair(profiler: Profiler): Promise<BySide<Recording>> {
    const started = performance.now();
    const first = this.#runs % 4 < 2 ? 'head' : 'base';
    const one = await this.#record(profiler, first);
    const other = await this.#record(profiler, first === 'head' ? 'base' : 'head');
    this.#lastPairMs = performance.now() - started;
    return first === 'head' ? { head: one, base: other } : { base: one, head: other };
  }

  async #run(launch: Command, needed: number, what: string, overflow?: RegExp) {
    const timeoutMs = this.#allowance(needed);
    const finished = await this.#target.shell.run({ ...launch, timeoutMs });
    if (finished.timedOut) throw new GateError('profiler-failed', `${what} ran out of time.`);
    if (overflow?.test(finished.tail)) {
      this.#overflows++;
      throw new Overflow();
    }
    if (finished.status === 0) return;
    const [how] = describeFailure(finished, timeoutMs).split('\n');
    const lastWords = finished.tail.trim().split('\n').at(-1)?.slice(0, 200);
    throw new GateError('profiler-failed', `${what} ${how ?? ''} ${lastWords ?? ''}`.trim());
  }

  async #record(profiler: Profiler, side: SideName): Promise<Recording> {
    const { suite, scratch, metric, operationNs, timedAsWhole, signal } = this.#target;
    const plain = this.#target.commandOn(side);
    const folder = await mkdtemp(join(scratch, 'profile-'));
    const overflows = this.#overflows;
    const job = { ...plain, folder, metric, operationNs, timedAsWhole, overflows, signal };
    const wrapped = await profiler.wrap(job);
    this.#runs++;
    if (suite.prepare)
      await this.#run(
        { env: plain.env, cwd: this.#target.workingDirectories[side], command: suite.prepare },
        suite.timeoutMs,
        '`prepare`',
      );
    await sleep(suite.pauseMs, undefined, { signal });

    // Only a command that is timed as a whole is known to be stuck before its own timeout.
    const needed = timedAsWhole ? 5000 + (5 * operationNs) / 1e6 : suite.timeoutMs;
    const what = `Under ${profiler.name}, the command on ${side}`;
    await this.#run({ cwd: plain.cwd, ...wrapped }, needed, what, profiler.overflow);
    const inTime = AbortSignal.timeout(this.#allowance(LEAST_READING_MS));
    return profiler.read({ ...job, signal: AbortSignal.any([signal, inTime]) });
  }
}
