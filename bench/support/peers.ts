// The real tools, used as people use them: all of base's runs, then all of head's.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'simple-statistics';
import type { BySide } from '../../src/result.ts';
import { pValue } from '../../src/stats/estimate.ts';
import { welch } from '../../src/stats/welch.ts';
import { bash } from './gate.ts';
import { scratchFolder } from './scratch.ts';

const THRESHOLD_PERCENT = 5;

/** Runs a script in each side's folder. It is to write its results to `$OUT`. */
export async function sideAfterSide(roots: BySide<string>, script: string, launches: number) {
  const outputs = scratchFolder();
  let seconds = 0;
  for (const [side, root] of Object.entries(roots)) {
    mkdirSync(join(outputs, side));
    for (let launch = 0; launch < launches; launch++) {
      seconds += (await bash(root, script, { OUT: join(outputs, side, `${launch}.out`) })).seconds;
    }
  }
  return { outputs, seconds };
}

/** The benchmarks that benchstat calls significantly slower, by the threshold or more. */
export async function slowerByBenchstat(outputs: string): Promise<string[]> {
  const script = 'cat base/* > base.txt; cat head/* > head.txt; benchstat base.txt head.txt';
  const rows = (await bash(outputs, script)).stdout.matchAll(/^(\S+) .* \+([\d.]+)% \(p=/gm);
  return [...rows].flatMap(([, name = '', change]) =>
    Number(change) >= THRESHOLD_PERCENT ? name : [],
  );
}

/** hyperfine gives no verdict. This is Welch's test at 0.05 on its runs, and the threshold. */
export async function byHyperfine(roots: BySide<string>, command: string) {
  const script = `hyperfine --warmup 1 --export-json "$OUT" '${command}'`;
  const { outputs, seconds } = await sideAfterSide(roots, script, 1);
  const [base = [], head = []] = ['base', 'head'].map((side) => {
    const text = readFileSync(join(outputs, side, '0.out'), 'utf8');
    return (JSON.parse(text) as { results: [{ times: number[] }] }).results[0].times;
  });
  const change = welch(base, head);
  const slower = change.value >= (mean(base) * THRESHOLD_PERCENT) / 100 && pValue(change) < 0.05;
  return { slower, runs: (base.length + head.length) / 2, seconds };
}
