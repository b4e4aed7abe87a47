// Replays recorded and synthetic noise through the real sampling loop, beside other tools' rules.
// The figures depend on the seed, not on the machine.
//
//   npm run bench -- [--suites 300] [--seed 1] [--recording FILE]... [--noise NAME]...
//                    [--only comparison|guarantees]
//
// A recording has one benchmark a line, as {"wallMs": [...]} or {"forks": [[...], ...]}.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import {
  gaussian,
  readRecordings,
  recorded,
  SYNTHETIC,
  VM_RECORDING,
} from '../__tests__/support/noise.ts';
import { COMPARISON, GUARANTEES } from './replay/trials.ts';
import { printTable } from './support/table.ts';

const { values: flags } = parseArgs({
  options: {
    suites: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    recording: { type: 'string', multiple: true, default: [] },
    noise: { type: 'string', multiple: true },
    only: { type: 'string' },
  },
});
const batch = { suites: Number(flags.suites), seed: Number(flags.seed) };
const noises = [
  ...flags.recording.map((path) => [basename(path), recorded(readRecordings(path))] as const),
  ['vm.jsonl', recorded(readRecordings(VM_RECORDING))] as const,
  ...Object.entries(SYNTHETIC),
  ['Gaussian-10%', gaussian(0.1)] as const,
].filter(([name]) => flags.noise?.includes(name) ?? true);

if (flags.only !== 'guarantees') {
  console.log(`${COMPARISON.caption} ${batch.suites} suites of each kind.\n`);
  for (const [name, noise] of noises) {
    console.log(`### ${name}\n`);
    printTable(COMPARISON.heading, await COMPARISON.rows(noise, batch));
  }
}
if (flags.only !== 'comparison') {
  console.log(`### The guarantees\n\n${GUARANTEES.caption}\n`);
  const rows = [];
  for (const [name, noise] of noises) {
    rows.push([name, ...(await GUARANTEES.row(noise, batch))]);
  }
  printTable(GUARANTEES.heading, rows);
}
