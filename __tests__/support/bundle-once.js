import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../scripts/bundle.js';

/** Tests run a fresh bundle of the source, so that they never pass on a stale `dist`. */
export default async function bundleOnce() {
  const scratch = mkdtempSync(join(tmpdir(), 'perfgate-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.TEST_SCRATCH = scratch;
  process.env.TEST_DIST = join(scratch, 'dist');
  writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
  if (!process.env.TEST_WITHOUT_BUNDLE) await bundle(process.env.TEST_DIST);
}
