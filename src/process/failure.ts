import { constants } from 'node:os';
import type { Finished } from './shell.ts';

/**
 * How a command ended badly, to follow "The command on head": the first line says how, and
 * the next ones hold the end of its output.
 */
export function describeFailure(finished: Finished, timeoutMs: number): string {
  const ending = finished.timedOut
    ? `ran past the timeout of ${timeoutMs / 1000} s and was stopped. If it needs longer, raise \`timeout\`.`
    : `${describeStatus(finished.status)}.`;
  return finished.tail === '' ? ending : `${ending}\nIts output ended with:\n${finished.tail}`;
}

function describeStatus(status: number): string {
  if (status === 126) return 'exited with status 126: a program could not be executed';
  if (status === 127) return 'exited with status 127: a program was not found';
  const signal = Object.entries(constants.signals).find(([, number]) => number === status - 128);
  return signal ? `was killed by ${signal[0]} (status ${status})` : `exited with status ${status}`;
}
