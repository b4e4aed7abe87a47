import { describe, expect, test } from '@jest/globals';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuseSharedNames } from '../../../src/checkout/isolation/shared-names.ts';
import { expectCounts, expectError, expectOwnCode, expectRefusal } from '../../support/own-code.ts';
import { onPath, report, slowerHead } from '../../support/own-code.ts';
import { temporaryFolder, writeFiles } from '../../support/repository.ts';

const program = (count: number) => `#!/bin/sh\necho '${report(count)}'\n`;
const printing = (count: string) => `console.log(\`${report(`\${${count}}`)}\`);`;

const shellProject = (count: number) => ({
  '.gitignore': 'build\ndata\ntools\n',
  'app.sh': program(count),
});
const BUILD = 'mkdir -p build && cp app.sh build/app';

const nodeProject = (count: number) => ({
  '.gitignore': 'dist\nnode_modules\n',
  'package.json': '{ "name": "root", "scripts": { "build": "cp -R packages/core dist" } }',
  'package-lock.json': '{}',
  'packages/core/package.json': '{ "name": "core" }',
  'packages/core/index.js': `module.exports = ${count};`,
  'bench.js': printing('require(process.argv[2])'),
});

describe('a path into the workspace', () => {
  test('in the command leads to each side, spaces and quotes included', async () => {
    const root = join(temporaryFolder(), 'my project');
    mkdirSync(root);
    const { gate } = slowerHead(shellProject, root);
    await expectOwnCode(gate({ command: `cd "${root}" && '${root}/app.sh'` }));
  });

  test('from GITHUB_WORKSPACE leads to each side, while its fixtures are still found', async () => {
    const { gate, root, write } = slowerHead((count) => ({
      ...shellProject(count),
      'run.sh': 'test -f "$GITHUB_WORKSPACE/data/big" && "$GITHUB_WORKSPACE/app.sh"',
    }));
    write({ 'data/big': 'x' });
    await expectOwnCode(gate({ command: 'sh run.sh' }, { GITHUB_WORKSPACE: root }));
  });

  test('to a fixture gives both sides the same file, even when the change edits it', async () => {
    const { gate, root, write } = slowerHead((count) => ({
      ...shellProject(count),
      'fixtures/input.js': report(count),
    }));
    write({ 'data/big': '' });
    const command = `cat "$GITHUB_WORKSPACE"/fixtures/input.js ${root}/data/*`;
    await expectCounts(gate({ command }, { GITHUB_WORKSPACE: root }), 90, 90);
  });

  test('in NODE_PATH leads to each side', async () => {
    const { gate, root } = slowerHead(nodeProject);
    const NODE_PATH = join(root, 'packages');
    await expectOwnCode(gate({ command: 'node bench.js core' }, { NODE_PATH }));
  });

  test('in PATH leads to each side, and a downloaded tool there is still found', async () => {
    const { gate, root, step, write } = slowerHead(shellProject);
    step(BUILD);
    write({ 'tools/runner': '#!/bin/sh\nexec "$@"' });
    const PATH = onPath(join(root, 'build'), join(root, 'tools'));
    await expectOwnCode(gate({ setup: BUILD, command: 'runner app' }, { PATH }));
  });

  test('that a script spells out is refused', async () => {
    const root = temporaryFolder();
    const files = (count: number) => ({ ...shellProject(count), 'run.sh': `${root}/app.sh` });
    const run = slowerHead(files, root).gate({ command: 'sh run.sh' });
    await expectRefusal(run, /app\.sh is in the workspace\.\n.*relative path/);
  });
});

