import { readFileSync } from 'node:fs';
import type { Random } from '../../src/stats/random.ts';

/** Starts one benchmark. Each call of the result is a launch, with `factor` times the work. */
export type Noise = (random: Random) => (factor: number) => number;

const LEVEL = 1e5;

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

const pick = <T>(items: T[], random: Random) => items[Math.floor(random() * items.length)]!;

export const gaussian =
  (deviation: number): Noise =>
  (random) =>
  (factor) =>
    LEVEL * factor * Math.exp(deviation * normal(random));

/** Student's t with three degrees of freedom. */
export const heavyTailed =
  (scale: number): Noise =>
  (random) =>
  (factor) => {
    const divisor = Math.hypot(normal(random), normal(random), normal(random)) / Math.sqrt(3);
    return LEVEL * factor * Math.exp((scale * normal(random)) / divisor);
  };

/** Each launch lands in a fast mode, or in one that is slower by `gap`. */
export const bimodal =
  (gap: number, slowShare = 0.5): Noise =>
  (random) =>
  (factor) =>
    gaussian(0.005)(random)(factor) * (random() < slowShare ? 1 + gap : 1);

/** The machine wanders, and slows down by half a percent a launch. */
export const drifting =
  (deviation: number): Noise =>
  (random) => {
    let drift = 0;
    return (factor) => {
      drift += 0.005 + 0.01 * normal(random);
      return gaussian(deviation)(random)(factor) * Math.exp(drift);
    };
  };

/** Whole milliseconds, from a level between `least` of them and twice as many. */
export const rounded =
  (deviation: number, least: number): Noise =>
  (random) => {
    const level = least * (1 + random());
    return (factor) => 1e6 * Math.round(level * factor * Math.exp(deviation * normal(random)));
  };

export const SYNTHETIC: Record<string, Noise> = {
  Gaussian: gaussian(0.02),
  'heavy-tailed': heavyTailed(0.02),
  bimodal: bimodal(0.15),
  drifting: drifting(0.02),
  rounded: rounded(0.02, 10),
};

export interface Recording {
  /** Launches in order. They are replayed in order from anywhere, since their drift matters. */
  wallMs?: number[];
  /** Values by process. A launch draws a process, then a value. */
  forks?: number[][];
}

export function readRecordings(path: string | URL): Recording[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Recording);
}

export const VM_RECORDING = new URL('../../bench/noise/vm.jsonl', import.meta.url);

/** Each benchmark replays one of the recordings. */
export const recorded =
  (recordings: Recording[]): Noise =>
  (random) => {
    const { wallMs, forks = [] } = pick(recordings, random);
    if (!wallMs) return (factor) => LEVEL * factor * pick(pick(forks, random), random);
    let at = Math.floor(random() * wallMs.length);
    return (factor) => 1e6 * factor * wallMs[at++ % wallMs.length]!;
  };
