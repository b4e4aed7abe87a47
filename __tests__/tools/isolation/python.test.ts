import { beforeAll, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expectOwnCode, expectRefusal, onPath } from '../../support/own-code.ts';
import { report, slowerHead } from '../../support/own-code.ts';
import { temporaryFolder } from '../../support/repository.ts';

const project = (folder: string) => (count: number) => ({
  '.gitignore': 'build\n*.egg-info\n.venv\n__pycache__\n',
  'pyproject.toml': `[project]\nname = "demo-app"\nversion = "1"\nscripts = { demo = "demo:main" }\n[tool.setuptools]\npackages = ["demo"]\npackage-dir = { demo = "${folder}demo" }\n`,
  [`${folder}demo/__init__.py`]: `def main():\n    print('${report(count)}')\n`,
  'bench/run.py': 'import demo\ndemo.main()\n',
  'bench/test_run.py': 'import demo\ndef test_run():\n    demo.main()\n',
});
const srcLayout = (count: number) => {
  const files = project('src/')(count);
  return { ...files, 'pyproject.toml': files['pyproject.toml'].replace(/\[tool[^]*/, '') };
};
const INSTALL = 'install --quiet --no-build-isolation --no-index';
const command = 'python bench/run.py';

const shared = join(temporaryFolder(), 'shared');
const env = { VIRTUAL_ENV: shared, PATH: onPath(join(shared, 'bin')) };
const pip = (...args: string[]) =>
  execFileSync(join(shared, 'bin/pip'), args, { encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  execFileSync('python3', ['-m', 'venv', shared]);
  pip('install', '--upgrade', 'setuptools', 'wheel', 'pytest', 'uv');
});

test.each([
  [`pip ${INSTALL} .`, 'demo'],
  [`python -m pip ${INSTALL} -e .`, 'pytest -qs -p no:cacheprovider bench | grep steps'],
  [`${shared}/bin/pip ${INSTALL} .`, `${shared}/bin/python bench/run.py`],
  [`pip ${INSTALL} --user .`, command],
  ['uv pip install --system .', command],
  ['uv venv && uv pip install -e .', '.venv/bin/python bench/run.py'],
])('%s installs for each side, and leaves the interpreter as it was', async (setup, command) => {
  await expectOwnCode(slowerHead(srcLayout).gate({ setup, command }, env));
  expect(pip('list')).not.toContain('demo');
});

test.each([
  ['-e .', srcLayout, 'true'],
  ['-e .', project('code/'), 'true'],
  ['.', srcLayout, 'true'],
  ['.', project(''), `pip ${INSTALL} -e .`],
])('after an earlier pip install %s, each side imports its own', async (what, files, setup) => {
  const { gate, step } = slowerHead(files);
  step(`pip ${INSTALL} ${what}`, env);
  try {
    await expectOwnCode(gate({ setup, command: 'demo' }, env));
    expect(step('demo', env)).toContain(report(90));
  } finally {
    pip('uninstall', '--yes', 'demo-app');
  }
});

test('an installed build whose source cannot be found is refused', async () => {
  const { gate, step } = slowerHead(project('code/'));
  step(`pip ${INSTALL} .`, env);
  try {
    await expectRefusal(gate({ command }, env), /imports `demo` from .*\n.*pip install \./);
  } finally {
    pip('uninstall', '--yes', 'demo-app');
  }
});

test('PYTHONPATH into the workspace leads to each side', async () => {
  const { gate, root } = slowerHead(srcLayout);
  await expectOwnCode(gate({ command }, { ...env, PYTHONPATH: join(root, 'src') }));
});

test('a virtualenv in the workspace serves each side, active or copied', async () => {
  const { gate, step, root } = slowerHead(srcLayout);
  step('uv venv --quiet && VIRTUAL_ENV=.venv uv pip install --quiet -e .', env);
  const active = { VIRTUAL_ENV: join(root, '.venv'), PATH: onPath(join(root, '.venv/bin')) };
  await expectOwnCode(gate({ command: 'demo' }, active));
  await expectOwnCode(gate({ copy: '.venv', command: '.venv/bin/demo' }));

  step('VIRTUAL_ENV=.venv uv pip install --quiet --reinstall .', env);
  await expectRefusal(gate({ copy: '.venv', command: '.venv/bin/demo' }), /`demo` from \.venv/);
});
