import { expect, test } from '@jest/globals';
import { SimpleCommand } from '../../../src/harnesses/drivers/command.ts';
import type { Driver, Site } from '../../../src/harnesses/drivers/driver.ts';
import { hyperfine } from '../../../src/harnesses/drivers/hyperfine.ts';
import { jmh } from '../../../src/harnesses/drivers/jmh.ts';
import { pyperf } from '../../../src/harnesses/drivers/pyperf.ts';
import { vitest } from '../../../src/harnesses/drivers/vitest.ts';

/** Opens a command on a site whose only answer is to the question that holds `known`. */
async function open(driver: Driver, command: string, known = 'nothing', answer = 'found') {
  const ask: Site['ask'] = async (step) => (step.command.includes(known) ? answer : undefined);
  const site = { command, env: {}, results: 'out', ask } as Site;
  const session = (await driver.open(SimpleCommand.parse(command, {})!, site))!;
  return { ...session, command: session.steps({ shorten: true })[0].command };
}

test('JMH is not given a flag twice when its value is joined to it', async () => {
  const { command, rehearsal } = await open(jmh, 'java org.openjdk.jmh.Main -f2 -i5 Parse');
  expect(command).toMatch(/Main -f2 -i5 Parse -rf json -rff \S+ -foe true$/);
  expect(rehearsal!.steps[0].command).toMatch(/Main Parse -f 1 /);
});

test.each([
  ['-Nir5', true],
  ['-r=5', true],
  ['--min-runs 5', true],
  ['-Ni -w 5', false],
])('hyperfine %s sets the number of runs: %s', async (flags, own) => {
  expect((await open(hyperfine, `hyperfine ${flags} ls`)).ownDuration).toBe(own);
});

test.each([
  ['uv run --with pyperf b.py', /b\.py --output /],
  ['uv run --with pyperf python -m pyperf timeit pass', /timeit --output .* pass$/],
])('pyperf is found in %s', async (typed, driven) => {
  expect((await open(pyperf, typed, 'pyperf.Runner')).command).toMatch(driven);
});

test("vitest's report goes to one file only", async () => {
  const typed = 'npx vitest bench --outputFile.json=a.json';
  const { command } = await open(vitest, typed, 'version', '5.1.2');
  expect(command.match(/--outputFile\S*/g)).toEqual([expect.stringContaining('run.json')]);
});
