import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A file's new content, or null to delete it. Content that starts with `#!` is executable. */
export type Files = Record<string, string | null>;

export function temporaryFolder(): string {
  return realpathSync(mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), 'case-')));
}

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { recursive: true });
    else writeFileSync(path, content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
}

export function repositoryAt(root: string) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, '-c', 'commit.gpgsign=false', ...args], {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  return {
    root,
    git,
    write: (files: Files) => writeFiles(root, files),
    commit(files: Files = {}, message = 'Change'): string {
      writeFiles(root, files);
      git('add', '--all');
      git('commit', '--quiet', '--allow-empty', '--message', message);
      return git('rev-parse', 'HEAD');
    },
  };
}

/** A real repository with `base` committed on `main`, and `head`, if given, on a branch. */
export function createRepository(base: Files, head?: Files, root = temporaryFolder()) {
  const repository = repositoryAt(root);
  repository.git('init', '--quiet', '--initial-branch=main');
  repository.commit(base, 'Start');
  if (head) {
    repository.git('checkout', '--quiet', '-b', 'change');
    repository.commit(head);
  }
  return repository;
}
