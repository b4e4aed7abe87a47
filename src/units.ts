const NANOSECONDS: [spelling: RegExp, nanoseconds: number][] = [
  [/^(ps|picosec(ond)?s?)$/, 1e-3],
  [/^(ns|nsecs?|nanos|nanosec(ond)?s?)$/, 1],
  [/^([uµμ]s|[uµμ]secs?|micros|microsec(ond)?s?)$/, 1e3],
  [/^(ms|msecs?|millis|millisec(ond)?s?)$/, 1e6],
  [/^(s|secs?|seconds?)$/, 1e9],
  [/^(mins?|minutes?)$/, 60e9],
  [/^(h|hrs?|hours?)$/, 3600e9],
  [/^days?$/, 86_400e9],
];
const OPERATION = /^(ops?|operation|it|iters?|iteration|call|run|loop)$/;
const RATE = /^([kmg]?hz|[kmgt]?(b|bit|flo|o)ps|[fqrt]ps|iops|[mr]pm|mips|throughput)$/;

/** `MB per second` and `MB/s` both give an amount and what it is divided by. */
function split(unit: string): string[] {
  return unit
    .toLowerCase()
    .split(/\/|[ _-]per[ _-]/)
    .map((part) => part.trim());
}

const lengthOf = (word: string) => NANOSECONDS.find(([spelling]) => spelling.test(word))?.[1];

/** How many nanoseconds one of `unit` is, for a time or a time per operation. */
export function nanosecondsIn(unit: string): number | undefined {
  const [amount = '', ...per] = split(unit);
  return per.every((word) => OPERATION.test(word)) ? lengthOf(amount) : undefined;
}

// A large result asks about the same few units many times over.
const rates = new Map<string, boolean>();

/** An amount per time, such as `MB/s`, `ops/ms` or `fps`. A time per time is a cost, as is `flops/op`. */
export function isRate(unit: string): boolean {
  let rate = rates.get(unit);
  if (rate === undefined) {
    const [amount = '', ...per] = split(unit);
    const perTime = per.some((word) => lengthOf(word) !== undefined);
    const perOperation = per.some((word) => OPERATION.test(word));
    rate = lengthOf(amount) === undefined && (perTime || (RATE.test(amount) && !perOperation));
    rates.set(unit, rate);
  }
  return rate;
}

export function directionOf(unit: string): 'lower' | 'higher' {
  return isRate(unit) ? 'higher' : 'lower';
}
