import { expect, test } from '@jest/globals';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as words } from 'shell-quote';
import { parse } from 'yaml';
import { loadSettings } from '../../src/config/settings.ts';
import { cli } from '../support/cli.ts';
import { PROJECTS } from '../support/projects.ts';
import { createRepository } from '../support/repository.ts';

async function init(files, folder = '.', name = 'perf-gate') {
  const { root } = createRepository(files);
  const finished = await cli(join(root, folder), ['init']);
  const read = () => parse(readFileSync(join(root, `.github/workflows/${name}.yml`), 'utf8'));
  return { ...finished, root, read, inputs: () => read().jobs[name].steps.at(-1).with };
}

test.each([
  ['go', undefined, 'go test -run=NONE -bench=. ./...'],
  ['rust', 'cargo bench --features fast --no-run', 'cargo bench --features fast'],
  [
    'python',
    expect.stringMatching(/^pip install \. .*pytest-benchmark.* numpy$/),
    'python -m pytest --benchmark-only perf/bench_x.py',
  ],
  ['node', 'pnpm install --frozen-lockfile && npm run build', 'npx vitest bench --run'],
  ['java', 'mvn -B -q -DskipTests -pl jmh -am package', 'java -jar jmh/target/speed.jar'],
  ['cmake', expect.stringMatching(/-DX_BENCHMARKS=ON.*--target speed$/), 'build/bin/speed'],
])(
  'a %s project gets its setup and command, in the workflow and to try',
  async (kind, setup, command) => {
    const { status, stdout, inputs, read } = await init(PROJECTS[kind]);
    expect(status).toBe(0);
    expect(inputs()).toEqual({ setup, command });
    expect(read().on.push.branches).toEqual(['main']);
    expect(words(stdout.trim().split('\n').at(-1)).slice(-2)).toEqual(['--command', command]);
  },
);

test('a program with no benchmarks is timed warm and from cold', async () => {
  const { root, inputs } = await init(PROJECTS.program);
  expect(inputs()).toBeUndefined();
  expect((await loadSettings({}, root, 'input')).suites).toMatchObject([
    { name: 'tool', command: 'node cli.js --help', pauseMs: 0 },
    { name: 'cold-start', pauseMs: 1000 },
  ]);
});

test('a program with benchmarks is only offered', async () => {
  const { stdout, root } = await init({
    ...PROJECTS.go,
    'cmd/app/main.go': 'package main\nfunc main() {}\n',
  });
  expect(stdout).toMatch(/cold-start:[^]*pause: 1s/);
  expect(existsSync(join(root, 'perf-gate.yml'))).toBe(false);
});

test('a monorepo gets a suite per project, or one workflow per folder', async () => {
  const within = (folder, files) =>
    Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);
  const files = Object.fromEntries([
    ...within('api', PROJECTS.go),
    ...within('core', PROJECTS.rust),
  ]);
  const { suites } = await loadSettings({}, (await init(files)).root, 'input');
  expect(suites.map((suite) => suite.workingDirectory)).toEqual(['api', 'core']);
  expect((await init(files, 'api', 'perf-gate-api')).inputs()['working-directory']).toBe('api');
});

test.each([
  [
    'setup.cfg',
    '[options.extras_require]\r\ndocs = a\r\ntests =\r\n\tb\r\n\tpytest-flake8\r\n\tpytest-benchmark\r\n',
    '. b pytest-benchmark',
  ],
  [
    'setup.py',
    'setup(extras_require={"d": ["a"], "t": ["b[c]", "pytest-benchmark"]})',
    '. b[c] pytest-benchmark',
  ],
  [
    'pyproject.toml',
    '[project.optional-dependencies]\nt = ["pytest"]',
    '. pytest pytest-benchmark',
  ],
  [
    'pyproject.toml',
    '[tool.poetry.group.dev.dependencies]\nb = "*"\npytest-benchmark = "^4"',
    '. b pytest-benchmark',
  ],
  ['requirements/dev.txt', 'b\npytest-benchmark\n', '. -r requirements/dev.txt'],
])("what Python's tests need is found in %s", async (file, text, wanted) => {
  const files = { ...PROJECTS.python, 'pyproject.toml': '', 'setup.py': '', [file]: text };
  expect(words((await init(files)).inputs().setup).join(' ')).toBe(`pip install ${wanted}`);
});

test("setuptools' console script is a program", async () => {
  const { root } = await init({
    'setup.py': 'entry_points={"console_scripts": ["my-app = a.b:c"]}',
  });
  expect((await loadSettings({}, root, 'input')).suites[0].command).toBe('my-app --help');
});

test('an inner package of benchmarks is run once, a suite a script, with the outer one ready', async () => {
  const { suites } = await loadSettings({}, (await init(PROJECTS.scripts)).root, 'input');
  const setup = '(cd .. && npm ci) && npm install';
  expect(suites).toMatchObject([
    { name: 'bench-parse', workingDirectory: 'bench', setup, command: 'node parse.js' },
    { name: 'bench-print', workingDirectory: 'bench', setup, command: 'node print.js' },
  ]);
});

test('nothing is overwritten', async () => {
  const taken = await init({ ...PROJECTS.go, '.github/workflows/perf-gate.yml': 'mine: 1' });
  expect([taken.status, taken.read()]).toEqual([2, { mine: 1 }]);
  const configured = await init({ ...PROJECTS.program, 'perf-gate.yml': 'command: mine' });
  expect(configured.inputs()).toBeUndefined();
  expect(readFileSync(join(configured.root, 'perf-gate.yml'), 'utf8')).toBe('command: mine');
});

test('a repository with nothing to measure, or a broken manifest, is told so', async () => {
  expect(await init({ 'README.md': '' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No benchmarks'),
  });
  expect((await init({ 'package.json': '{' })).stderr).toContain('package.json cannot be read');
});
