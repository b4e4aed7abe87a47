import type { Env, Side } from '../checkout/side.ts';
import type { Shell } from '../process/shell.ts';
import type { ProgressListener } from '../progress.ts';
import type { Note, SideName } from '../result.ts';
import type { Suite } from '../settings.ts';

/** What the CLI or the action hands to a command. */
export interface Context {
  /** A folder in the user's repository. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Aborts with a `GateError` whose code is `interrupted`. */
  signal: AbortSignal;
  onProgress: ProgressListener;
  /** Extra environment for `git fetch` alone, such as credentials. */
  fetchEnv?: Env;
  /** Where files that belong with the result go, such as raw profiles. */
  attachments?: string;
}

/** The temporary place where revisions are checked out, built and run. */
export interface Workbench {
  context: Context;
  /** The root of the user's repository. */
  workspace: string;
  scratch: string;
  shell: Shell;
  notes: Note[];
  /** A new checkout with `copy` applied and an environment of its own. */
  checkOut(name: SideName, sha: string): Promise<Side>;
  /** Runs the suite's `setup` there, unless the same one has run. Throws `setup-failed`. */
  setUp(side: Side, suite: Suite): Promise<void>;
}
