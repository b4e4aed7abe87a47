import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { noticesFor } from './notices.js';

const root = join(fileURLToPath(import.meta.url), '../..');

// Some bundled libraries call `require`, which an ES module lacks.
const REQUIRE = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

export async function bundle(outdir) {
  await rm(outdir, { recursive: true, force: true });
  const shared = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    metafile: true,
    legalComments: 'none',
  };
  const builds = await Promise.all([
    build({
      ...shared,
      entryPoints: ['src/cli.ts', 'src/action.ts'],
      platform: 'node',
      target: 'node20',
      format: 'esm',
      splitting: true,
      minifyWhitespace: true,
      lineLimit: 200,
      banner: { js: REQUIRE },
      // write-file-atomic seeds its temporary names with it.
      define: { __filename: 'import.meta.url' },
    }),
    build({
      ...shared,
      entryPoints: { page: 'src/report/page/main.ts' },
      minify: true,
    }),
  ]);
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeFile(join(outdir, 'NOTICES.txt'), await noticesFor(root, inputs));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await bundle(process.argv[2] ?? join(root, 'dist'));
}