describe('a shared place', () => {
  test('that setup copies into serves each side its own program, and is put back', async () => {
    const bin = temporaryFolder();
    writeFiles(bin, { app: program(1) });
    const run = slowerHead(shellProject).gate(
      { setup: `cp app.sh ${bin}/app`, command: 'app' },
      { PATH: onPath(bin) },
    );
    await expectOwnCode(run);
    expect(readFileSync(join(bin, 'app'), 'utf8')).toBe(program(1));
  });

  test('that the command names by its path does too', async () => {
    const HOME = temporaryFolder();
    const setup = 'mkdir -p ~/opt && cp app.sh ~/opt/app';
    const run = slowerHead(shellProject).gate({ setup, command: '$HOME/opt/app' }, { HOME });
    await expectOwnCode(run);
    expect(readdirSync(join(HOME, 'opt'))).toEqual([]);
  });

  test('that holds the code behind an installed launcher is refused', async () => {
    const prefix = temporaryFolder();
    writeFiles(prefix, { 'bin/other': '', 'lib/other': '' });
    const setup = `cp app.sh ${prefix}/lib; cd ${prefix}/bin; echo 'sh ${prefix}/lib/app.sh' >app; chmod +x app`;
    const PATH = onPath(join(prefix, 'bin'));
    const run = slowerHead(shellProject).gate({ setup, command: 'app' }, { PATH });
    await expectRefusal(run, /lib\/app\.sh was put there by `setup`/);
  });

  test('where an earlier step installed the program is refused, but not for a change of docs', async () => {
    const bin = temporaryFolder();
    const { gate, step, commit } = slowerHead(shellProject);
    step(`${BUILD} && cp build/app ${bin}`);
    const env = { PATH: onPath(bin) };
    await expectRefusal(gate({ command: 'app' }, env), /`app` is .*before the gate began/);
    commit({ 'README.md': 'Hello' });
    await expectCounts(gate({ command: 'app', base: 'HEAD~' }, env), 90, 90);
  });

  test('where an earlier step linked to the workspace leads to each side', async () => {
    const prefix = temporaryFolder();
    const { gate, step } = slowerHead((count) => ({
      ...nodeProject(count),
      'app.sh': program(count),
    }));
    step(`ln -s "$PWD/app.sh" ${prefix}/app && ln -s "$PWD/packages/core" ${prefix}/core`);
    await expectOwnCode(gate({ command: 'app' }, { PATH: onPath(prefix) }));
    await expectOwnCode(gate({ command: `NODE_PATH=${prefix} node bench.js core` }));
  });

  test('that holds a copy of a changed file is refused', async () => {
    const NODE_PATH = temporaryFolder();
    const { gate, step } = slowerHead(nodeProject);
    step(`cp -R packages/core ${NODE_PATH}`);
    const run = gate({ command: 'node bench.js core' }, { NODE_PATH });
    await expectRefusal(run, /copy of a changed file, .*core\/index\.js/);
  });

  test('is seen behind a bare name, which no shell looks for in node_modules/.bin', async () => {
    const bin = temporaryFolder();
    const { gate, step } = slowerHead(shellProject);
    step(`cp app.sh ${bin}/app`);
    const setup = 'mkdir -p node_modules/.bin && ln -s ../../app.sh node_modules/.bin/app';
    const env = { PATH: onPath(bin) };
    await expectRefusal(gate({ setup, command: 'app' }, env), /one copy|before the gate began/);
    await expectOwnCode(gate({ setup, command: 'npx --offline --no app' }, env));
  });

  test.each(['cat', 'build/cat'])(
    'such as /usr/bin is refused when setup built %s',
    async (own) => {
      const { gate } = slowerHead((count) => ({ ...shellProject(count), 'out.json': report(1) }));
      const setup = `mkdir build && cp /bin/sh ${own}`;
      const message = new RegExp(`\`cat\` is .*not built by this side.*\\n.*path: ./${own}`);
      await expectRefusal(gate({ setup, command: 'cat out.json' }), message);
      await expectOwnCode(gate({ setup, command: './app.sh | cat' }));
    },
  );

  test('may hold a tool for which the project has a launcher of the same name', async () => {
    const { gate } = slowerHead((count) => ({ 'bin/cat': '#!/bin/sh', 'out.json': report(count) }));
    await expectOwnCode(gate({ command: 'cat out.json' }));
  });

  test('that links to the other side is refused, whatever the temporary folder is called', async () => {
    const [NODE_PATH, TMPDIR] = [temporaryFolder(), join(temporaryFolder(), 'data')];
    mkdirSync(TMPDIR);
    const setup = `ln -sfn "$PWD/packages/core" ${NODE_PATH}/core`;
    const options = { setup, command: 'node bench.js core' };
    const run = slowerHead(nodeProject).gate(options, { NODE_PATH, TMPDIR });
    await expectRefusal(run, /`core` leads into the other side/);
  });

  test('that prepare builds into, on a continued line, is each side’s own', async () => {
    const out = temporaryFolder();
    const { gate } = slowerHead((count) => ({
      ...shellProject(count),
      cmake: '#!/bin/sh\nmkdir -p "$2"; test -e "$2/app" || cp app.sh "$2/app"',
    }));
    await expectOwnCode(gate({ prepare: `./cmake \\\n  -B ${out}`, command: `${out}/app` }));
    expect(readdirSync(out)).toEqual([]);
  });

  test('that a Cargo config names for the second suite is each side’s own', async () => {
    const command = JSON.stringify('test -z "${CARGO_TARGET_DIR##*/repo/b/target}"; ../app.sh');
    const { gate } = slowerHead((count) => ({
      ...shellProject(count),
      'b/.cargo/config.toml': `[build]\ntarget-dir = "/shared"`,
      'perf-gate.yml': `suites:
        a: { command: ./app.sh }
        b: { command: ${command}, setup: test -n "$CARGO_TARGET_DIR", working-directory: b }`,
    }));
    await expectOwnCode(gate({}));
  });

  test('that is only the --target of a benchmark is left to both sides', async () => {
    const corpus = temporaryFolder();
    writeFiles(corpus, { text: '' });
    const { gate } = slowerHead((count) => ({
      ...shellProject(count),
      'run.sh': 'test -f "$2/text" && ./app.sh',
    }));
    await expectOwnCode(gate({ command: `sh run.sh --target ${corpus}` }));
  });

  test('is not used by npm link', async () => {
    const prefix = temporaryFolder();
    const { gate } = slowerHead((count) => ({
      'package.json': '{ "name": "app", "version": "1.0.0", "bin": "app.sh" }',
      'app.sh': program(count),
    }));
    const env = { npm_config_prefix: prefix, PATH: onPath(join(prefix, 'bin')) };
    await expectOwnCode(gate({ setup: 'npm link --offline --no-audit', command: 'app' }, env));
    expect(existsSync(join(prefix, 'bin/app'))).toBe(false);
  });
});

