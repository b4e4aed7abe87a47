import * as z from 'zod';
import type { Rule } from '../settings.ts';
import { OPTIONS, optionEntries, type Option, type Values } from './options.ts';
import { didYouMean } from './suggest.ts';
import { amount, oneOf, text, yesOrNo } from './values.ts';

export interface ConfigFile extends Values {
  suites?: Record<string, Values>;
  rules?: Rule[];
}

function section(shape: z.ZodRawShape) {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return 'expected keys with values.';
      const [key = ''] = issue.keys;
      return key in OPTIONS
        ? 'this option cannot be set here.'
        : `no such option.${didYouMean(key, known)}`;
    },
  });
}

function optionsWhere(belongs: (option: Option) => boolean): z.ZodRawShape {
  return Object.fromEntries(
    optionEntries
      .filter(([, option]) => belongs(option))
      .map(([name, { value, description }]) => [name, value.optional().describe(description)]),
  );
}

export const RULE_KEYS = {
  match: text.describe('A glob of suite/benchmark, or of the benchmark alone.'),
  threshold: OPTIONS.threshold.value.optional().describe(OPTIONS.threshold.description),
  metrics: OPTIONS.metrics.value.optional().describe(OPTIONS.metrics.description),
  better: oneOf(['lower', 'higher'])
    .optional()
    .describe('lower or higher: which way the primary metric improves.'),
  floor: amount
    .optional()
    .describe(
      "A change smaller than this never fails: a time such as 5ns, or a number in the primary metric's unit.",
    ),
  ignore: yesOrNo.optional().describe('Leave these benchmarks out.'),
};

export const givenSchema = section(optionsWhere(() => true)) as z.ZodType<Values>;

export const fileSchema = section({
  ...optionsWhere((option) => !option.notInFile),
  suites: z
    .record(
      z.string(),
      section(optionsWhere((option) => option.perSuite === true)),
      'expected suite names, each with its options.',
    )
    .optional()
    .describe('Named commands, each with its own options.'),
  rules: z
    .array(section(RULE_KEYS), 'expected a list of rules, each starting with "- match:".')
    .optional()
    .describe('Options per benchmark. Where several rules match, the later one wins.'),
}) as z.ZodType<ConfigFile>;

export function problemsOf(error: z.ZodError): { path: PropertyKey[]; message: string }[] {
  return error.issues.map((issue) => ({
    path: issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path,
    message: issue.message,
  }));
}
