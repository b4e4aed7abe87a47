import { posix } from 'node:path';
import { cmake } from './cmake.ts';
import type { Ecosystem, Found, Options, Step } from './ecosystem.ts';
import { go } from './go.ts';
import { maven } from './maven.ts';
import { node } from './node.ts';
import { python } from './python.ts';
import { rust } from './rust.ts';
import type { Tree } from './tree.ts';

const ECOSYSTEMS: Ecosystem[] = [go, rust, python, node, maven, cmake];

export interface Survey {
  benchmarks: Record<string, Options>;
  /** Suites that time a command-line program: warm, and from cold. */
  program: Record<string, Options>;
  toolchain: Step[];
}

function optionsOf({ folder, setup, command, resultsFile }: Found): Options {
  const where = folder === '.' ? undefined : folder;
  return { 'working-directory': where, setup, command, 'results-file': resultsFile };
}

export async function survey(tree: Tree): Promise<Survey> {
  const benchmarks: Survey['benchmarks'] = {};
  const used = new Set<Ecosystem>();
  for (const ecosystem of ECOSYSTEMS) {
    for (const found of await ecosystem.benchmarks(tree)) {
      const path = posix.join(found.folder, found.script?.replace(/\.\w+$/, '') ?? '');
      const stem = path === '.' ? ecosystem.name : path.replaceAll('/', '-');
      let name = stem;
      for (let count = 2; name in benchmarks; count++) name = `${stem}-${count}`;
      benchmarks[name] = optionsOf(found);
      used.add(ecosystem);
    }
  }

  const program: Survey['program'] = {};
  for (const ecosystem of used.size > 0 ? [...used] : ECOSYSTEMS) {
    const found = await ecosystem.program?.(tree);
    if (!found) continue;
    // A program that takes no flags may be a server, which would never end.
    const timed = {
      ...optionsOf(found),
      command: `${found.command} --help`,
      format: 'time',
      timeout: '1m',
    };
    program[found.name] = timed;
    program['cold-start'] = { ...timed, pause: '1s' };
    used.add(ecosystem);
    break;
  }

  const steps = await Promise.all([...used].map(async (ecosystem) => ecosystem.toolchain(tree)));
  return { benchmarks, program, toolchain: steps.flat() };
}
