import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Once, Request, Session, Step, Wanted } from '../../harnesses/drivers/driver.ts';
import { keyOf, type Measurement } from '../../measurement.ts';
import { SIDES, type BySide, type SideName } from '../../result.ts';
import type { RunRequest } from '../source.ts';
import { RunFailure, type Launcher } from './launcher.ts';
import type { Reading } from './reading.ts';
import { runSteps, Unreadable } from './steps.ts';

/** A group of benchmarks should measure at least this many times as long as its launch takes. */
const WORK_PER_LAUNCH = 4;

/** For a command that no driver knows: it is told what is wanted, and may ignore that. */
function plainSession(launcher: Launcher): Session {
  const { command } = launcher.suite;
  return {
    narrows: true,
    steps({ wanted }) {
      if (!wanted) return [{ command }];
      const list = join(launcher.scratch, 'only');
      writeFileSync(list, [...new Set(wanted.map(({ name }) => `${name}\n`))].join(''));
      return [{ command, env: { PERF_GATE_ONLY: list } }];
    },
  };
}

function onceOf({ metrics }: Measurement, otherSide: Once = { ns: 0, allocates: false }): Once {
  const [{ unit, value }] = metrics;
  const allocates = metrics.some((metric) => metric.unit === 'allocs/op' && metric.value > 0);
  return {
    ns: Math.max(unit === 'ns' ? value : Infinity, otherSide.ns),
    allocates: allocates || otherSide.allocates,
  };
}

/** The runs of a harness on both sides: which benchmarks, and for how long. */
export class HarnessRuns {
  readonly formats = new Set<string>();
  readonly #launchers: BySide<Launcher>;
  readonly #sessions: Partial<BySide<Session>>;
  /** What each side has, once that is known. */
  readonly #known: Partial<BySide<Map<string, Wanted>>> = {};
  readonly #once = new Map<string, Once>();
  readonly #ran: Partial<Record<'whole' | 'narrowed', Step[]>> = {};
  #launchMs?: number;
  #benchmarkMs?: number;
  /** Selecting benchmarks went wrong, so every run is whole. */
  unfiltered = false;

  constructor(launchers: BySide<Launcher>, sessions: Partial<BySide<Session>> = {}) {
    this.#launchers = launchers;
    this.#sessions = sessions;
  }

