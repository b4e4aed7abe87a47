// The gate beside other tools. The replays feed recorded and synthetic noise to the real sampling
// loop, and depend on the seed alone. The live part runs the real tools, and takes about 15 minutes.
//
//   npm run bench -- [--only comparison|guarantees|live]...
//                    [--suites 300] [--seed 1] [--recording FILE]... [--noise NAME]... [--trials 4]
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
import { printContests } from './live.ts';
import { COMPARISON, GUARANTEES } from './replay/trials.ts';
import { printTable } from './support/table.ts';

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', multiple: true, default: ['comparison', 'guarantees', 'live'] },
    suites: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    recording: { type: 'string', multiple: true, default: [] },
    noise: { type: 'string', multiple: true },
    trials: { type: 'string', default: '4' },
  },
});
const batch = { suites: Number(flags.suites), seed: Number(flags.seed) };
const noises = [
  ...flags.recording.map((path) => [basename(path), recorded(readRecordings(path))] as const),
  ['vm.jsonl', recorded(readRecordings(VM_RECORDING))] as const,
  ...Object.entries(SYNTHETIC),
  ['Gaussian-10%', gaussian(0.1)] as const,
].filter(([name]) => flags.noise?.includes(name) ?? true);

if (flags.only.includes('comparison')) {
  console.log(`${COMPARISON.caption} ${batch.suites} suites of each kind.\n`);
  for (const [name, noise] of noises) {
    console.log(`### ${name}\n`);
    printTable(COMPARISON.heading, await COMPARISON.rows(noise, batch));
  }
}
if (flags.only.includes('guarantees')) {
  console.log(`### The guarantees\n\n${GUARANTEES.caption}\n`);
  const rows = [];
  for (const [name, noise] of noises) {
    rows.push([name, ...(await GUARANTEES.row(noise, batch))]);
  }
  printTable(GUARANTEES.heading, rows);
}
if (flags.only.includes('live')) await printContests(Number(flags.trials));
