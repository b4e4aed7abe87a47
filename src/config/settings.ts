import { randomInt } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { GateError } from '../errors.ts';
import type { Settings, Suite } from '../settings.ts';
import { OPTIONS, optionEntries, type OptionName, type Values } from './options.ts';
import { givenSchema, problemsOf, type ConfigFile } from './schema.ts';

export type Given = Record<string, string | string[] | boolean | undefined>;

type Defaulted = {
  [Name in OptionName]: (typeof OPTIONS)[Name] extends { default: string } ? Name : never;
}[OptionName];
type Complete = Values & Required<Pick<Values, Defaulted>>;

const CONFIG_NAMES = ['perf-gate.yml', 'perf-gate.yaml'];
/** These do not bear on what is measured, or the command that repeats a run sets them itself. */
const NOT_REPEATED = ['base', 'head', 'seed', 'history', 'keep', 'shard', 'fail-on'];

/** Joins the defaults, the file, and the flags or inputs, each beating the one before. */
export async function loadSettings(
  given: Given,
  cwd: string,
  origin: 'flag' | 'input',
): Promise<Settings> {
  const present = Object.fromEntries(
    Object.entries(given).filter(([, value]) => String(value ?? '').trim() !== ''),
  );
  const chosen = parseGiven(present, origin);
  const configFile = findConfigFile(chosen.config, cwd);
  const file: ConfigFile = configFile
    ? await (await import('./file.ts')).readConfigFile(configFile, relative(cwd, configFile))
    : {};

  const defaults = givenSchema.parse(
    Object.fromEntries(optionEntries.map(([name, option]) => [name, option.default])),
  );
  const withOwn = (own: Values) => ({ ...defaults, ...file, ...own, ...chosen }) as Complete;
  const top = withOwn({});
  // A command given as a flag or input replaces the file's suites.
  const named = Object.entries(chosen.command === undefined ? (file.suites ?? {}) : {});
  const suites = named.map(([name, own]) => [name, withOwn(own)] as const);
  if (suites.length === 0 && top.command !== undefined) suites.push(['', top]);
  const ofAllSuites = (name: 'copy' | 'keep') => [
    ...new Set(
      [top, ...suites.map(([, values]) => values)].flatMap((values) => values[name] ?? []),
    ),
  ];

  return {
    suites: suites.map(([name, values]) => toSuite(name, values)),
    rules: file.rules ?? [],
    defaults: suiteOptions(top),
    base: top.base,
    head: top.head,
    copy: ofAllSuites('copy'),
    keep: ofAllSuites('keep'),
    only: top.only ?? [],
    alpha: top.alpha,
    budgetMs: top.budget,
    failOn: top['fail-on'],
    explain: top.explain,
    history: top.history,
    shard: top.shard,
    seed: top.seed ?? randomInt(2 ** 31),
    configFile,
    flags: asFlags(present),
    reports: { json: top.json, markdown: top.markdown, html: top.html },
    mode: top.mode,
    id: top.id,
    comment: top.comment,
    acceptLabel: top['accept-label'],
  };
}

function parseGiven(given: Given, origin: 'flag' | 'input'): Values {
  const parsed = givenSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const messages = problemsOf(parsed.error).map(({ path: [name], message }) =>
    origin === 'flag' ? `--${String(name)}: ${message}` : `Input "${String(name)}": ${message}`,
  );
  throw new GateError('bad-option', messages.join('\n'));
}

/** The file that was named, else the nearest one from here up to the repository's root. */
function findConfigFile(named: string | undefined, cwd: string): string | undefined {
  const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();
  if (named !== undefined) {
    if (isFile(resolve(cwd, named))) return realpathSync(resolve(cwd, named));
    throw new GateError('bad-config', `The config file ${named} was not found.`);
  }
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    const found = CONFIG_NAMES.map((name) => join(folder, name)).find(isFile);
    if (found) return realpathSync(found);
    if (existsSync(join(folder, '.git')) || folder === dirname(folder)) return undefined;
  }
}

function toSuite(name: string, values: Complete): Suite {
  const suite = suiteOptions(values);
  const subject = name ? `The suite "${name}"` : 'The gate';
  if (values.command === undefined) throw new GateError('bad-config', `${subject} has no command.`);
  const { minPairs = 0, maxPairs = Infinity } = suite;
  if (minPairs > maxPairs) {
    throw new GateError(
      'bad-option',
      `${subject} has min-pairs ${minPairs}, which is above max-pairs ${maxPairs}.`,
    );
  }
  return { name, command: values.command, ...suite };
}

function suiteOptions(values: Complete): Settings['defaults'] {
  const unlessEmpty = (list?: string[]) => (list?.length ? list : undefined);
  return {
    setup: values.setup,
    prepare: values.prepare,
    pauseMs: values.pause,
    warmup: values.warmup,
    workingDirectory: values['working-directory'],
    format: values.format,
    shorten: values.shorten,
    resultsFile: values['results-file'],
    metrics: unlessEmpty(values.metrics),
    threshold: values.threshold,
    minPairs: values['min-pairs'],
    maxPairs: values['max-pairs'],
    timeoutMs: values.timeout,
    lockstep: values.lockstep,
    paths: unlessEmpty(values.paths),
  };
}

function asFlags(given: Given): string[] {
  return optionEntries.flatMap(([name, option]) => {
    const value = given[name];
    if (value === undefined || option.onlyFor || NOT_REPEATED.includes(name)) return [];
    if (!option.placeholder) return [option.value.parse(value) ? `--${name}` : `--no-${name}`];
    const items = option.list ? (option.value.parse(value) as string[]) : [String(value).trim()];
    return items.flatMap((item) => [`--${name}`, item]);
  });
}
