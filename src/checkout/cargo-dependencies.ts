import { constants, existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { convertPathToPattern, glob } from 'tinyglobby';
import { git, records } from './git.ts';
import { namesIn, textOf } from './isolation/files.ts';
import type { Side } from './side.ts';

// Most of a cold Rust build goes into dependencies, which Cargo cannot share between checkouts.
// So a side gets the downloaded packages that the other has compiled, and never one of the
// project's own. Cargo's fingerprints then decide whether version, features and flags still match.

/** The first source in a list of dependencies that rustc wrote lies in Cargo's downloads. */
const DOWNLOADED = /^.*?: \S+[\\/](registry[\\/]src|git[\\/]checkouts)[\\/]/;
const HASH = /-([0-9a-f]{16})(\.|$)/;

/** One compilation, or one run of a build script. Its paths are from the profile's folder. */
interface Unit {
  packageName: string;
  paths: string[];
}

function unitsIn(profile: string): Unit[] {
  const compiled = new Map<string | undefined, string[]>();
  for (const name of namesIn(join(profile, 'deps'))) {
    const hash = HASH.exec(name)?.[1];
    compiled.set(hash, [...(compiled.get(hash) ?? []), join('deps', name)]);
  }
  return namesIn(join(profile, '.fingerprint')).map((name) => ({
    packageName: name.replace(HASH, ''),
    paths: [
      ...(compiled.get(HASH.exec(name)?.[1] ?? name) ?? []),
      ...namesIn(join(profile, 'build', name)).map((file) => join('build', name, file)),
      // Last, since it says that the rest is complete.
      join('.fingerprint', name),
    ],
  }));
}

/** Whether it was made from downloads alone, going by the inputs that it wrote down. */
function isThirdParty({ paths }: Unit, profile: string, side: Side): boolean {
  const lists = paths.filter((path) => /\.d$|[\\/]output$/.test(path));
  return (
    lists.length > 0 &&
    lists.every((path) => {
      const inputs = textOf(join(profile, path))?.replaceAll(profile, '');
      if (inputs === undefined || inputs.includes(side.root)) return false;
      return !path.endsWith('.d') || DOWNLOADED.test(inputs);
    })
  );
}

/** The folders such as `target/release`, from the checkout's root. */
async function profilesOf({ root }: Side): Promise<string[]> {
  const manifests = records(await git(root, ['ls-files', '-z', '--', ':(glob)**/Cargo.toml']));
  const patterns = manifests
    .map((manifest) => posix.join(posix.dirname(manifest), 'target'))
    .filter((target) => existsSync(join(root, target)))
    .map((target) => `${convertPathToPattern(target)}/{*,*/*}/.fingerprint`);
  const options = { cwd: root, dot: true, onlyDirectories: true, expandDirectories: false };
  return (await glob(patterns, options)).map((folder) => dirname(folder));
}

/** Call it before `borrower` builds. A profile that it has built already is left alone. */
export async function lendCargoDependencies(lender: Side, borrower: Side): Promise<void> {
  for (const folder of await profilesOf(lender)) {
    const [from, to] = [join(lender.root, folder), join(borrower.root, folder)];
    if (existsSync(to)) continue;
    const units = unitsIn(from);
    const own = units.filter((unit) => !isThirdParty(unit, from, lender));
    const ownNames = new Set(own.map(({ packageName }) => packageName));
    for (const { paths } of units.filter(({ packageName }) => !ownNames.has(packageName))) {
      for (const path of paths) {
        await cp(join(from, path), join(to, path), {
          recursive: true,
          verbatimSymlinks: true,
          preserveTimestamps: true,
          mode: constants.COPYFILE_FICLONE,
        });
      }
    }
  }
}
