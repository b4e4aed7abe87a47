import { once } from 'node:events';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GateError } from '../errors.ts';
import { Capture } from './capture.ts';
import { findBash } from './find-bash.ts';
import { signalGroup, stopGroup } from './groups.ts';
import { pinningPrefix } from './pin.ts';
import { createPipes, spawnPiped } from './pipes.ts';
import type { Finished, Launch, Shell } from './shell.ts';
import { createStopwatch } from './stopwatch.ts';

/** How long output may trail the command's exit before we stop waiting for a daemon's pipes. */
const TRAILING_OUTPUT_MS = 100;
/** It forks once, as the shell does to start a program. */
const EMPTY_COMMAND = '(:)';
const EMPTY_RUNS = 9;
/** The shell's clock and ours differ by the cost of launching; by more, the shell's has jumped. */
const CLOCK_JUMP_NS = 250e6;
const SHORTEST_RUN_NS = 1000;

export async function openShell(
  scratch: string,
  signal: AbortSignal,
  onGroups?: (groups: readonly number[]) => void,
): Promise<Shell> {
  const [stopwatch, pin] = await Promise.all([findBash().then(createStopwatch), pinningPrefix()]);
  const groups = new Set<number>();
  const heldByDaemons: Readable[] = [];
  // A slot is the set of files and pipes that one command at a time uses.
  const freeSlots: string[] = [];
  let slotCount = 0;

  async function newSlot(): Promise<string> {
    const slot = join(scratch, `run-${slotCount++}`);
    await createPipes(slot);
    return slot;
  }

  async function launchOnce(launch: Launch) {
    const slot = freeSlots.pop() ?? (await newSlot());
    signal.throwIfAborted();
    const argv = [...(launch.pinned && pin ? pin : []), ...stopwatch.arm(launch.command, slot)];
    const capture = new Capture(launch.keepBytes ?? 0);
    const startedAt = performance.now();
    const { child, streams } = spawnPiped(slot, argv, {
      cwd: launch.cwd,
      env: launch.env,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const drained = Promise.all(streams.map((stream) => once(stream, 'close')));
    streams.forEach((stream, index) =>
      stream.on('data', (bytes: Buffer) => capture.add(index === 0 ? 'stdout' : 'stderr', bytes)),
    );
    // Without a pid the launch has failed, and this rejects with the reason.
    if (child.pid === undefined) await once(child, 'spawn');
    const leader = Number(child.pid);
    groups.add(leader);
    onGroups?.([...groups]);

    let stopping: Promise<void> | undefined;
    const stop = () => void (stopping ??= stopGroup(leader));
    const timer = setTimeout(stop, launch.timeoutMs);
    signal.addEventListener('abort', stop);
    const [code, killedBy] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    const outsideNs = (performance.now() - startedAt) * 1e6;
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    await stopping;

    const { recorded, ...reading } = stopwatch.read(slot);
    if (await endsSoon(drained)) freeSlots.push(slot);
    else heldByDaemons.push(...streams);
    if (!launch.keepBackground) signalGroup(leader, 'SIGKILL');
    if (!launch.keepBackground || !signalGroup(leader, 0)) groups.delete(leader);
    onGroups?.([...groups]);
    signal.throwIfAborted();
    if (code === 0 && !recorded && !stopping) {
      throw new GateError(
        'no-timing',
        `A run's timing could not be written to ${scratch}. Is the disk full?`,
      );
    }
    const status = code ?? 128 + constants.signals[killedBy];
    return { ...reading, outsideNs, status, timedOut: stopping !== undefined, capture };
  }

  const emptyRuns = [];
  for (let count = 0; count < EMPTY_RUNS; count++) {
    emptyRuns.push(
      await launchOnce({ command: EMPTY_COMMAND, cwd: scratch, env: {}, timeoutMs: 60_000 }),
    );
  }
  const insideCostNs = Math.min(...emptyRuns.map((run) => run.insideNs ?? 0));
  const outsideCostNs = Math.min(...emptyRuns.map((run) => run.outsideNs));

  return {
    canPin: pin !== undefined,
    async run(launch): Promise<Finished> {
      const { insideNs, outsideNs, capture, ...rest } = await launchOnce(launch);
      const trusted =
        insideNs !== undefined && insideNs <= outsideNs && outsideNs - insideNs < CLOCK_JUMP_NS;
      const wallNs = trusted ? insideNs - insideCostNs : outsideNs - outsideCostNs;
      return {
        ...rest,
        wallNs: Math.max(Math.round(wallNs), SHORTEST_RUN_NS),
        overflowed: capture.overflowed,
        tail: capture.tail(),
        get stdout() {
          return capture.stdout();
        },
        get output() {
          return capture.output();
        },
      };
    },
    async close() {
      await Promise.all([...groups].map(stopGroup));
      groups.clear();
      onGroups?.([]);
      heldByDaemons.forEach((stream) => stream.destroy());
    },
  };
}

function endsSoon(drained: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    // Timers run before I/O, so one more turn reads what is already in the pipes.
    const timer = setTimeout(() => void nextTurn(false).then(resolve), TRAILING_OUTPUT_MS);
    drained.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}
