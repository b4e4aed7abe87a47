import { expect, test } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundled, localEnv } from '../support/cli.ts';
import { counting } from '../support/counting.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

/** This project as a user would clone it: with a bundle, and with nothing installed. */
function freshClone() {
  const root = temporaryFolder();
  for (const path of ['package.json', 'package-lock.json', 'perf-gate.schema.json', 'scripts']) {
    cpSync(path, join(root, path), { recursive: true });
  }
  cpSync(bundled(''), join(root, 'dist'), { recursive: true });
  return createRepository({}, undefined, root).root;
}

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', env: localEnv(), stdio: 'pipe' });

test.each([
  ['a tarball', (root) => join(root, npm(root, 'pack', '--silent').trim())],
  ['a git URL', (root) => `git+${pathToFileURL(root).href}`],
])('installed from %s, perf-gate run works', (_, packageAt) => {
  const prefix = temporaryFolder();
  npm(prefix, 'install', '--global', '--prefix', prefix, packageAt(freshClone()));
  const { root } = createRepository({ cost: '1' }, { cost: '2' });
  const args = ['run', '--command', counting(), '--html', '-'];
  const { status, stdout } = spawnSync(join(prefix, 'bin/perf-gate'), args, {
    cwd: root,
    env: localEnv(),
    maxBuffer: 1e8,
  });
  expect(status).toBe(1);
  expect(String(stdout)).toMatch(/^<!doctype html>/i);
});

test('the demo needs no install, and finds its slowdown', () => {
  expect(npm(freshClone(), 'run', 'demo')).toContain('exited with 1');
});
