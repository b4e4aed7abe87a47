import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { escapeRegExp } from '../../regexp.ts';
import { untrackedIn } from './copies.ts';
import { isExecutable } from './files.ts';
import { isBuildOutput, isCode } from './kinds.ts';
import { PYTHON_MANIFESTS } from './python-project.ts';
import { readPackage } from './scripts.ts';
import type { Territory } from './territory.ts';

const SAYS_MISSING =
  /not found|no such file|cannot (find|open|access)|can't open|ENOENT|no module named|not installed|(could not|couldn't|failed to) (find|open|load|resolve)|does not exist|not a directory|missing|status 127/i;
const MOST_SHOWN = 3;

/** A file beside the missing path, and the command that makes the path from it. */
const INSTALLERS: Record<string, [string, string][]> = {
  node_modules: [
    ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile'],
    ['yarn.lock', 'yarn install --frozen-lockfile'],
    ['bun.lock', 'bun install --frozen-lockfile'],
    ['package-lock.json', 'npm ci'],
    ['package.json', 'npm install'],
  ],
  venv: [
    ['uv.lock', 'uv sync'],
    ['poetry.lock', 'poetry install'],
    ['requirements.txt', 'python -m venv PATH && PATH/bin/pip install -r requirements.txt'],
    ['.', 'python -m venv PATH && PATH/bin/pip install .'],
  ],
  vendor: [
    ['composer.json', 'composer install'],
    ['Gemfile', 'bundle install'],
    ['go.mod', 'go mod vendor'],
  ],
};
const BUILDERS: [string, string][] = [
  ['Cargo.toml', 'cargo build --release'],
  ['CMakeLists.txt', 'cmake -B PATH -DCMAKE_BUILD_TYPE=Release && cmake --build PATH'],
  ['pom.xml', 'mvn package'],
  ['gradlew', './gradlew assemble'],
  ['Makefile', 'make'],
  ['go.mod', 'go build'],
];

/** What to put in `setup` or `copy`, when a failure comes from files that only the workspace has. */
export async function adviseOnMissing(territory: Territory, commands: string, failure: string) {
  if (!SAYS_MISSING.test(failure)) return undefined;
  const { workspace, root } = territory;
  const isNamed = (path: string) =>
    new RegExp(`(?<![\\w.-])${escapeRegExp(basename(path))}(?![\\w-])`).test(commands + failure);
  const missing = (await untrackedIn(workspace))
    .filter((path) => !existsSync(join(root, path)))
    .map((path) => ({ path, ...remedyFor(workspace, path) }))
    .filter(({ path, kind }) => isNamed(path) || kind === 'dependencies' || isBuildOutput(path))
    .sort((a, b) => Number(isNamed(b.path)) - Number(isNamed(a.path)))
    .slice(0, MOST_SHOWN);
  if (missing.length === 0) return adviseOnImport(territory, commands, failure);

  const ofKind = (wanted: string) => missing.filter(({ kind }) => kind === wanted);
  const list = (entries: typeof missing, joint = ', ') =>
    entries.map(({ path }) => path).join(joint);
  const made = [...ofKind('dependencies'), ...ofKind('build')];
  const setup = [...new Set(made.flatMap(({ command }) => command ?? []))].join(' && ');
  const example = setup ? `, for example with: ${setup}` : '.';
  const [installed, data] = [list(ofKind('dependencies')), list(ofKind('data'))];
  const lines = [
    `The workspace has ${list(missing)}, which git does not track. ` +
      'Each side runs in a fresh checkout, without what earlier steps made.',
    made.length > 0 && `Have \`setup\` create ${list(made, ' and ')}${example}`,
    installed && `Or give both sides the same dependencies: add ${installed} to \`copy\`.`,
    data && `Add ${data} to \`copy\`.`,
  ];
  return lines.filter(Boolean).join('\n');
}

function adviseOnImport({ root }: Territory, commands: string, failure: string) {
  const isPackage = PYTHON_MANIFESTS.some((name) => existsSync(join(root, name)));
  if (!isPackage || !failure.includes('No module named') || /\binstall\b/.test(commands))
    return undefined;
  return 'Each side runs in a fresh checkout. To install the project there, put `pip install .` in `setup`.';
}

function remedyFor(workspace: string, path: string) {
  const full = join(workspace, path);
  const folder = dirname(full);
  const commandFrom = (choices: [string, string][]) => {
    const command = choices.find(([file]) => existsSync(join(folder, file)))?.[1];
    const here = command?.replaceAll('PATH', basename(path));
    return here && dirname(path) !== '.' ? `(cd ${dirname(path)} && ${here})` : here;
  };
  const name = existsSync(join(full, 'pyvenv.cfg')) ? 'venv' : basename(path);
  const installers = Object.hasOwn(INSTALLERS, name) && INSTALLERS[name];
  if (installers) return { kind: 'dependencies', command: commandFrom(installers) };
  const isBuilt = isBuildOutput(path) || isCode(path) || name === 'bin';
  if (!isBuilt && !isExecutable(full)) return { kind: 'data' };
  const script = readPackage(folder).scripts?.build;
  return { kind: 'build', command: commandFrom(script ? [['.', 'npm run build']] : BUILDERS) };
}
