import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import which from 'which';
import { cliResult } from '../support/cli.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

// tcc does not optimise, so its build is several times slower than gcc's on any machine.
const PROGRAM = `
#include <stdio.h>
static unsigned mix(unsigned sum, unsigned next) { return sum + (next ^ (next >> 3)); }
int main(int count, char **arguments) {
  unsigned sum = 0;
  for (unsigned next = count; next < 60000000; next++) sum = mix(sum, next);
  printf("%u\\n", sum);
}`;

/** An environment in which `cc` is this compiler. */
function withCompiler(name: string) {
  const folder = temporaryFolder();
  symlinkSync(which.sync(name), join(folder, 'cc'));
  return { PATH: `${folder}${delimiter}${process.env.PATH}` };
}

test('a new compiler that slows base and head alike is found by the kept build', async () => {
  const { root, commit } = createRepository({ 'app.c': PROGRAM });
  const history = join(temporaryFolder(), 'history.json');
  const flags = ['run', '--setup', 'cc -O2 -o app app.c', '--command', './app', '--keep', 'app'];
  const record = async (compiler: string) => {
    commit({ README: compiler });
    const rest = ['--history', history, '--threshold', '50%', '--budget', '20s', '--no-explain'];
    return cliResult(root, [...flags, ...rest], withCompiler(compiler));
  };

  await record('gcc');
  const { status, result } = await record('tcc');
  const gcc = execFileSync('gcc', ['-dumpfullversion'], { encoding: 'utf8' }).trim();
  expect(status).toBe(0);
  const { message } = result.notes.find(({ code }) => code === 'toolchain')!;
  expect(message).toMatch(
    new RegExp(`same source, \\d+% slower; cc went from .*${gcc}.* to .*0\\.9`),
  );
  expect(result.trends?.[0].points.at(-1)?.environmentChange).toMatch(/same source.*cc went from/);
});
