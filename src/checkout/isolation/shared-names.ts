import type { Note } from '../../result.ts';
import { BUILDS_INTO, sharedFolders } from './environment.ts';
import { refusal } from './own-code.ts';
import type { Script } from './scripts.ts';
import type { Territory } from './territory.ts';

// Places that both sides share by a name in their commands, where no file that they load shows it.

const IMAGE_BUILD = /\b(?:docker|podman)\b.*\bbuild\b.*/g;
const TAG = /(?<=\s(?:-t|--tag)[ =]["']?)[^\s"';&|]+/g;
const CONDA = /(?:conda|mamba) +(?:activate|run +(?:-n|--name)) +([\w-][\w.-]*)(?![\w./$-])/;
const MAY_DIFFER = /PERF_GATE_SIDE|\$\(|`/;

const startsServer = ({ text, isShell }: Script) => isShell && /[^&>|]&(\s|$)/.test(text);

export function refuseSharedNames(setup: string, command: string): void {
  const image = (setup.match(IMAGE_BUILD) ?? [])
    .flatMap((line) => line.match(TAG) ?? [])
    .filter((tag) => !tag.includes('$') || !MAY_DIFFER.test(setup))
    .find((tag) => command.includes(tag.replace(/:latest$/, '')));
  if (image && /\b(docker|podman)\b/.test(command)) {
    throw refusal(
      `both setups build the image ${image}`,
      `Name it ${image}-$PERF_GATE_SIDE, in \`setup\` and in \`command\`.`,
    );
  }
  const environment = CONDA.exec(setup)?.[1];
  if (environment && /\bpip install\b.* ["']?\.(?!\w)/.test(setup)) {
    throw refusal(
      `both setups install into the conda environment ${environment}`,
      'Activate it before the gate starts, not in `setup`: each side then gets a layer on top of it.',
    );
  }
}

/** Only the command itself can be redirected, not a folder that a script of it builds into. */
export function refuseSharedBuild(territory: Territory, scripts: string): void {
  const [folder] = sharedFolders(territory, scripts, BUILDS_INTO);
  if (folder === undefined) return;
  throw refusal(`a script builds both in ${folder}`, 'Build into a folder inside the checkout.');
}

/** No refusal, because the server may be a database or a mock that the sides rightly share. */
export function sharedPortNotes(setup: Script[], runs: Script[]): Note[] {
  const text = runs.map(({ text }) => text).join('\n');
  const address = /\b(localhost|127\.0\.0\.1|0\.0\.0\.0):\d+/.exec(text)?.[0];
  const startsOnce = setup.some(startsServer) && !runs.some(startsServer);
  if (!address || !startsOnce || text.includes('PERF_GATE_SIDE')) return [];
  const message =
    `Both sides reach the one server at ${address}, so a change to that server is not measured.\n` +
    'If it is the code under test, choose its port by $PERF_GATE_SIDE in `setup` and in `command`.';
  return [{ code: 'shared-port', level: 'warning', message }];
}
