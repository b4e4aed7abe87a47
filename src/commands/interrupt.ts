import { constants } from 'node:os';
import { GateError } from '../errors.ts';

export interface Interrupts {
  signal: AbortSignal;
  /** The status that a shell expects after the signal, if one came. */
  exitStatus(): number | undefined;
}

/** Turns a signal into an abort, so that what was measured is still reported. */
export function watchInterrupts(): Interrupts {
  const controller = new AbortController();
  let status: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      status ??= 128 + constants.signals[name];
      controller.abort(new GateError('interrupted', `Interrupted by ${name}.`));
    });
  }
  return { signal: controller.signal, exitStatus: () => status };
}