  get driven(): boolean {
    return SIDES.some((side) => this.#sessions[side]);
  }

  get knowsBothSides(): boolean {
    return SIDES.every((side) => this.#known[side]);
  }

  adopt(sessions: BySide<Session> | undefined): void {
    Object.assign(this.#sessions, sessions);
  }

  /** Gives whether the side's driver had a rehearsal. */
  async rehearse(side: SideName): Promise<boolean> {
    const rehearsal = this.#sessions[side]?.rehearsal;
    if (!rehearsal) return false;
    const launcher = this.#launchers[side];
    const startedAt = performance.now();
    if (rehearsal.timed) {
      const measurements = this.learn(side, await runSteps(launcher, rehearsal.steps, 0));
      for (const measurement of measurements) {
        const key = keyOf(measurement);
        this.#once.set(key, onceOf(measurement, this.#once.get(key)));
      }
    } else {
      await launcher.settle();
      for (const step of rehearsal.steps) await launcher.run(step);
    }
    const launchMs = (performance.now() - startedAt) / rehearsal.steps.length;
    this.#launchMs = Math.min(launchMs, this.#launchMs ?? Infinity);
    return true;
  }

  /** The keys that timed rehearsals reported on either side. */
  rehearsed(isWanted: (benchmark: Wanted) => boolean = () => true): string[] | undefined {
    if (this.#once.size === 0) return undefined;
    const known = SIDES.map((side) => [...(this.#known[side]?.values() ?? [])]);
    // A side that has none of those wanted runs one other, which costs less than all.
    const keys = known.flatMap((own) => {
      const wanted = own.filter(isWanted);
      return (wanted.length > 0 ? wanted : own.slice(0, 1)).map(keyOf);
    });
    return [...new Set(keys)];
  }

  /** Takes in a run of everything that the user selected. */
  learn(side: SideName, { formats, measurements }: Reading): Measurement[] {
    for (const format of formats) this.formats.add(format);
    const known = (this.#known[side] ??= new Map<string, Wanted>());
    for (const measurement of measurements) known.set(keyOf(measurement), measurement);
    return measurements;
  }

  async run(side: SideName, request: RunRequest): Promise<Measurement[]> {
    const startedAt = performance.now();
    const measurements = await this.#narrowest(side, request);
    this.#benchmarkMs ??= (performance.now() - startedAt) / measurements.length;
    return measurements;
  }

  async #narrowest(side: SideName, { wanted: keys, padding }: RunRequest): Promise<Measurement[]> {
    const launcher = this.#launchers[side];
    const launch = (wanted?: Wanted[]) => {
      const steps = this.#steps(side, { wanted, shorten: this.#shortens() });
      this.#ran[wanted ? 'narrowed' : 'whole'] ??= steps;
      return runSteps(launcher, steps, padding);
    };
    const wanted = this.#select(side, keys);
    if (!wanted) return this.learn(side, await launch());

    try {
      const { measurements } = await launch(wanted);
      const got = new Set(measurements.map(keyOf));
      if (wanted.every((each) => got.has(keyOf(each)))) {
        // A filter may let through what the user's own left out.
        return measurements.filter((each) => !this.driven || this.#known[side]?.has(keyOf(each)));
      }
    } catch (error) {
      if (!(error instanceof RunFailure) || error.timedOut) throw error;
      const failed = !(error instanceof Unreadable && error.yieldedNothing);
      // Benchmarks that depend on each other fail every time they run apart. Others are flaky.
      if (failed && (!this.driven || (await launch(wanted).then(Boolean, () => false))))
        throw error;
    }
    const whole = this.learn(side, await launch());
    this.unfiltered = true;
    return whole;
  }

  /** The benchmarks to ask for by name, or undefined to run the user's own selection. */
  #select(side: SideName, keys?: readonly string[]): Wanted[] | undefined {
    const known = this.#known[side];
    const session = this.#sessions[side];
    if (!known || this.unfiltered || session?.narrows === false) return undefined;
    const wanted = (keys ?? (session?.byName ? [...known.keys()] : [])).flatMap((key) => {
      const found = known.get(key);
      return found ? { ...found, once: this.#once.get(key) } : [];
    });
    // After a timed rehearsal each benchmark has its own duration, so even all go by name.
    const byName = session?.byName ?? session?.rehearsal?.timed;
    const everything = session && !byName && wanted.length === known.size;
    return wanted.length === 0 || everything ? undefined : wanted;
  }

  #steps(side: SideName, request: Request): Step[] {
    return (this.#sessions[side] ?? plainSession(this.#launchers[side])).steps(request);
  }

  #shortens(): boolean {
    const chosen = SIDES.some((side) => this.#sessions[side]?.ownDuration);
    return this.#launchers.head.suite.shorten && !chosen;
  }

  groups(wanted: readonly string[]): string[][] {
    const { prepare, pauseMs } = this.#launchers.head.suite;
    const apart = !this.unfiltered && !prepare && pauseMs === 0;
    if (!apart || !this.#launchMs || !this.#benchmarkMs) return [[...wanted]];
    const size = Math.ceil((WORK_PER_LAUNCH * this.#launchMs) / this.#benchmarkMs);
    const groups: string[][] = [];
    for (const twins of this.#inseparable(wanted)) {
      const last = groups.at(-1);
      if (last && last.length < size) last.push(...twins);
      else groups.push(twins);
    }
    return groups;
  }

  /** A filter that names one benchmark also runs its namesakes in the same launch. */
  #inseparable(keys: readonly string[]): Iterable<string[]> {
    const byName = new Map<string, string[]>();
    for (const key of keys) {
      const found = this.#known.head?.get(key);
      const name = found ? `${found.step ?? 0} ${found.selector ?? found.name}` : key;
      byName.set(name, [...(byName.get(name) ?? []), key]);
    }
    return byName.values();
  }

  /** The launch that runs one benchmark under a profiler. */
  stepFor(side: SideName, key: string): Step | undefined {
    const wanted = this.#select(side, [key]);
    return this.#steps(side, { wanted, shorten: this.#shortens(), profiled: true })[0];
  }

  /** The first whole run and the first narrowed one. Later ones differ only in their filters. */
  stepsRun(): Step[] {
    return [...(this.#ran.whole ?? []), ...(this.#ran.narrowed ?? [])];
  }
}
