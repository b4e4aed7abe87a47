import type { Env } from '../../checkout/side.ts';
import type { Site } from './driver.ts';

// A build tool gives each binary a folder, an environment and flags. Rather than imitate that,
// we have the tool start this script in the binary's place, and repeat what the script received.
const RECORDER = `
const fs = require('node:fs');
const { basename, join } = require('node:path');
let [keep, binary, ...args] = process.argv.slice(2);
if (keep === 'copy') {
  const copy = join(fs.mkdtempSync(join(__dirname, 'bin-')), basename(binary));
  fs.copyFileSync(binary, copy);
  binary = copy;
}
const calls = join(__dirname, 'calls');
fs.mkdirSync(calls, { recursive: true });
const call = { binary, args, cwd: process.cwd(), env: process.env };
fs.writeFileSync(join(calls, String(fs.readdirSync(calls).length).padStart(6, '0') + '-' + process.pid), JSON.stringify(call));
`;

export interface Call {
  binary: string;
  args: string[];
  cwd: string;
  /** What the tool added or changed. */
  env: Env;
}

/**
 * Builds, and gives the binaries that the tool would have run. `commandFor` makes the tool's
 * command, given the words of the program to start them with.
 */
export async function intercept(
  site: Site,
  binaries: 'copy' | 'leave',
  commandFor: (starter: string[]) => string,
): Promise<Call[]> {
  await site.build(commandFor([process.execPath, site.write('record.cjs', RECORDER), binaries]));
  return site
    .collect('calls')
    .map((text) => JSON.parse(text) as Call)
    .map((call) => {
      const added = Object.entries(call.env).filter(
        ([name, value]) => site.env[name] !== value && !/^(_|SHLVL|PERF_GATE_.*)$/.test(name),
      );
      return { ...call, env: Object.fromEntries(added) };
    })
    .sort((a, b) => a.cwd.localeCompare(b.cwd));
}
