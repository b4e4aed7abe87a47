import { XMLParser } from 'fast-xml-parser';
import * as z from 'zod';
import { GateError, messageOf } from '../errors.ts';
import type { Measurement } from '../measurement.ts';
import type { Location } from '../result.ts';
import { checked } from './forms.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metricsOf, NO_RESULT, printedMetric, runFailed } from './metrics.ts';
import { numberTwins } from './twins.ts';

/** The test case, then the sections within it. */
interface Place {
  path: string[];
  location?: Location;
}

function placed(name: string, mean: string, unit: string, { path, location }: Place): Measurement {
  const metrics = metricsOf(name, [printedMetric(mean, unit === 'm' ? 'min' : unit)]);
  return { name, scope: path.join(' > '), selector: path[0], location, metrics };
}

const element = z.object({
  name: z.string().default(''),
  filename: z.string().optional(),
  line: z.coerce.number().int().optional(),
  OverallResult: z.array(z.object({ success: z.string() })).default([]),
  BenchmarkResults: z
    .array(
      z.object({
        name: z.string(),
        mean: z.array(z.object({ value: z.string() })).optional(),
        failed: z.array(z.object({ message: z.string() })).optional(),
      }),
    )
    .default([]),
  get Group() {
    return z.array(element).optional();
  },
  get TestCase() {
    return z.array(element).optional();
  },
  get Section() {
    return z.array(element).optional();
  },
});

function readElement(found: z.infer<typeof element>, path: string[]): Measurement[] {
  const location = found.filename ? { file: found.filename, line: found.line } : undefined;
  const own = found.BenchmarkResults.map(({ name, mean, failed }) => {
    if (!mean?.[0]) throw benchmarkFailed(name, failed?.[0]?.message);
    return placed(name, mean[0].value, 'ns', { path, location });
  });
  const inner = [
    ...(found.Group ?? []).flatMap((group) => readElement(group, path)),
    ...[...(found.TestCase ?? []), ...(found.Section ?? [])].flatMap((child) =>
      readElement(child, [...path, child.name]),
    ),
  ];
  if (found.OverallResult.some(({ success }) => success !== 'true')) {
    throw runFailed(`the test case ${found.name}`, 'One of its assertions failed.');
  }
  return [...own, ...inner];
}

const XML_ROOT = /<(Catch2TestRun|Catch) name=/;

// Catch2 writes numbers in the program's locale. A comma that sets off no three digits is decimal.
const DECIMAL_COMMA = / (?:value|ci|clockResolution)="[\d.]+,(?!\d{3}[,."])/;

const withDecimalPoint = (number: string) => number.replaceAll('.', '').replace(',', '.');

function parseXml(xml: string): unknown {
  const hasDecimalComma = DECIMAL_COMMA.test(xml);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    attributeValueProcessor: (name, value) =>
      hasDecimalComma && (name === 'value' || name === 'line') ? withDecimalPoint(value) : value,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  try {
    return parser.parse(xml);
  } catch (error) {
    throw new GateError(
      'bad-output',
      `Catch2's report is not valid XML. If benchmarks print, use -r xml::out=FILE and set results-file.\n${messageOf(error)}`,
    );
  }
}

function readXml({ text }: Output): Measurement[] {
  return text.split(/(?=<(?:Catch2TestRun|Catch) name=)/).flatMap((piece) => {
    const root = XML_ROOT.exec(piece)?.[1];
    if (root === undefined) return [];
    const end = piece.indexOf(`</${root}>`);
    if (end < 0) throw runFailed('the benchmarks', "Catch2's XML report is cut short.");
    const parsed = parseXml(piece.slice(0, end + root.length + 3));
    const runs = checked(z.record(z.string(), z.array(element)), parsed)[root] ?? [];
    return numberTwins(runs.flatMap((run) => readElement(run, [])));
  });
}

const BANNER = / is a Catch2? v\S+ host application\.$/m;
const TABLE = /^benchmark name +samples +iterations /m;
const TIME = String.raw`(\d[\d.,e+-]*) (ns|us|ms|s|m)`;
const COUNTS = new RegExp(String.raw` \d[\d.,]* +\d[\d.,]* +${TIME}(?= |$)`);
const MEANS = new RegExp(String.raw` ${TIME} +${TIME} +${TIME}(?= |$)`);
const NAME_COLUMN = 35;

