import { dirname } from 'node:path';
import type { Chunk } from 'parse-diff';
import { escapeRegExp } from '../../regexp.ts';
import type { Location } from '../../result.ts';
import type { Tree } from './tree.ts';

const DEPENDENCY_PATHS = [
  /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/,
  /\/(?:site|dist)-packages\/([^/.]+)/,
  /(?:\/pkg\/mod\/|^(?=\w+\.))([^@]+)@v\d/,
  /\/registry\/src\/[^/]+\/([^/]+?)-\d+\.\d+\.\d+/,
  /\/git\/checkouts\/([^/]+)-[\da-f]+\//,
  /\/vendor\/(\w+\.\w+\/[^/]+\/[^/]+|[^/]+)\//,
];
const MANIFEST =
  /(^|\/)(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.cfg|requirements[^/]*\.txt)$/;
const LOCKFILE = /(\.lock|-lock\.(json|yaml)|go\.sum)$/;

/** Go's module cache writes a capital letter as `!` and the small one. */
export const dependencyAt = (path: string) =>
  DEPENDENCY_PATHS.map((pattern) => pattern.exec(path)?.[1])
    .find(Boolean)
    ?.replace(/!([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** The crates that came from elsewhere, by the name that their symbols start with. */
export function foreignCrates(tree: Tree): Map<string, string> {
  const locked = [...tree.files]
    .filter((file) => file.endsWith('Cargo.toml'))
    .map((file) => tree.text(`${dirname(file)}/Cargo.lock`))
    .flatMap((lock) => [...lock.matchAll(/^name = "(.+)"\s+version = .*\s+(source)?/gm)]);
  // A harness may depend on a published copy of the very crate that it measures.
  const own = new Set(locked.filter(([, , source]) => !source).map(([, name]) => name));
  return new Map(
    locked.flatMap(([, name = '']) => (own.has(name) ? [] : [[name.replaceAll('-', '_'), name]])),
  );
}

/** The lines that a change added to manifests and lockfiles. */
export class Updates {
  readonly #lines: (Required<Location> & { text: string })[] = [];

  note(head: Tree, file: string, chunks: Chunk[]) {
    if (!MANIFEST.test(file) && !LOCKFILE.test(file)) return;
    const lines = head.text(file).split('\n');
    for (const change of chunks.flatMap(({ changes }) => changes)) {
      if (change.type !== 'add') continue;
      // A lockfile has the package's name on the line above its version.
      const above = /^\+\s*"?version\b/.test(change.content) ? lines[change.ln - 2] : '';
      const text = `${above ?? ''} ${change.content.slice(1)}`;
      this.#lines.push({ file, line: change.ln, text });
    }
  }

  /** The one that names a dependency: in a manifest, or else in a lockfile. */
  lineNaming(dependency: string): Required<Location> | undefined {
    const name = escapeRegExp(dependency).replace(/[-_]/g, '[-_]');
    // `@types/pad` and `pad.left` are other packages than `pad`.
    const mention = new RegExp(
      String.raw`(?<![\w@-]|@[\w.-]+/)(py(thon-)?)?${name}(?![\w/-]|\.(?!version\b)[a-z])`,
      'i',
    );
    const naming = this.#lines.filter(({ text }) => mention.test(text));
    const found = naming.find(({ file }) => MANIFEST.test(file)) ?? naming[0];
    return found && { file: found.file, line: found.line };
  }
}
