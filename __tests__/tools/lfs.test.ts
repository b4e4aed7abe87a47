import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cliResult } from '../support/cli.ts';
import { counting } from '../support/counting.ts';
import { createRepository, repositoryAt, temporaryFolder } from '../support/repository.ts';

test('both sides get the contents of LFS files, from a shallow clone that holds only pointers', async () => {
  const origin = createRepository({ '.gitattributes': '*.bin filter=lfs -text' });
  origin.git('lfs', 'install', '--local');
  origin.commit({ 'cost.bin': '100' });
  origin.commit({ 'cost.bin': '200' });
  expect(origin.git('show', 'HEAD:cost.bin')).toContain('oid sha256:');
  const clone = repositoryAt(temporaryFolder());
  const noFilter = ['smudge=', 'process=', 'required=false'].flatMap((line) => [
    '-c',
    `filter.lfs.${line}`,
  ]);
  clone.git(...noFilter, 'clone', '--depth=1', pathToFileURL(origin.root).href, '.');

  const { result } = await cliResult(clone.root, [
    'run',
    '--base',
    'HEAD^',
    '--command',
    counting('cost.bin'),
  ]);
  expect(result.benchmarks).toMatchObject([{ base: { value: 100 }, head: { value: 200 } }]);
  expect(existsSync(join(clone.root, '.git/hooks/pre-push'))).toBe(false);
});
