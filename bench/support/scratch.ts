import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRepository, type Files } from '../../__tests__/support/repository.ts';

const root = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new folder that goes when the script ends. */
export const scratchFolder = () => mkdtempSync(join(root, 'case-'));

/** A repository with `base` on `main`, and `head`, if given, on the branch that is checked out. */
export const scratchRepository = (base: Files, head?: Files) =>
  createRepository(base, head, scratchFolder());
