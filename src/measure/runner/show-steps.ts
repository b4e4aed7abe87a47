import { relative, sep } from 'node:path';
import type { Step } from '../../harnesses/drivers/driver.ts';
import type { BySide } from '../../result.ts';
import type { Launcher } from './launcher.ts';

const MOST_COMMANDS = 12;
const LONGEST_COMMAND = 400;

/** The launches of a run, for the report: short, and without the paths of temporary folders. */
export function showSteps(steps: readonly Step[], launchers: BySide<Launcher>): string[] {
  const shown = steps.map(({ command, cwd, env = {} }) => {
    // The rest of the environment is the build tool's, and may hold the workflow's secrets.
    const ours = Object.entries(env).filter(([name]) =>
      /^(PERF_GATE_|BENCHMARK_|PYTEST_)/.test(name),
    );
    let text = [...ours.map((pair) => pair.join('=')), command].join(' ');
    for (const launcher of Object.values(launchers)) {
      const { root, home } = launcher.side;
      const folder = cwd?.startsWith(root) && relative(launcher.cwd, cwd).replaceAll(sep, '/');
      if (folder) text = `cd ${folder} && ${text}`;
      text = text
        .replaceAll(launcher.scratch, '$SCRATCH')
        .replaceAll(root, '$CHECKOUT')
        .replaceAll(home, '$SCRATCH');
    }
    return text.length > LONGEST_COMMAND ? `${text.slice(0, LONGEST_COMMAND)}…` : text;
  });
  return [...new Set(shown)].slice(0, MOST_COMMANDS);
}
