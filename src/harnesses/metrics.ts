import { GateError } from '../errors.ts';
import type { Measurement, Metric } from '../measurement.ts';
import { directionOf, nanosecondsIn } from '../units.ts';

interface Kind extends Omit<Metric, 'value' | 'resolution'> {
  scale: number;
}

// A large output repeats a few units many times over.
const kinds = new Map<string, Kind>();

function kindOf(unit: string): Kind {
  let kind = kinds.get(unit);
  if (!kind) {
    const scale = nanosecondsIn(unit);
    kind =
      scale === undefined
        ? { name: unit, unit, better: directionOf(unit), scale: 1 }
        : { name: 'time', unit: 'ns', better: 'lower', scale };
    kinds.set(unit, kind);
  }
  return kind;
}

/** A time is converted to nanoseconds and called `time`. Anything else is called by its unit. */
export function metric(value: number, unit: string, name?: string): Metric {
  const kind = kindOf(unit);
  return {
    name: name ?? kind.name,
    unit: kind.unit,
    better: kind.better,
    value: value * kind.scale,
  };
}

export const metricIfAny = (value: number | null | undefined, unit: string, name?: string) =>
  typeof value === 'number' ? metric(value, unit, name) : undefined;

/** A metric from a printed number. A time or a rate is known only to its last printed digit. */
export function printedMetric(printed: string, unit: string, name?: string): Metric {
  const digits = printed.includes(',') ? printed.replaceAll(',', '') : printed;
  const found = metric(Number(digits), unit, name);
  if (found.unit === 'ns' || found.better === 'higher') {
    found.resolution = lastDigit(digits) * kindOf(unit).scale;
  }
  return found;
}

function lastDigit(digits: string): number {
  const exponent = digits.indexOf('e');
  if (exponent >= 0)
    return lastDigit(digits.slice(0, exponent)) * Number(`1${digits.slice(exponent)}`);
  const point = digits.indexOf('.');
  return point < 0 ? 1 : 1 / 10 ** (digits.length - point - 1);
}

/** For harnesses that pick a prefix to suit each value: `KiB/s` and `GB/s` both become `B/s`. */
export function unprefixedMetric(printed: string, unit: string, name?: string): Metric {
  const [, prefix = '', binary] = /^([kKMGTP])(i(?=[Bb/]|$))?/.exec(unit) ?? [];
  if (prefix === '') return printedMetric(printed, unit, name);
  const scale = (binary ? 1024 : 1000) ** ('KMGTP'.indexOf(prefix.toUpperCase()) + 1);
  const found = printedMetric(printed, unit.slice(binary ? 2 : 1), name);
  found.value *= scale;
  if (found.resolution !== undefined) found.resolution *= scale;
  return found;
}

const isComparable = (found: Metric | undefined): found is Metric =>
  found !== undefined && found.value >= 0 && found.value < Infinity;

/** The metrics of one benchmark, primary first. Secondary ones that have no ratio are left out. */
export function metricsOf(name: string, found: (Metric | undefined)[]): Measurement['metrics'] {
  const primary = found[0];
  if (!primary) throw benchmarkFailed(name, 'It reported no value.');
  if (!(primary.value >= 0 && primary.value < Infinity)) {
    throw benchmarkFailed(name, `Its ${primary.name} is ${primary.value}, which has no ratio.`);
  }
  return (found.every(isComparable) ? found : found.filter(isComparable)) as Measurement['metrics'];
}

/** Adds a secondary metric that was printed on a later line. */
export function addToLast(measurements: Measurement[], found: Metric): void {
  if (isComparable(found)) measurements.at(-1)?.metrics.push(found);
}

export const NO_RESULT = 'It started and gave no result.';

function failure(subject: string, detail = ''): GateError {
  const message = `${subject.slice(0, 300)} failed.\n${detail.trim().slice(0, 1000)}`;
  return new GateError('benchmark-failed', message.trim());
}

export const benchmarkFailed = (name: string, detail?: string) =>
  failure(`The benchmark ${name}`, detail);

/** For a failure that belongs to no one benchmark. */
export const runFailed = (what: string, detail?: string) => failure(`The run of ${what}`, detail);