describe('copy', () => {
  test('repoints the links of node_modules that lead back to the workspace', async () => {
    const { gate, step } = slowerHead(nodeProject);
    step('mkdir node_modules && ln -s "$PWD/packages/core" node_modules/core');
    await expectOwnCode(gate({ copy: 'node_modules', command: 'node bench.js core' }));
  });

  test('is refused when node_modules holds a copy of a changed package', async () => {
    const { gate, step } = slowerHead(nodeProject);
    step('mkdir node_modules && cp -R packages/core node_modules');
    const run = gate({ copy: 'node_modules', command: 'node bench.js core' });
    await expectRefusal(run, /node_modules\/core\/index\.js/);
  });

  test("is refused for head's built output, unless setup rebuilds it", async () => {
    const { gate, step } = slowerHead(nodeProject);
    step('cp -R packages/core dist');
    const options = { copy: 'dist', command: 'node bench.js ./dist' };
    await expectRefusal(gate(options), /brought dist\/index\.js.*\n.*build it in `setup`/);
    await expectOwnCode(gate({ ...options, setup: 'cp packages/core/* dist' }));
  });

  test('gives each side its own build folder where the workspace has a link to one', async () => {
    const cache = temporaryFolder();
    const { gate, step } = slowerHead(shellProject);
    step(`ln -s ${cache} build`);
    await expectOwnCode(gate({ copy: 'build', setup: BUILD, command: 'cd build && sh app' }));
    expect(readdirSync(cache)).toEqual([]);
  });

  test('tells a downloaded tool from a built program', async () => {
    const { gate, write } = slowerHead(shellProject);
    write({ 'tools/runner': '#!/bin/sh\nexec "$@"', 'tools/app': program(90) });
    await expectOwnCode(gate({ copy: 'tools', command: 'tools/runner ./app.sh' }));
    await expectRefusal(gate({ copy: 'tools', command: 'tools/app' }), /brought tools\/app/);
  });

  test('warns that a changed lockfile goes unmeasured', async () => {
    const { gate, write } = slowerHead((count) => ({
      ...nodeProject(10),
      'yarn.lock': `${count}`,
    }));
    write({ 'node_modules/left/index.js': 'module.exports = 90;' });
    const run = gate({ copy: 'node_modules', command: 'node bench.js left' });
    const { notes } = await expectCounts(run, 90, 90);
    expect(notes.map(({ code }) => code)).toContain('dependencies-copied');
  });

  test('is refused for the source itself, and welcome for the benchmark', async () => {
    const { gate } = slowerHead((count) => ({
      'src/app.sh': program(count),
      'bench/run.sh': `# ${count}\nsrc/app.sh`,
    }));
    const command = 'sh bench/run.sh';
    await expectRefusal(gate({ copy: 'src', command }), /src\/app\.sh in both checkouts/);
    await expectOwnCode(gate({ copy: 'bench', command }));
  });
});

test('a link that setup makes to the node_modules of the workspace is refused', async () => {
  const { gate, step, root } = slowerHead(nodeProject);
  step('mkdir node_modules && ln -s ../packages/core node_modules/core');
  const run = gate({ setup: `ln -s ${root}/node_modules .`, command: 'node bench.js core' });
  await expectRefusal(run, /`core` is .*packages\/core, which is in the workspace/);
});

