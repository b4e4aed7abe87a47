import { realpath, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cloneAt, type Cloning } from '../checkout/clone.ts';
import { copyInto, expandPaths } from '../checkout/copy.ts';
import { inheritedEnv } from '../checkout/inherited-env.ts';
import { createIsolation, type Isolation } from '../checkout/isolation/isolation.ts';
import { isInside } from '../checkout/paths.ts';
import { openRepository } from '../checkout/repository.ts';
import { findWorkspace } from '../checkout/revisions.ts';
import type { Env, Side } from '../checkout/side.ts';
import { backdateUntracked, snapshot } from '../checkout/snapshot.ts';
import { GateError } from '../errors.ts';
import { takeMachineLock } from '../machine/lock.ts';
import { openShell } from '../process/bash.ts';
import { describeFailure } from '../process/failure.ts';
import { createScratch, type Scratch } from '../process/scratch.ts';
import type { Shell } from '../process/shell.ts';
import type { ProgressListener } from '../progress.ts';
import type { BySide, Note, SideName } from '../result.ts';
import type { Settings, Suite } from '../settings.ts';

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
  /** What the reports call the revisions, where `base` and `head` are bare commits. */
  labels?: Partial<BySide<string>>;
}

/** The temporary place where revisions are checked out, built and run. */
export interface Workbench {
  context: Context;
  /** The root of the user's repository. */
  workspace: string;
  scratch: string;
  shell: Shell;
  isolation: Isolation;
  notes: Note[];
  /** A commit that holds the working tree, for as long as the workbench lasts. */
  snapshot(): Promise<string>;
  /**
   * A new checkout with `copy` applied and an environment of its own. From the first one on, no
   * other gate works on this machine.
   */
  checkOut(name: SideName, sha: string): Promise<Side>;
  /** Runs the suite's `setup` there, unless the same one has run. Throws `setup-failed`. */
  setUp(side: Side, suite: Suite): Promise<void>;
  /** Frees the disk space of a checkout that is no longer needed. */
  discard(side: Side): Promise<void>;
}

/** A cold build can take far longer than any run. */
const LEAST_SETUP_TIMEOUT_MS = 3600_000;

export async function withWorkbench<T>(
  settings: Settings,
  context: Context,
  work: (workbench: Workbench) => Promise<T>,
): Promise<T> {
  if (settings.suites.length === 0) {
    throw new GateError(
      'no-command',
      'There is no benchmark command. Give `command`, or list `suites` in perf-gate.yml.',
    );
  }
  const workspace = await findWorkspace(context.cwd);
  const scratch = await createScratch(await scratchParent(workspace, context.env));
  let shell: Shell | undefined;
  let locking: Promise<() => Promise<void>> | undefined;
  const lock = () => (locking ??= lockMachine(workspace, context));
  try {
    shell = await openShell(scratch.path, context.signal, scratch.watch);
    return await work(await equip(settings, { context, workspace, scratch, shell, lock }));
  } finally {
    await shell?.close();
    // The report does not wait for large checkouts to go. The next gate does.
    scratch
      .remove()
      .then(async () => (await locking)?.())
      .catch(() => undefined);
  }
}

async function scratchParent(workspace: string, env: NodeJS.ProcessEnv): Promise<string> {
  for (const folder of [env.RUNNER_TEMP, tmpdir()]) {
    const real = folder && (await realpath(folder).catch(() => undefined));
    if (real && !isInside(workspace, real)) return real;
  }
  throw new GateError(
    'bad-temp',
    `The temporary folder ${tmpdir()} is missing or inside the repository. Set TMPDIR to another.`,
  );
}

function lockMachine(workspace: string, { env, signal, onProgress }: Context) {
  const { GITHUB_SERVER_URL: server = '', GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run } = env;
  return takeMachineLock({
    holder: name && run ? `${server}/${name}/actions/runs/${run}` : workspace,
    env,
    signal,
    onWait: (holder) =>
      onProgress({ kind: 'step', text: `Waiting for another gate: ${holder}`, untimed: true }),
  });
}

