import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { parse } from 'smol-toml';
import type { Ecosystem } from './ecosystem.ts';
import { byProject, type Tree } from './tree.ts';

interface Manifest {
  project: { scripts?: object; 'optional-dependencies'?: Record<string, unknown[]> };
  'build-system': object;
  'dependency-groups': Record<string, unknown[]>;
}

const MANIFESTS = ['pyproject.toml', 'setup.py', 'requirements.txt'];
const MOST_NAMED_FILES = 8;

/** The project, with the smallest of its own lists of requirements that has the harness. */
function install(tree: Tree, folder: string, harness?: string): string {
  const manifest = tree.parse<Manifest>(`${folder}/pyproject.toml`, parse);
  const lists = {
    ...manifest.project?.['optional-dependencies'],
    ...manifest['dependency-groups'],
  };
  const [beside = []] = Object.values(lists)
    .map((list) => list.filter((entry) => typeof entry === 'string'))
    .filter((list) => harness && list.some((entry) => entry.startsWith(harness)))
    .sort((one, other) => one.length - other.length);
  const isPackage = manifest.project ?? manifest['build-system'] ?? tree.has(`${folder}/setup.py`);
  const requirements = tree.has(`${folder}/requirements.txt`) ? ['-r', 'requirements.txt'] : [];
  const tools = beside.length > 0 || !harness ? beside : [harness];
  return quote(['pip', 'install', ...(isPackage ? ['.'] : requirements), ...tools]);
}

export const python: Ecosystem = {
  name: 'python',
  async benchmarks(tree) {
    const [calls, takes, scripts] = await Promise.all([
      tree.containing(String.raw`(^|[ =@])benchmark(\(|\.pedantic\(|\s*$)`, '*.py'),
      tree.containing(String.raw`(def test.*[(, ]|^\s+)benchmark\s*[,):]`, '*.py'),
      tree.containing(String.raw`pyperf\.Runner\(`, '*.py'),
    ]);
    const tests = byProject(
      tree,
      calls.filter((file) => takes.includes(file)),
      ...MANIFESTS,
    );
    return [
      ...tests.map(([folder, files]) => {
        const paths = files.length > MOST_NAMED_FILES ? new Set(files.map(posix.dirname)) : files;
        const command = quote(['python', '-m', 'pytest', '--benchmark-only', ...paths]);
        return { folder, setup: install(tree, folder, 'pytest-benchmark'), command };
      }),
      ...byProject(tree, scripts, ...MANIFESTS).flatMap(([folder, files]) =>
        files.map((file) => ({
          folder,
          setup: install(tree, folder, 'pyperf'),
          command: quote(['python', file]),
        })),
      ),
    ];
  },
  program(tree) {
    const { folder } = tree;
    const { project } = tree.parse<Manifest>(`${folder}/pyproject.toml`, parse);
    const [name] = Object.keys(project?.scripts ?? {});
    return Promise.resolve(
      name ? { name, folder, setup: install(tree, folder), command: quote([name]) } : undefined,
    );
  },
  toolchain(tree) {
    const pinned = tree.nearest(tree.folder, '.python-version');
    const version: Record<string, string> = pinned
      ? { 'python-version-file': posix.join(pinned, '.python-version') }
      : { 'python-version': '3.x' };
    return [{ uses: 'actions/setup-python@v6', with: version }];
  },
};
