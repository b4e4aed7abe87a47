import { posix } from 'node:path';
import { quote } from 'shell-quote';
import type { Ecosystem } from './ecosystem.ts';
import { install, programName } from './python-project.ts';
import { byProject } from './tree.ts';

const MANIFESTS = ['pyproject.toml', 'setup.py', 'requirements.txt'];
const MOST_NAMED_FILES = 8;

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
        const folders = new Set(files.map((file) => posix.dirname(file)));
        const paths = files.length > MOST_NAMED_FILES ? folders : files;
        const command = quote(['python', '-m', 'pytest', '--benchmark-only', ...paths]);
        return { folder, setup: install(tree, folder, 'pytest-benchmark'), command };
      }),
      ...byProject(tree, scripts, ...MANIFESTS).flatMap(([folder, files]) =>
        files.map((file) => ({
          folder,
          script: file,
          setup: install(tree, folder, 'pyperf'),
          command: quote(['python', file]),
        })),
      ),
    ];
  },
  program(tree) {
    const { folder } = tree;
    const name = programName(tree, folder);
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