test.each(['data', 'env'])('so it is when the changed package is named %s', async (name) => {
  const { gate, step, root } = slowerHead((count) => ({
    ...nodeProject(10),
    [`packages/${name}/index.js`]: `module.exports = ${count};`,
  }));
  step(`mkdir node_modules && ln -s ../packages/${name} node_modules/${name}`);
  const run = gate({ setup: `ln -s ${root}/node_modules .`, command: `node bench.js ${name}` });
  await expectRefusal(run, /which is in the workspace/);
});

test('a server that both setups start on one port gets a warning', async () => {
  const { gate } = slowerHead(shellProject);
  const codes = async (setup: string, port: string) => {
    const { notes } = await expectOwnCode(gate({ setup, command: `./app.sh localhost:${port}` }));
    return notes.map(({ code }) => code);
  };
  expect(await codes('sleep 600 &', '3000')).toContain('shared-port');
  expect(await codes('sleep 600 &', '300$(echo $PERF_GATE_SIDE | tr -cd s | wc -c)')).not.toContain(
    'shared-port',
  );
  expect(await codes('true && true 2>&1', '3000')).not.toContain('shared-port');
});

test('an image whose tag a command computes is taken to differ', () => {
  const setup = 'docker build -t "app:$(git rev-parse HEAD)" .';
  expect(() => refuseSharedNames(setup, setup.replace('build -t', 'run'))).not.toThrow();
});

test.each([
  ['docker build -t "app" .', 'docker run app', /image app\./],
  ['docker build -t app:latest .', 'docker run app', /image app:latest/],
  ['docker build -t app:$GITHUB_SHA .', 'docker run app:$GITHUB_SHA', /image app:/],
  ['docker build -t db db\ndocker build -t app .', 'docker run app', /image app\./],
  ['docker build -t app .', 'docker run app', /image app\.\nName it app-\$PERF_GATE_SIDE/],
  ['conda activate work && pip install .', 'python b.py', /conda environment work/],
])('`%s` is refused, since both sides would use one name', (setup, command, message) => {
  expect(() => refuseSharedNames(setup, command)).toThrow(message);
  const own = (text: string) => text.replace(/app|work/, '$&-$$PERF_GATE_SIDE');
  expect(() => refuseSharedNames(own(setup), own(command))).not.toThrow();
});

test('the environments of the sides have the same length', async () => {
  const log = join(temporaryFolder(), 'lengths.txt');
  const { gate } = slowerHead((count) => ({
    ...shellProject(count),
    'setup.sh': count > 10 ? 'true || make install' : 'true',
  }));
  await expectOwnCode(gate({ setup: `sh setup.sh; env | wc -c >>${log}`, command: './app.sh' }));
  const [head, base] = readFileSync(log, 'utf8').split('\n');
  expect(head).toBe(base);
});

test('a command that lacks what an earlier step made is told what to put in setup or copy', async () => {
  const { gate, write } = slowerHead(nodeProject);
  write({ 'node_modules/left/index.js': '', 'dist/index.js': '' });
  const advice = /npm ci && npm run build[^]*add node_modules to `copy`/;
  await expectError(gate({ command: 'node bench.js left' }), 'run-failed', advice);
});

describe('a script that the command calls', () => {
  const withScript = (script: string) =>
    slowerHead((count) => ({ ...shellProject(count), 'a/b/run.sh': script }));

  test('may climb to the root from a subfolder', async () => {
    const { gate } = withScript('cd ../.. && ./app.sh | head');
    await expectOwnCode(gate({ command: 'cd a/b && sh run.sh' }));
  });

  test('may not build both sides in one folder', async () => {
    const { gate } = withScript(`export CARGO_TARGET_DIR=${temporaryFolder()}\n./app.sh`);
    await expectRefusal(gate({ command: 'sh a/b/run.sh' }), /builds both in/);
  });

  test('may not run what both setups write over an older build', async () => {
    const shared = temporaryFolder();
    writeFiles(shared, { old: program(10) });
    const { gate } = withScript(`${shared}/old`);
    await expectRefusal(
      gate({ setup: `cp app.sh ${shared}/old`, command: 'sh a/b/run.sh' }),
      /both setups write/,
    );
  });
});

test('an output that is named from the workspace is written in the side', async () => {
  const { gate, root } = slowerHead(shellProject);
  await expectOwnCode(gate({ command: `./app.sh > ${root}/out.json`, 'results-file': 'out.json' }));
  expect(existsSync(join(root, 'out.json'))).toBe(false);
});
