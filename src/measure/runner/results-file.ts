import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { refuseIfTooLarge } from '../../harnesses/index.ts';

/**
 * Call before a run. The function that it returns gives what that run wrote to the files that
 * `pattern` matches, and nothing older.
 */
export function watchResults(pattern: string, cwd: string, root: string): () => string[] {
  const literal = resolve(cwd, pattern);
  // The real path, because a link in the checkout may lead to files that are not ours to delete.
  const isOurs = (file: string) => realpathSync(file).startsWith(realpathSync(root) + sep);
  const matches = () =>
    statSync(literal, { throwIfNoEntry: false })?.isFile()
      ? [literal]
      : globSync(pattern, { cwd, absolute: true, dot: true }).sort();

  // A glob may match the project's own files as well, so only a file given by name goes unread.
  if (matches()[0] === literal && isOurs(literal)) rmSync(literal);
  const before = new Map(
    matches().map((file) => {
      const bytes = readBounded(file);
      return [file, { stamp: stampOf(file), length: bytes.length, hash: hashOf(bytes) }];
    }),
  );

  return () =>
    matches().flatMap((file) => {
      const old = before.get(file);
      if (old?.stamp === stampOf(file)) return [];
      const bytes = readBounded(file);
      if (isOurs(file)) rmSync(file);
      const appended =
        old && bytes.length > old.length && hashOf(bytes.subarray(0, old.length)) === old.hash;
      return bytes.subarray(appended ? old.length : 0).toString();
    });
}

function stampOf(file: string): string {
  const { ino, size, mtimeNs } = statSync(file, { bigint: true });
  return [ino, size, mtimeNs].join();
}

const hashOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

export function readBounded(file: string): Buffer {
  refuseIfTooLarge(statSync(file).size, basename(file));
  return readFileSync(file);
}
