import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const root = join(fileURLToPath(import.meta.url), '../..');

export async function bundle(outdir) {
  await rm(outdir, { recursive: true, force: true });
  const shared = {
    absWorkingDir: root,
    bundle: true,
    outdir,
    metafile: true,
    legalComments: 'none',
  };
  await build({
    ...shared,
    entryPoints: ['src/cli.ts', 'src/action.ts'].filter((f) => existsSync(join(root, f))),
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await bundle(process.argv[2] ?? join(root, 'dist'));
