import type { Env, Side } from '../../checkout/side.ts';
import type { Measurement } from '../../measurement.ts';
import type { Shell } from '../../process/shell.ts';
import { otherSide, type BySide, type Note, type SideName, type SuiteRun } from '../../result.ts';
import type { Suite } from '../../settings.ts';
import type { RunRequest, Source } from '../source.ts';
import { drive, reach, type Driving } from './driving.ts';
import { HarnessRuns } from './harness-runs.ts';
import { Launcher, RunFailure } from './launcher.ts';
import { glimpse, type Glimpse } from './recognise.ts';
import { showSteps } from './show-steps.ts';
import { emptyResults } from './site.ts';
import { Unreadable } from './steps.ts';
import { timeOf } from './whole-command.ts';

export interface SuiteRunner extends Required<Source> {
  suite: Suite;
  /**
   * Builds both sides. Call it before the clock starts; `run` calls it otherwise. A driver's
   * rehearsal counts as the first warm-up, and so lowers `suite.warmup`.
   */
  ready(): Promise<void>;
  describe(): SuiteRun;
  notes(): Note[];
  /** The command that runs one benchmark, and its whole environment. */
  invocation(
    side: SideName,
    key: string,
  ): { command: string; cwd: string; env: Env; format: string };
}

interface Parts {
  suite: Suite;
  sides: BySide<Side>;
  shell: Shell;
  /** Lets even the first run leave out what `only`, `shard` or a rule excludes. */
  isWanted?: (benchmark: Pick<Measurement, 'name' | 'scope'>) => boolean;
}

/** A plain object, so that a caller can wrap one of its methods by spreading it. */
export function createSuiteRunner(parts: Parts): SuiteRunner {
  const runner = new Runner(parts);
  return {
    suite: runner.suite,
    ready: () => runner.ready(),
    run: (side, request) => runner.run(side, request),
    groups: (wanted) => runner.groups(wanted),
    canRunTogether: () => runner.canRunTogether(),
    runTogether: (request) => runner.runTogether(request),
    describe: () => runner.describe(),
    notes: () => runner.notes(),
    invocation: (side, key) => runner.invocation(side, key),
  };
}

class Runner implements SuiteRunner {
  readonly suite: Suite;
  readonly #isWanted: Parts['isWanted'];
  readonly #canPin: boolean;
  readonly #launchers: BySide<Launcher>;
  /** How results are had. Unset until `auto` has seen some output. */
  #way?: HarnessRuns | 'time';
  #ready?: Promise<void>;
  #failures: Driving['failures'] = {};
  /** Runs made to decide the format, until they are asked for. */
  readonly #glimpses = new Map<SideName, Promise<Glimpse>>();
  /** Whether to try a driver's way into an opaque command. */
  #mayReach = true;
  #startsFirst: SideName = 'base';

