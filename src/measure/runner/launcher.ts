import { existsSync, mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Env, Side } from '../../checkout/side.ts';
import { GateError } from '../../errors.ts';
import type { Step } from '../../harnesses/drivers/driver.ts';
import { describeFailure } from '../../process/failure.ts';
import type { Finished, Launch, Shell } from '../../process/shell.ts';
import type { SideName } from '../../result.ts';
import type { Suite } from '../../settings.ts';

export type LaunchOptions = Pick<Launch, 'keepBytes' | 'pinned'> & { padding?: number };

export class RunFailure extends GateError {
  readonly timedOut: boolean;

  constructor(message: string, timedOut = false) {
    super('run-failed', message);
    this.timedOut = timedOut;
  }
}

/** Starts one suite's commands on one side. */
export class Launcher {
  readonly suite: Suite;
  readonly side: Side;
  readonly name: SideName;
  readonly cwd: string;
  readonly #shell: Shell;
  #scratch?: string;

  constructor(suite: Suite, side: Side, shell: Shell) {
    this.suite = suite;
    this.side = side;
    this.name = side.name;
    this.cwd = resolve(side.root, suite.workingDirectory);
    this.#shell = shell;
  }

  /** A private folder, whose path is as long as the other side's. */
  get scratch(): string {
    return (this.#scratch ??= mkdtempSync(join(this.side.home, 'suite-')));
  }

  /** Where a step runs, and its whole environment. */
  place(step: Step): { command: string; cwd: string; env: Env } {
    const env: Env = { ...this.side.env, PERF_GATE_SIDE: this.name };
    // A gate that runs inside another gate's benchmark must not pass on that one's list.
    delete env.PERF_GATE_ONLY;
    return { command: step.command, cwd: step.cwd ?? this.cwd, env: { ...env, ...step.env } };
  }

  /** Resolves whatever the command's status. */
  async attempt(step: Step, { padding = 0, ...options }: LaunchOptions = {}): Promise<Finished> {
    const { command, cwd, env } = this.place(step);
    if (!existsSync(cwd)) {
      throw new RunFailure(
        `The folder ${this.suite.workingDirectory} does not exist on ${this.name}.\n` +
          "Give `working-directory` from the repository's root.",
      );
    }
    env.PERF_GATE_PADDING = 'x'.repeat(padding);
    return this.#shell.run({ command, cwd, env, timeoutMs: this.suite.timeoutMs, ...options });
  }

  async run(step: Step, options?: LaunchOptions, what = 'command'): Promise<Finished> {
    const finished = await this.attempt(step, options);
    if (finished.status === 0 && !finished.timedOut) return finished;
    const ending = describeFailure(finished, this.suite.timeoutMs);
    throw new RunFailure(`${this.subject(what)} ${ending}`, finished.timedOut);
  }

  /** What comes before every run. */
  async settle(): Promise<void> {
    const { prepare, pauseMs, timeoutMs } = this.suite;
    if (prepare) await this.run({ command: prepare }, {}, '`prepare` command');
    if (pauseMs === 0) return;
    // Sleeping in the shell lets an interrupt end the pause.
    const { cwd, env } = this.place({ command: '' });
    const command = `sleep ${pauseMs / 1000}`;
    await this.#shell.run({ command, cwd, env, timeoutMs: pauseMs + timeoutMs });
  }

  /** How a message about a failure starts. */
  subject(what = 'command'): string {
    const suite = this.suite.name ? ` of suite ${this.suite.name}` : '';
    return `The ${what}${suite} on ${this.name}`;
  }
}
