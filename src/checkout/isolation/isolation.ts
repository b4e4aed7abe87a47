import { join } from 'node:path';
import type { Shell } from '../../process/shell.ts';
import { SIDES, type BySide, type Note } from '../../result.ts';
import type { Suite } from '../../settings.ts';
import { expandPaths } from '../copy.ts';
import { isInside } from '../paths.ts';
import type { Env, Side } from '../side.ts';
import { refuseCopiedCode } from './copied-code.ts';
import { adoptCopies, linkFixtures } from './copies.ts';
import { divertCargo, divertInstalls, divertOutputFolders } from './environment.ts';
import { rebaseVariables } from './environment.ts';
import { CLOCK_TICK_MS, keepingInstalls } from './installs.ts';
import { isDocumentation } from './kinds.ts';
import { shadowLinks } from './links.ts';
import { adviseOnMissing } from './missing.ts';
import { refuseSharedCode } from './own-code.ts';
import { refuseSharedModules } from './own-modules.ts';
import { layerPython } from './python.ts';
import { joinLines, scriptsOf, type Script } from './scripts.ts';
import { refuseSharedBuild, refuseSharedNames, sharedPortNotes } from './shared-names.ts';
import { territoryOf, type Territory } from './territory.ts';
import { redirectPaths } from './words.ts';

/** Makes each side run its own code, and refuses to go on where that cannot be done. */
export interface Isolation {
  /** The side's whole environment. Call it after `copy` and before `setup`. */
  isolate(side: Side): Promise<Env>;
  /** A shell in which the absolute paths of a command lead to the side that it runs in. */
  redirect(shell: Shell): Shell;
  /** Keeps for the side what `setUp` installs in shared places. Only one may run at a time. */
  aroundSetup<T>(side: Side, setUp: () => Promise<T>): Promise<T>;
  /** Throws `shared-code`. Call it after both setups. */
  checkOwnCode(run: { sides: BySide<Side>; suite: Suite; changedFiles: string[] }): Promise<Note[]>;
  adviseOnMissing(side: Side, suite: Suite, failure: string): Promise<string | undefined>;
}

interface Project {
  workspace: string;
  suites: Suite[];
  copy: string[];
}

const textOf = (scripts: Script[]) => scripts.map(({ text }) => text).join('\n');
const commandsOf = ({ setup, prepare, command }: Suite) => [setup, prepare, command].join('\n');
const lengthOf = (env: Env) => Buffer.byteLength(Object.entries(env).flat().join('='));

/** Call it before the first checkout: files older than this were not made by the gate. */
export function createIsolation({ workspace, suites, copy }: Project): Isolation {
  const startedAt = Date.now() - CLOCK_TICK_MS;
  const territories: Territory[] = [];
  const territoryAt = (path: string) => territories.findLast(({ home }) => isInside(home, path));
  const of = (side: Side) => territoryAt(side.home) ?? territoryOf(side, workspace, startedAt);

  function scriptsIn(territory: Territory, suite: Suite, ...commands: (string | undefined)[]) {
    const command = redirectPaths(territory, commands.join('\n'));
    return scriptsOf(territory, command, join(territory.root, suite.workingDirectory));
  }

  return {
    async isolate(side) {
      const territory = territoryOf(side, workspace, startedAt);
      const cwds = suites.map((suite) => join(side.root, suite.workingDirectory));
      const copied = await Promise.all(copy.map((entry) => expandPaths(workspace, entry)));
      territory.copied = copied.flat();
      adoptCopies(territory);

      divertOutputFolders(territory, joinLines(suites.map(commandsOf).join('\n')));
      for (const cwd of cwds) divertCargo(territory, cwd);
      rebaseVariables(territory);
      const text = textOf(
        suites.flatMap((suite) => scriptsIn(territory, suite, commandsOf(suite))),
      );
      await linkFixtures(territory, text);
      await divertInstalls(territory, text);
      await layerPython(territory, text, [...cwds, side.root]);
      territories.push(territory);
      return territory.env;
    },

    redirect: (shell) => ({
      ...shell,
      run(launch) {
        const territory = territoryAt(launch.cwd);
        if (!territory) return shell.run(launch);
        // The size of the environment moves the stack, and with it the timings.
        const longest = Math.max(...territories.map(({ env }) => lengthOf(env)));
        const PERF_GATE_FILL = 'x'.repeat(longest - lengthOf(territory.env));
        const command = redirectPaths(territory, launch.command);
        return shell.run({ ...launch, command, env: { ...launch.env, PERF_GATE_FILL } });
      },
    }),

    aroundSetup(side, setUp) {
      const territory = of(side);
      const scripts = suites.flatMap((suite) => scriptsIn(territory, suite, suite.command));
      const setups = suites.flatMap((suite) => scriptsIn(territory, suite, suite.setup));
      return keepingInstalls(territory, { scripts, setup: textOf(setups) }, setUp);
    },

    async checkOwnCode({ sides, suite, changedFiles }) {
      for (const territory of SIDES.map((name) => of(sides[name]))) {
        // Only now, since an installer would not overwrite these links.
        shadowLinks(territory, scriptsIn(territory, suite, suite.command));
      }
      if (changedFiles.every(isDocumentation)) return [];
      const inspect = (side: Side) => ({
        territory: of(side),
        cwd: join(side.root, suite.workingDirectory),
        scripts: scriptsIn(of(side), suite, suite.command),
        changedFiles,
      });
      const [base, head] = [inspect(sides.base), inspect(sides.head)];
      const setups = scriptsIn(head.territory, suite, suite.setup);
      const setup = textOf(setups);
      const runs = ({ territory }: typeof head) =>
        scriptsIn(territory, suite, suite.prepare, suite.command);
      refuseSharedNames(setup, textOf(head.scripts));
      refuseSharedBuild(head.territory, textOf([...setups, ...runs(head)]));
      await refuseSharedCode(head);
      await refuseSharedCode(base);
      await Promise.all([head, base].map(refuseSharedModules));
      return [
        ...sharedPortNotes(setups, runs(head)),
        ...(await refuseCopiedCode({ ...base, scripts: runs(base) }, setup)),
      ];
    },

    adviseOnMissing: (side, suite, failure) =>
      adviseOnMissing(of(side), `${suite.setup ?? ''}\n${suite.command}\n`, failure),
  };
}
