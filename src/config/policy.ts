import { createHash } from 'node:crypto';
import { keyOf, type Measurement } from '../measurement.ts';
import { escapeRegExp } from '../regexp.ts';
import type { Note } from '../result.ts';
import type { Policy, Settings, Suite } from '../settings.ts';

type Named = Pick<Measurement, 'name' | 'scope'>;

interface Policies {
  policyFor: (suiteName: string, benchmark: Named) => Policy;
  /** Warnings for the rules and `only` globs that matched none of the benchmarks seen so far. */
  unusedRules(): Note[];
  /** Whether some benchmark was left out only because it belongs to another shard. */
  leftToOtherShards(): boolean;
}

/** Names hold slashes and brackets, so only `*` and `?` are special, and `*` crosses slashes. */
function globToRegExp(glob: string): RegExp {
  const literally = (part: string) => part.split('?').map(escapeRegExp).join('.');
  return new RegExp(`^${glob.split(/\*+/).map(literally).join('.*')}$`, 's');
}

function spellingsOf(suiteName: string, benchmark: Named): string[] {
  // Go ends a name with the number of cores, which a rule should not have to know.
  const names = [benchmark.name, keyOf(benchmark), benchmark.name.replace(/-\d+$/, '')];
  return suiteName ? [suiteName, ...names, ...names.map((name) => `${suiteName}/${name}`)] : names;
}

function shardOf(identity: string, count: number): number {
  return (createHash('sha256').update(identity).digest().readUInt32BE() % count) + 1;
}

export function policies(settings: Settings): Policies {
  const { rules, only, shard } = settings;
  const globs = [...new Set([...rules.map((rule) => rule.match), ...only])];
  const patterns = globs.map((glob) => [glob, globToRegExp(glob)] as const);
  const unused = new Set(globs);
  let leftToOtherShards = false;

  return {
    policyFor(suiteName, benchmark) {
      const spellings = patterns.length > 0 ? spellingsOf(suiteName, benchmark) : [];
      const matching = new Set(
        patterns
          .filter(([, pattern]) => spellings.some((name) => pattern.test(name)))
          .map(([glob]) => glob),
      );
      matching.forEach((glob) => unused.delete(glob));

      const suite = settings.suites.find(({ name }) => name === suiteName) ?? settings.defaults;
      const {
        ignore,
        threshold = suite.threshold,
        metrics = suite.metrics,
        better,
        floor,
      } = rules
        .filter((rule) => matching.has(rule.match))
        .reduce((earlier, later) => ({ ...earlier, ...later }), { match: '' });
      const chosen = !ignore && (only.length === 0 || only.some((glob) => matching.has(glob)));
      const mine =
        !shard || shardOf(`${suiteName}/${keyOf(benchmark)}`, shard.count) === shard.index;
      leftToOtherShards ||= chosen && !mine;
      return { wanted: chosen && mine, threshold, metrics, better, floor };
    },
    unusedRules: () =>
      [...unused]
        .filter((glob) => only.includes(glob) || couldHaveMatched(glob, settings))
        .map((glob) => ({
          code: 'unused-rule',
          level: 'warning',
          message: `${only.includes(glob) ? '`only`' : 'The rule'} "${glob}" matches no benchmark. Use * for the parts of a name that vary.`,
        })),
    leftToOtherShards: () => leftToOtherShards,
  };
}

/** A rule may be meant for a suite that did not run. */
function couldHaveMatched(glob: string, { someSuitesSkipped, suites }: Settings): boolean {
  return !someSuitesSkipped || suites.some(({ name }) => isForSuite(glob, name));
}

function isForSuite(glob: string, name: string): boolean {
  return glob === name || glob.startsWith(`${name}/`);
}

/** Leaves out the suites that `only` cannot match, because each of its globs names another. */
export function suitesMatchingOnly({ suites, only }: Settings): Suite[] {
  const allNameASuite = only.every((glob) => suites.some(({ name }) => isForSuite(glob, name)));
  if (only.length === 0 || !allNameASuite) return suites;
  return suites.filter(({ name }) => only.some((glob) => isForSuite(glob, name)));
}
