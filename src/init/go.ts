import { posix } from 'node:path';
import { quote } from 'shell-quote';
import type { Ecosystem } from './ecosystem.ts';
import { byProject } from './tree.ts';

export const go: Ecosystem = {
  name: 'go',
  async benchmarks(tree) {
    const files = await tree.containing('^func Benchmark[^a-z]', '*_test.go');
    return byProject(tree, files, 'go.mod').map(([module]) => ({
      folder: module.length > tree.folder.length || tree.folder === '.' ? module : tree.folder,
      command: 'go test -run=NONE -bench=. ./...',
    }));
  },
  async program(tree) {
    const mains = await tree.containing(String.raw`^func main\(\)`, '*.go');
    const packages = mains
      .filter((file) => !/^\/\/ ?(go:build|\+build) ignore/m.test(tree.read(file)))
      .map((file) => posix.relative(tree.folder, posix.dirname(file)));
    const path = packages.find((folder) => /^(cmd\/[^/]+)?$/.test(folder));
    if (path === undefined || tree.nearest(tree.folder, 'go.mod') === undefined) return undefined;
    return {
      name: posix.basename(path) || 'program',
      folder: tree.folder,
      setup: quote(['go', 'build', '-o', 'program.bin', `./${path}`]),
      command: './program.bin',
    };
  },
  toolchain: () => [{ uses: 'actions/setup-go@v6', with: { 'go-version': 'stable' } }],
};