  constructor({ suite, sides, shell, isWanted }: Parts) {
    this.#isWanted = isWanted;
    this.suite = { ...suite };
    this.#canPin = shell.canPin;
    this.#launchers = {
      base: new Launcher(suite, { ...sides.base, name: 'base' }, shell),
      head: new Launcher(suite, { ...sides.head, name: 'head' }, shell),
    };
    if (suite.format === 'time') this.#way = 'time';
  }

  ready(): Promise<void> {
    return (this.#ready ??= this.#build());
  }

  async #build(): Promise<void> {
    if (this.#way) return;
    const { format, resultsFile, warmup } = this.suite;
    const driving = await drive(this.#launchers);
    if (driving) {
      this.#way = driving.runs;
      this.#failures = driving.failures;
      if (driving.rehearsed) this.suite.warmup = Math.max(warmup - 1, 0);
    } else if (format !== 'auto' || resultsFile) {
      this.#way = new HarnessRuns(this.#launchers);
    }
  }

  async run(side: SideName, request: RunRequest): Promise<Measurement[]> {
    await this.ready();
    const failure = this.#failures[side];
    if (failure) throw failure;
    const way = (this.#way ??= await this.#decide(side, request.padding));
    const early = this.#glimpses.get(side);
    this.#glimpses.delete(side);
    const seen = await early;
    if (way !== 'time') return this.#runHarness(way, side, request, seen);
    if (seen) return timeOf(this.suite, seen.finished);
    await this.#launchers[side].settle();
    return this.#time(side, request);
  }

  /** A side that prints nothing may only lack the benchmarks, so wall time takes both to agree. */
  async #decide(first: SideName, padding: number): Promise<HarnessRuns | 'time'> {
    for (const side of [first, otherSide(first)]) {
      const seen = glimpse(this.#launchers[side], padding);
      this.#glimpses.set(side, seen);
      try {
        if ((await seen).isHarness) return new HarnessRuns(this.#launchers);
      } catch (error) {
        if (side === first) this.#glimpses.delete(side);
        if (side === first || !(error instanceof RunFailure)) throw error;
      }
    }
    return 'time';
  }

  async #runHarness(runs: HarnessRuns, side: SideName, asked: RunRequest, seen?: Glimpse) {
    const mayReach = this.#mayReach && !runs.driven;
    const request = { ...asked, wanted: asked.wanted ?? runs.rehearsed(this.#isWanted) };
    try {
      if (seen?.refusal) throw seen.refusal;
      const found = seen?.reading ? runs.learn(side, seen.reading) : await runs.run(side, request);
      this.#mayReach = false;
      const [format = '', ...others] = runs.formats;
      // Not before the pair is over, or one of its runs would be shortened and the other not.
      if (!runs.driven && runs.knowsBothSides && others.length === 0)
        runs.adopt(reach(this.#launchers, format, 'readable'));
      return found;
    } catch (error) {
      const table = mayReach && error instanceof Unreadable && error.tableOf;
      const sessions = table && reach(this.#launchers, table, 'unreadable');
      if (!sessions) throw error;
      const reached = new HarnessRuns(this.#launchers, sessions);
      const found = await reached.run(side, request).catch((second: unknown) => {
        // The environment did not get through, so the user has to add the flag.
        throw second instanceof RunFailure ? error : second;
      });
      this.#way = reached;
      // The other side's glimpse can only be the same table.
      this.#glimpses.clear();
      return found;
    }
  }

  async #time(side: SideName, { padding }: RunRequest, pinned = false): Promise<Measurement[]> {
    const step = { command: this.suite.command };
    return timeOf(this.suite, await this.#launchers[side].run(step, { padding, pinned }));
  }

  groups(wanted: readonly string[]): string[][] {
    return this.#way instanceof HarnessRuns ? this.#way.groups(wanted) : [[...wanted]];
  }

  canRunTogether(): boolean {
    const { prepare, pauseMs } = this.suite;
    return this.#way === 'time' && this.#canPin && !prepare && pauseMs === 0;
  }

  async runTogether(request: RunRequest): Promise<BySide<Measurement[]>> {
    const first = (this.#startsFirst = otherSide(this.#startsFirst));
    const runs = [this.#time(first, request, true), this.#time(otherSide(first), request, true)];
    // Neither may outlive a failure of the other, and disturb the next run.
    await Promise.allSettled(runs);
    const [early = [], late = []] = await Promise.all(runs);
    return first === 'base' ? { base: early, head: late } : { base: late, head: early };
  }

  #format(): string {
    if (!(this.#way instanceof HarnessRuns)) return this.#way ?? this.suite.format;
    return [...this.#way.formats].join('+') || this.suite.format;
  }

  describe(): SuiteRun {
    const steps = this.#way instanceof HarnessRuns ? this.#way.stepsRun() : [];
    const commands = showSteps(steps, this.#launchers);
    return {
      name: this.suite.name,
      format: this.#format(),
      commands: commands.length > 0 ? commands : [this.suite.command],
    };
  }

  notes(): Note[] {
    const { name, format } = this.suite;
    const command = name ? `the command of suite ${name}` : 'the command';
    if (this.#way === 'time' && format === 'auto') {
      const message =
        `The wall time of ${command} was measured, because it printed no benchmark results.\n` +
        'Set `format: time` to confirm this, or `results-file` if it writes its results to a file.';
      return [{ code: 'wall-time', level: 'info', message }];
    }
    if (this.#way instanceof HarnessRuns && this.#way.unfiltered) {
      const message = `Single benchmarks could not be run apart, so ${command} ran whole each time.`;
      return [{ code: 'not-narrowed', level: 'info', message }];
    }
    return [];
  }

  invocation(side: SideName, key: string) {
    const launcher = this.#launchers[side];
    const own = this.#way instanceof HarnessRuns ? this.#way.stepFor(side, key) : undefined;
    emptyResults(launcher);
    const step = own ?? { command: this.suite.command };
    return { ...launcher.place(step), format: own?.format ?? this.#format() };
  }
}