interface Parts extends Pick<Workbench, 'context' | 'workspace' | 'shell'> {
  scratch: Scratch;
  lock: () => Promise<unknown>;
}

async function equip(settings: Settings, parts: Parts): Promise<Workbench> {
  const { context, workspace, scratch } = parts;
  const { signal, fetchEnv, onProgress } = context;
  const repository = await openRepository(workspace);
  const isolation = createIsolation({ workspace, suites: settings.suites, copy: settings.copy });
  const shell = isolation.redirect(parts.shell);
  const env = {
    ...inheritedEnv(context.env),
    ...scratch.marker,
    // A gate that is itself being measured must not wait for the one that measures it.
    PERF_GATE_LOCK: join(scratch.path, 'lock'),
  };
  const notes: Note[] = [];
  const warn = (note: Note) => {
    if (!notes.some(({ message }) => message === note.message)) notes.push(note);
  };
  const cloning: Cloning = { scratch: scratch.path, signal, fetchEnv, warn, downloads: new Map() };
  const homes = new Set<string>();
  const setups = new Map<string, Promise<void>>();
  let workingTree: string | undefined;

  async function checkOut(name: SideName, sha: string): Promise<Side> {
    // Every path has the same length, because its length moves a program's stack.
    const folder = homes.has(name) ? String(homes.size).padStart(name.length, '0') : name;
    homes.add(folder);
    const home = join(scratch.path, folder);
    const root = join(home, 'repo');
    await parts.lock();
    onProgress({ kind: 'step', text: `Checking out ${name}`, untimed: true });
    await cloneAt(repository, sha, root, cloning);
    if (sha === workingTree) await backdateUntracked(workspace, root);
    for (const entry of settings.copy) {
      const paths = await expandPaths(workspace, entry);
      for (const path of paths) await copyInto(root, workspace, path, signal);
      if (paths.length > 0) continue;
      const message = `\`copy\` found nothing at "${entry}", which is read from the repository's root.`;
      warn({ code: 'nothing-to-copy', level: 'warning', message });
    }
    const side = { name, sha, root, home, env };
    return { ...side, env: await isolation.isolate(side) };
  }

  async function runSetup(side: Side, { setup, workingDirectory, timeoutMs }: Suite) {
    const cwd = join(side.root, workingDirectory);
    if (!(await stat(cwd).catch(() => undefined))?.isDirectory()) {
      throw new GateError(
        'setup-failed',
        `The working directory "${workingDirectory}" does not exist on ${side.name}. It is read from the repository's root.`,
      );
    }
    if (setup === undefined) return;
    onProgress({ kind: 'step', text: `Running setup on ${side.name}`, untimed: true });
    const launch = {
      command: setup,
      cwd,
      env: { ...side.env, PERF_GATE_SIDE: side.name },
      timeoutMs: Math.max(timeoutMs, LEAST_SETUP_TIMEOUT_MS),
      keepBackground: true,
    };
    const finished = await isolation.aroundSetup(side, () => shell.run(launch));
    if (finished.status === 0 && !finished.timedOut) return;
    const how = describeFailure(finished, launch.timeoutMs);
    throw new GateError('setup-failed', `The setup on ${side.name} ${how}`);
  }

  function setUp(side: Side, suite: Suite): Promise<void> {
    const key = JSON.stringify([side.root, suite.workingDirectory, suite.setup]);
    const running = setups.get(key) ?? runSetup(side, suite);
    setups.set(key, running);
    return running;
  }

  // What cannot be removed now goes with the scratch folder.
  const discard = (side: Side) => rm(side.home, { recursive: true }).catch(() => undefined);

  return {
    context,
    workspace,
    scratch: scratch.path,
    shell,
    isolation,
    notes,
    snapshot: async () => (workingTree = await snapshot(repository, scratch.path)),
    checkOut,
    setUp,
    discard,
  };
}