/** A word longer than the column is cut with a hyphen, and a path after a separator. */
function beforeBreak(line: string): string {
  if (line.length >= NAME_COLUMN && /^\S+-$/.test(line)) return line.slice(0, -1);
  return /\S(\/|::)$/.test(line) ? line : `${line} `;
}

const unwrap = (lines: string[]) => lines.map(beforeBreak).join('').trim();

/** The heading above a row of dots: the test case, its indented sections, a rule, the source. */
function placeIn(lines: string[]): Place {
  const titles = lines.slice(
    lines.findLastIndex((line, index) => index < lines.length - 2 && /^-{20,}/.test(line)) + 1,
    -2,
  );
  const path = titles.join('\n').split(/\n {2}(?=\S)/);
  const [, file, line] = /^(.*)[:(](\d+)\)?$/.exec(lines.at(-1)?.trim() ?? '') ?? [];
  return {
    path: path.map((title) => unwrap(title.split('\n').map((part) => part.trim()))),
    location: file === undefined ? undefined : { file, line: Number(line) },
  };
}

function readRun(text: string): Measurement[] {
  const measurements: Measurement[] = [];
  // Catch2 pads its rows, which tells a name from a print, unless an editor has trimmed them.
  const padded = text.includes('s \n');
  let heading: string[] = [];
  let place: Place = { path: [] };
  let table: 'analysed' | 'plain' | undefined;
  let name: string[] = [];
  let stage: 'name' | 'counts' | 'means' = 'name';
  for (const untrimmed of text.split('\n')) {
    const line = untrimmed.trimEnd();
    if (/^\S.*: FAILED:$/.test(line) || line.includes(' Benchmark failed (')) {
      const failed = unwrap([...name, line.split('  ', 1)[0] ?? '']);
      throw line.endsWith(':')
        ? runFailed(`the test case ${place.path[0] ?? ''}`, line)
        : benchmarkFailed(failed, line);
    }
    if (/^\.{20,}$/.test(line) && /^-{20,}/.test(heading.at(-2) ?? '')) {
      place = placeIn(heading);
      heading = [];
      table = undefined;
    } else heading.push(line);
    if (TABLE.test(line)) table = line.endsWith(' mean') ? 'plain' : 'analysed';
    if (!table) continue;
    if (stage === 'name') {
      if (line === '' || TABLE.test(line) || /^-{20,}/.test(line)) name = [];
      else if (/^\S/.test(line) && (!padded || untrimmed.includes('  '))) {
        name.push(line.split('  ', 1)[0] ?? '');
        if (line.includes('  ')) stage = 'counts';
      }
    }
    const [, value, unit] =
      stage === 'name' ? [] : ((stage === 'counts' ? COUNTS : MEANS).exec(line) ?? []);
    if (value === undefined || unit === undefined) continue;
    if (stage === 'counts' && table === 'analysed') {
      stage = 'means';
      continue;
    }
    // A mean is under 1000 of its unit, so a comma in it is decimal.
    measurements.push(placed(unwrap(name), value.replace(',', '.'), unit, place));
    name = [];
    stage = 'name';
  }
  if (stage !== 'name') throw benchmarkFailed(unwrap(name), NO_RESULT);
  return numberTwins(measurements);
}

const NO_BENCHMARK =
  /^(All tests passed \(\d+ assertions? in |No test cases matched |test cases: +\d+ \|)/m;

export const catch2: Harness = {
  name: 'catch2',
  aliases: ['catch'],
  advice:
    'Select test cases that hold benchmarks, such as "[!benchmark]", and use the console or xml reporter.',
  unreadTable: /"catch2-version":/,
  forms: [
    { recognises: ({ text }) => XML_ROOT.test(text), read: readXml },
    {
      recognises: ({ text }) => TABLE.test(text) || BANNER.test(text) || NO_BENCHMARK.test(text),
      read: ({ text }) => text.split(BANNER).flatMap(readRun),
    },
  ],
};
