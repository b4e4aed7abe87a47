import { SIDES, type Environment, type Result, type Row, type SideName } from '../result.ts';
import type { Entry } from './document.ts';
import { counted, duration, percent, roundPercent } from './figures.ts';
import { comparative, isSpeed, rowCost } from './rows.ts';
import { revisionName } from './sentences.ts';
import { block, code, commit, joined, plain, say, words, type Text } from './text.ts';

export function geometricMean(rows: readonly Row[]): Text | undefined {
  const compared = rows.filter(
    (row) => row.primary && row.change !== null && Number.isFinite(Math.log1p(rowCost(row))),
  );
  if (compared.length < 2) return undefined;
  const logs = compared.reduce((sum, row) => sum + Math.log1p(rowCost(row)), 0);
  const mean = Math.expm1(logs / compared.length);
  const size = percent(mean);
  const moved = `${size} ${comparative(mean, compared.every(isSpeed))}`;
  return say`Geometric mean of ${counted(compared.length, 'benchmark')}: ${size === '0.0%' ? 'no change' : moved}.`;
}

function side(result: Result, name: SideName): Text {
  const { sha, dirty } = result[name];
  const called = revisionName(result[name], name);
  const at = sha !== '' && plain(called) !== plain(commit(sha)) && say` at ${commit(sha)}`;
  return say`${called}${at}${dirty && ', with uncommitted changes'}`;
}

export function revisions(result: Result): Text | undefined {
  if (SIDES.every((name) => !result[name].sha && !result[name].label)) return undefined;
  if (result.command === 'calibrate') return say`Both sides are ${side(result, 'head')}.`;
  if (result.command === 'compare')
    return say`Old is ${side(result, 'base')}. New is ${side(result, 'head')}.`;
  const same = result.identical && ' They hold the same files.';
  return say`Base is ${side(result, 'base')}. Head is ${side(result, 'head')}.${same}`;
}

const TESTS = new Map([
  ['utest', 'the Mann-Whitney U test'],
  ['ttest', "Welch's t-test"],
]);

/** The last pair always ends a little late. Beyond this, the reader wants to know why. */
const OVERRUN = 1.1;

export function sampling({ method }: Result): Text | undefined {
  if (!method) return undefined;
  const { test, measuredSeconds, budgetSeconds, seed, shard, alpha } = method;
  const budget = budgetSeconds !== undefined && ` of a ${duration(budgetSeconds)} budget`;
  const overran =
    (measuredSeconds ?? 0) > OVERRUN * (budgetSeconds ?? Infinity) &&
    ', which gives way to the fewest pairs and to a likely regression';
  const facts = [
    test === undefined
      ? say`Interleaved pairs in random order`
      : say`Unpaired samples, judged by ${TESTS.get(test) ?? code(test)}`,
    measuredSeconds !== undefined && say`${duration(measuredSeconds)}${budget}${overran}`,
    shard && say`shard ${shard.index} of ${shard.count}`,
    say`alpha ${alpha}`,
    seed !== undefined && say`seed ${seed}`,
  ];
  return say`${joined(facts, '; ')}.`;
}

function machine(environment: Environment): Text {
  const { os, cpu, cores, governor, load, steal, image } = environment;
  const facts = [
    code(cpu),
    words(counted(cores, 'core')),
    code(os),
    image !== undefined && say`image ${code(image)}`,
    governor !== undefined && say`governor ${code(governor)}`,
    load !== undefined && say`load ${load.toFixed(2)}`,
    steal !== undefined && say`steal time ${roundPercent(Number(steal.toFixed(3)))}`,
  ];
  return say`Machine: ${joined(facts, ', ')}.`;
}

function toolchains(environment: Environment): Text | undefined {
  const versions = Object.entries(environment.toolchains).slice(0, 20);
  const named = versions.map(([tool, version]) =>
    code(version.includes(tool) ? version : `${tool} ${version}`),
  );
  return named.length ? say`Toolchains: ${joined(named, ', ')}.` : undefined;
}

export function lockstep(rows: readonly Row[]): Text | undefined {
  const count = rows.filter((row) => row.primary && row.lockstep).length;
  if (count === 0) return undefined;
  return say`Lockstep decided ${counted(count, 'benchmark')}: both sides ran at once on one core, and their CPU times were compared.`;
}

function outliers({ benchmarks: rows, command }: Result): Text | undefined {
  const count = rows.reduce((sum, row) => sum + (row.primary ? row.outliers.length : 0), 0);
  return count
    ? say`Set aside: ${counted(count, command === 'compare' ? 'outlying sample' : 'outlying pair')}.`
    : undefined;
}

export function howMeasured(result: Result): Entry[] {
  const { environment, benchmarks, method } = result;
  const facts = [
    revisions(result),
    sampling(result),
    benchmarks.length ? say`Values are medians. Intervals are 95%, two-sided.` : undefined,
    outliers(result),
    lockstep(benchmarks),
    environment && machine(environment),
    environment && toolchains(environment),
  ];
  const commands = (method?.suites ?? []).map(({ name, format, commands }) => ({
    text: say`${name ? say`The suite ${code(name)}` : 'The command'}, read as ${code(format)}:`,
    block: block(commands.join('\n')),
  }));
  const details = facts.filter((text) => text !== undefined);
  return [...(details.length > 0 ? [{ text: [], details }] : []), ...commands];
}
