// Writes every file that is derived from the source, or with --check, fails when one is stale.
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import * as z from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { optionEntries, type Option } from '../src/config/options.ts';
import { fileSchema, RULE_KEYS } from '../src/config/schema.ts';
import { bundle } from './bundle.js';

// An input beats the file, so only what the file cannot set may have a default here.
const INPUT_DEFAULTS: Record<string, string> = {
  mode: 'run',
  'github-token': '${{ github.token }}',
  matrix: '${{ toJSON(matrix) }}',
};

function actionMetadata(): string {
  const inputs = optionEntries
    .filter(([, option]) => option.onlyFor !== 'cli')
    .map(([name, option]) => {
      const fallback = option.default ?? option.otherwise;
      const more = [option.list && 'One a line.', fallback && `(${fallback})`].filter(Boolean);
      const description = [option.description, ...more].join(' ');
      return [name, { description, default: INPUT_DEFAULTS[name] }] as const;
    });
  const metadata = {
    name: 'perf-gate',
    description: 'Fails a pull request that makes your benchmarks slower.',
    branding: { icon: 'activity', color: 'orange' },
    inputs: Object.fromEntries(inputs),
    outputs: {
      verdict: { description: 'pass, regression, inconclusive or error.' },
      regressions: { description: 'How many benchmarks got slower.' },
      'result-file': { description: 'The path of the result, as JSON.' },
    },
    runs: { using: 'node24', main: 'dist/action.js' },
  };
  return `# Written by \`npm run generate\` from src/config/options.ts.\n${stringify(metadata)}`;
}

function jsonSchema(): string {
  const schema = z.toJSONSchema(fileSchema, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ ...schema, title: `${manifest.name}.yml` }, null, 2)}\n`;
}

function optionRow([name, option]: [string, Option]): string {
  const where = [
    option.onlyFor && `${option.onlyFor === 'cli' ? 'CLI' : 'action'} only`,
    option.perSuite && 'per suite',
    option.list && 'list',
    option.notInFile && 'not in the file',
  ];
  const fallback = option.default ? `\`${option.default}\`` : (option.otherwise ?? '');
  return `| \`${name}\` | ${fallback} | ${option.description} | ${where.filter(Boolean).join(', ')} |`;
}

/** The page is written by hand, but for the rows of its two tables. */
function withRows(page: string, heading: string, rows: string[]): string {
  const table = new RegExp(String.raw`(?<=^\| ${heading} \|.*\n\|.*\n)(\|.*\n)*`, 'm');
  return page.replace(table, () => `${rows.join('\n')}\n`);
}

async function optionsPage(): Promise<string> {
  const ruleRows = Object.entries(RULE_KEYS).map(
    ([key, value]) => `| \`${key}\` | ${value.description} |`,
  );
  const page = await readFile('docs/options.md', 'utf8');
  return withRows(withRows(page, 'Option', optionEntries.map(optionRow)), 'Key', ruleRows);
}

async function contentsOf(folder: string): Promise<string> {
  const names = (await readdir(folder).catch(() => [])).sort();
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  return JSON.stringify([names, texts]);
}

async function staleFiles(files: Record<string, string>): Promise<string[]> {
  const stale = [];
  for (const [path, text] of Object.entries(files)) {
    if ((await readFile(path, 'utf8').catch(() => '')) !== text) stale.push(path);
  }
  const fresh = await mkdtemp(join(tmpdir(), 'perf-gate-dist-'));
  await bundle(fresh);
  if ((await contentsOf(fresh)) !== (await contentsOf('dist'))) stale.push('dist');
  await rm(fresh, { recursive: true });
  return stale;
}

const files = {
  'action.yml': actionMetadata(),
  'perf-gate.schema.json': jsonSchema(),
  'docs/options.md': await optionsPage(),
};
if (process.argv.includes('--check')) {
  const stale = await staleFiles(files);
  if (stale.length > 0) {
    console.error(`Stale: ${stale.join(', ')}. Run \`npm run generate && npm run bundle\`.`);
    process.exitCode = 1;
  }
} else {
  for (const [path, text] of Object.entries(files)) await writeFile(path, text);
}
