import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { globSync } from 'tinyglobby';
import { parse, stringify } from 'yaml';
import { createRepository } from '../support/repository.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const files = globSync(['*.md', '{.github,docs,examples}/**/*.{md,yml,yaml}'], {
  dot: true,
  ignore: ['**/node_modules'],
});

function documentsIn(file: string): string[] {
  if (!file.endsWith('.md')) return [read(file)];
  const fences = new MarkdownIt().parse(read(file), {}).filter(({ info }) => /^ya?ml/.test(info));
  return fences.map(({ content }) => content);
}

/** A workflow as it is, and a list of steps in a workflow of its own. */
function asWorkflow(text: string): string[] {
  const document = parse(text);
  if (document?.jobs) return [document.on ? text : `on: push\n${text}`];
  if (!Array.isArray(document) || !document.some((step) => step.uses)) return [];
  return [
    stringify({ on: 'push', jobs: { job: { 'runs-on': 'ubuntu-latest', steps: document } } }),
  ];
}

const workflows = files.flatMap((file) =>
  documentsIn(file)
    .flatMap(asWorkflow)
    .map((text, index) => [`${file} (${index + 1})`, text]),
);

// actionlint checks the inputs and outputs of a local action against its action.yml.
const { root, write } = createRepository({
  'action.yml': read('action.yml'),
  'dist/action.js': '',
});

function actionlint(workflow: string) {
  write({ '.github/workflows/one.yml': workflow.replaceAll('org/perf-gate@v1', './') });
  const { error, status, stdout, stderr } = spawnSync('actionlint', {
    cwd: root,
    encoding: 'utf8',
  });
  if (error) throw error;
  return { status, printed: stdout + stderr };
}

test.each(workflows)('%s passes actionlint', (_name, workflow) => {
  expect(actionlint(workflow)).toEqual({ status: 0, printed: '' });
});

test('an input that the action lacks would be found', () => {
  const [workflow] = asWorkflow('- { uses: org/perf-gate@v1, with: { treshold: 5% } }');
  expect(actionlint(workflow).printed).toContain('input "treshold" is not defined');
});
