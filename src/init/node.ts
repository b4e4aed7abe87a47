import { posix } from 'node:path';
import { quote } from 'shell-quote';
import type { Ecosystem, Found } from './ecosystem.ts';
import { byProject, type Tree } from './tree.ts';

interface Manifest {
  name: string;
  bin: string | Record<string, string>;
  scripts: Record<string, string | undefined>;
}

const INSTALLERS = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile',
  'yarn.lock': 'yarn install --frozen-lockfile',
};
const BENCH_SCRIPTS = ['bench', 'benchmark', 'benchmarks', 'perf', 'test:bench'];
const SOURCES = ['*.js', '*.mjs', '*.cjs', '*.ts', '*.mts'];
const IMPORTS_HARNESS = String.raw`(from|require\()\s*['"](tinybench|mitata|benchmark)['"]`;

const manifestOf = (tree: Tree, folder: string) =>
  tree.parse<Manifest>(`${folder}/package.json`, JSON.parse);

function installer(tree: Tree, folder: string): string {
  const locked = Object.entries(INSTALLERS).find(([lockfile]) => tree.nearest(folder, lockfile));
  return locked?.[1] ?? 'npm install';
}

function setupOf(tree: Tree, folder: string): string {
  const build = manifestOf(tree, folder).scripts?.build ? ' && npm run build' : '';
  return installer(tree, folder) + build;
}

function commandsOf(tree: Tree, folder: string, files: string[], vitestFiles: string[]): string[] {
  // Called directly, vitest can be narrowed to the undecided benchmarks.
  if (vitestFiles.some((file) => tree.nearest(posix.dirname(file), 'package.json') === folder)) {
    return ['npx vitest bench --run'];
  }
  const { scripts = {} } = manifestOf(tree, folder);
  const script = BENCH_SCRIPTS.find((name) => scripts[name]);
  if (script) return [`npm run ${script}`];
  return files
    .filter((file) => file !== 'package.json')
    .map((file) => quote([...(file.endsWith('ts') ? ['npx', 'tsx'] : ['node']), file]));
}

export const node: Ecosystem = {
  name: 'node',
  async benchmarks(tree) {
    const globs = ['*.bench.*', '*.benchmark.*'];
    const vitestFiles = await tree.containing(String.raw`from\s*['"]vitest['"]`, ...globs);
    const scripts = await tree.containing(IMPORTS_HARNESS, ...SOURCES);
    const manifests = tree.named(/(^|\/)package\.json$/);
    return byProject(tree, [...manifests, ...scripts], 'package.json').flatMap(([folder, files]) =>
      commandsOf(tree, folder, files, vitestFiles).map((command): Found => ({
        folder,
        setup: setupOf(tree, folder),
        command,
      })),
    );
  },
  program(tree) {
    const { folder } = tree;
    const { name = 'program', bin = {} } = manifestOf(tree, folder);
    const [entry] = Object.entries(typeof bin === 'string' ? { [posix.basename(name)]: bin } : bin);
    return Promise.resolve(
      entry && {
        name: entry[0],
        folder,
        setup: setupOf(tree, folder),
        command: quote(['node', entry[1]]),
      },
    );
  },
  toolchain(tree) {
    const [pinned] = ['.nvmrc', '.node-version'].flatMap((name) => {
      const folder = tree.nearest(tree.folder, name);
      return folder ? posix.join(folder, name) : [];
    });
    const version: Record<string, string> = pinned
      ? { 'node-version-file': pinned }
      : { 'node-version': '24' };
    const corepack = installer(tree, tree.folder).startsWith('npm')
      ? []
      : [{ run: 'corepack enable' }];
    return [{ uses: 'actions/setup-node@v6', with: version }, ...corepack];
  },
};
