import type { Change, EditedFunction } from './change.ts';
import type { Found, Tree } from './tree.ts';

const STANDARD = /^(std|core|alloc|hashbrown|__gnu_cxx|test)$/;
/** How many calls deep to look for a changed function that the compiler inlined. */
const INLINING_DEPTH = 4;

/** The path of a native symbol: `<a::B<T> as c::D>::e::{{closure}}` gives a, B and e. */
export function segmentsOf(symbol: string): string[] {
  let path = symbol
    .replace(/<impl (?:.* for )?([\w:]+).*?>::/, '$1::')
    .replace(/^<&?(?:mut )?(.*?)(?: as .*)?>::(?=[^<>]*(<.*>)?$)/, '$1::');
  for (let before = ''; before !== path;) {
    before = path;
    path = path.replace(/<[^<>]*>|\([^()]*\)|\{[^{}]*\}/g, '');
  }
  // Compilers mark their copies of a function with a suffix such as `.part.0`.
  return path
    .split('::')
    .map((segment) => segment.replace(/[. ].*/, ''))
    .filter(Boolean);
}

export const isStandard = (segments: readonly string[]) =>
  segments.length > 1 && STANDARD.test(segments[0] ?? '');

function soleBest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  const most = Math.max(...scores);
  const [best, tied] = items.filter((_, index) => scores[index] === most);
  return tied ? undefined : best;
}

/** The one function of the repository that a symbol can stand for, by its name and module. */
export function findByName(
  tree: Tree,
  segments: readonly string[],
  files: RegExp,
): Found | undefined {
  const namesakes = tree.named(segments.at(-1) ?? '').filter(({ file }) => files.test(file));
  const owner = segments.at(-2) ?? '?';
  function fit({ file, line }: Found): number {
    const folders = file.replaceAll('-', '_').split(/[/.]/);
    const above = tree.outline(file).code.slice(0, line);
    const block = above.findLast((text) =>
      /^\s*(impl|class|struct|mod|trait)\b|^\S.*::\w+\(/.test(text),
    );
    // A method belongs to the block above it, and a function at the margin to its module.
    const inBlock = /^\S[^:]*(\(|$)/.test(above.at(-1) ?? '')
      ? folders.includes(owner)
      : block?.split(/\W+/).includes(owner);
    return (
      segments.slice(0, -1).filter((part) => folders.includes(part)).length +
      Number(inBlock ?? false)
    );
  }
  return soleBest(namesakes, fit);
}

/**
 * Without debug information an inlined function has no frame: its time shows in a caller. This
 * finds the changed functions that `caller` reaches through functions that have no frame either.
 */
export function inlinedInto(
  change: Change,
  caller: Found,
  seen: ReadonlySet<string>,
): EditedFunction[] {
  const tree = change.trees.head;
  const reached = new Map<string, Found>();
  let front = [caller];
  for (let depth = 0; depth < INLINING_DEPTH; depth++) {
    const calls = front.flatMap(({ file, key }) => {
      const outline = tree.outline(file);
      const body = outline.code.filter((_, index) => outline.functionAt(index + 1).key === key);
      return [...body.join('\n').matchAll(/\b(\w+)(?:::<[^(]*>)?\(/g)].flatMap(([, name = '']) => {
        const namesakes = tree.named(name);
        return namesakes.length > 1 ? namesakes.filter((found) => found.file === file) : namesakes;
      });
    });
    front = calls.filter((found) => {
      const id = change.idOf('head', found.file, found);
      return !seen.has(id) && !reached.has(id) && reached.set(id, found);
    });
  }
  const edited = [...reached.keys()].flatMap((id) => change.functions.get(id) ?? []);
  return edited.filter(({ oneSided }) => !oneSided);
}

const DOES_WORK = /\w[!>]?\(|\b(for|while|loop|return|break)\b/;

/**
 * Of changed functions that share one frame, the one whose changed lines name a callee that grew,
 * or else the only one whose change could take any time.
 */
export function likeliest(
  change: Change,
  rivals: EditedFunction[],
  callees: string[],
): EditedFunction | undefined {
  const words = new Set(callees.flatMap(segmentsOf).filter((word) => !STANDARD.test(word)));
  function suspicion({ file, lines }: EditedFunction): number {
    const added = lines.head
      .map((line) => change.trees.head.outline(file).code[line - 1])
      .join('\n');
    if (added.split(/\W+/).some((word) => words.has(word))) return 2;
    return Number(lines.base.length > 0 || DOES_WORK.test(added));
  }
  return soleBest(rivals, suspicion);
}
