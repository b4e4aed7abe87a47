import { posix } from 'node:path';
import { quote } from 'shell-quote';
import type { Ecosystem, Found } from './ecosystem.ts';
import { byProject, type Tree } from './tree.ts';

interface Manifest {
  name: string;
  bin: string | Record<string, string>;
  scripts: Record<string, string | undefined>;
  dependencies: object;
  workspaces: unknown;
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

/** A lockfile further up covers only the members of a workspace. */
function installer(tree: Tree, folder: string): string {
  const covers = (at?: string) =>
    at === folder ||
    (at && (manifestOf(tree, at).workspaces ?? tree.has(`${at}/pnpm-workspace.yaml`)));
  const locked = Object.entries(INSTALLERS).find(([file]) => covers(tree.nearest(folder, file)));
  return locked?.[1] ?? 'npm install';
}

function setupOf(tree: Tree, folder: string): string {
  const build = manifestOf(tree, folder).scripts?.build ? ' && npm run build' : '';
  const own = installer(tree, folder) + build;
  // A package of benchmarks loads the package that it lies in, which has to be ready too.
  const isInner = /bench|perf/.test(posix.basename(folder));
  const outer = isInner ? tree.nearest(posix.dirname(folder), 'package.json') : undefined;
  if (outer === undefined) return own;
  const { dependencies, scripts } = manifestOf(tree, outer);
  if (Object.keys(dependencies ?? {}).length === 0 && !scripts?.build) return own;
  return `(cd ${posix.relative(folder, outer)} && ${setupOf(tree, outer)}) && ${own}`;
}

function suitesOf(tree: Tree, folder: string, files: string[], vitestFiles: string[]): Found[] {
  const place = { folder, setup: setupOf(tree, folder) };
  // Called directly, vitest can be narrowed to the undecided benchmarks.
  if (vitestFiles.some((file) => tree.nearest(posix.dirname(file), 'package.json') === folder)) {
    return [{ ...place, command: 'npx vitest bench --run' }];
  }
  const name = BENCH_SCRIPTS.find((name) => manifestOf(tree, folder).scripts?.[name]);
  if (name) return [{ ...place, command: `npm run ${name}` }];
  return files
    .filter((file) => file !== 'package.json')
    .map((script) => {
      const runner = script.endsWith('ts') ? ['npx', 'tsx'] : ['node'];
      return { ...place, script, command: quote([...runner, script]) };
    });
}

/** Whether a package's script only hands over to an inner package, whose suites were found too. */
function handsOver(tree: Tree, { folder, command }: Found, all: Found[]): boolean {
  const script = manifestOf(tree, folder).scripts?.[command.replace('npm run ', '')] ?? '';
  const words = script.split(/[\s=]+/).map((word) => posix.join(folder, word, '.'));
  return all.some((other) => other.folder !== folder && words.includes(other.folder));
}

export const node: Ecosystem = {
  name: 'node',
  async benchmarks(tree) {
    const globs = ['*.bench.*', '*.benchmark.*'];
    const vitestFiles = await tree.containing(String.raw`from\s*['"]vitest['"]`, ...globs);
    const scripts = await tree.containing(IMPORTS_HARNESS, ...SOURCES);
    const manifests = tree.named(/(^|\/)package\.json$/);
    const all = byProject(tree, [...manifests, ...scripts], 'package.json').flatMap(
      ([folder, files]) => suitesOf(tree, folder, files, vitestFiles),
    );
    return all.filter((found) => !handsOver(tree, found, all));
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
    return [{ uses: 'actions/setup-node@v7', with: version }, ...corepack];
  },
};
