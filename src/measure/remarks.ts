import type { Note } from '../result.ts';
import { weigh, type Evidence } from '../verdict/evidence.ts';
import { isTooCoarse, pairsToPass } from '../verdict/outlook.ts';
import { FEWEST_FOR_PATTERN, patternOf, type Pattern } from '../verdict/patterns.ts';
import type { Benchmark } from './benchmark.ts';
import { isPaired, type Gauge } from './gauge.ts';
import { suitsLockstep } from './lockstep.ts';
import type { SuiteSampler } from './suite-sampler.ts';
import { tooFastNotes } from './too-fast.ts';

/** A gated row whose sampling ran its course. */
interface Subject {
  suite: SuiteSampler;
  benchmark: Benchmark;
  gauge: Gauge;
  evidence: Evidence;
  /** Noise cost it its verdict or, in a calibration, would cost it many pairs. */
  troubled: boolean;
}

const MANY_PAIRS = 30;

const wasEasy = ({ outcome, base }: Gauge) =>
  outcome === 'pass' && base.length < FEWEST_FOR_PATTERN;

function named(subjects: readonly Subject[]): string {
  const names = new Set(
    subjects.map(({ suite, benchmark: { name } }) => {
      const prefix = suite.source.suite.name;
      return prefix === '' || prefix === name ? name : `${prefix}/${name}`;
    }),
  );
  const shown = names.size > 3 ? [...[...names].slice(0, 2), `${names.size - 2} more`] : names;
  return new Intl.ListFormat('en').format(shown);
}

/** One note for all the rows that it is true of. It is folded away unless it did harm. */
function remark(
  code: string,
  subjects: readonly Subject[],
  say: (names: string) => string,
): Note[] {
  if (subjects.length === 0) return [];
  const level = subjects.some(({ troubled }) => troubled) ? 'warning' : 'info';
  return [{ code, level, message: say(named(subjects)) }];
}

function onPatterns(subjects: readonly Subject[]): Note[] {
  const found = subjects.map((subject) => ({ ...subject, pattern: patternOf(subject.evidence) }));
  const about = (
    kind: Pattern['kind'],
    say: (names: string, size: string, up: boolean) => string,
  ) => {
    const having = found.filter(({ pattern }) => pattern?.kind === kind);
    const sizes = having.map(({ pattern }) => pattern?.size ?? 0);
    const [size = 0] = sizes.sort((a, b) => Math.abs(b) - Math.abs(a));
    const percent = `${having.length > 1 ? 'up to ' : ''}${Math.round(100 * Math.abs(size))}%`;
    return remark(kind, having, (names) => say(names, percent, size > 0));
  };
  return [
    ...about(
      'drift',
      (names, size, slower) =>
        `Timings drifted during the run: ${names} ended ${size} ${slower ? 'slower' : 'faster'} on both sides.\n` +
        'The sides take turns, so this favours neither. ' +
        (slower
          ? 'Usual causes are heat, a busy neighbour, or state that grows from run to run, which `prepare` can reset.'
          : 'Usual causes are a neighbour that went quiet, or caches that fill slowly, which more `warmup` allows for.'),
    ),
    ...about(
      'two-modes',
      (names, size) =>
        `Timings have two modes: on both sides, some runs of ${names} are ${size} slower than the rest.\n` +
        'A verdict then takes more pairs. Usual causes are a neighbour that comes and goes, cores of two kinds, or a JIT that settles in one of two ways.',
    ),
  ];
}

function onNothingCompared({ benchmarks, notes, source }: SuiteSampler): Note[] {
  const outcomes = [...benchmarks.values()].map(({ gauges }) => gauges[0]?.outcome);
  const oneSided = outcomes.every((outcome) => outcome === 'added' || outcome === 'removed');
  if (outcomes.length === 0 || !oneSided || notes.length > 0) return [];
  const where = source.suite.name && ` in ${source.suite.name}`;
  const message =
    `Base and head have no benchmark in common${where}, so there is nothing to compare.\n` +
    "To run head's benchmarks against base too, list their files under `copy`.";
  return [{ code: 'nothing-in-common', level: 'warning', message }];
}

/** What the reader should know about the noise, and what would help against it. */
export function remarksOn(suites: readonly SuiteSampler[]): Note[] {
  const subjects = suites.flatMap((suite) =>
    [...suite.benchmarks.values()]
      .filter(({ state }) => state === 'finished')
      .flatMap((benchmark) =>
        benchmark.gauges
          .filter((gauge) => gauge.gated && isPaired(gauge) && !wasEasy(gauge))
          .map((gauge): Subject => {
            const evidence = weigh(gauge);
            const troubled = gauge.outcome
              ? gauge.outcome === 'inconclusive'
              : isTooCoarse(evidence) || pairsToPass(evidence) > MANY_PAIRS;
            return { suite, benchmark, gauge, evidence, troubled };
          }),
      ),
  );
  const troubled = subjects.filter(({ troubled }) => troubled);
  const forLockstep = troubled.filter(
    ({ suite: { source }, benchmark, gauge, evidence }) =>
      !source.suite.lockstep &&
      !isTooCoarse(evidence) &&
      suitsLockstep(benchmark, gauge) &&
      source.canRunTogether?.(),
  );
  return [
    ...suites.flatMap(onNothingCompared),
    ...remark(
      'too-coarse',
      troubled.filter(({ evidence }) => isTooCoarse(evidence)),
      (names) =>
        `The values of ${names} are rounded too coarsely for the threshold.\n` +
        'More pairs will not help. Report more digits, or do more work in each run.',
    ),
    ...tooFastNotes(suites.flatMap(({ benchmarks }) => [...benchmarks.values()])),
    ...onPatterns(subjects),
    ...remark(
      'try-lockstep',
      forLockstep,
      (names) =>
        `\`lockstep: true\` may settle ${names} in far fewer pairs: it keeps one core busy.\n` +
        'Set it only if two copies of the command can run at once, with no port or file in common.',
    ),
  ];
}
