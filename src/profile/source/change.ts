import parseDiff from 'parse-diff';
import { SIDES, type BySide, type SideName } from '../../result.ts';
import { Updates } from './dependencies.ts';
import { isSourceFile, type Declared } from './outline.ts';
import { Tree, type Found } from './tree.ts';

/** Runs git in a checkout and gives what it printed. */
export type Git = (root: string, args: string[]) => Promise<string>;

export interface EditedFunction extends Found {
  /** The lines of code that it lost on base and gained on head. */
  lines: BySide<number[]>;
  /** Where on head to point when it only lost lines. */
  gap?: number;
  /** It was added, removed or renamed. */
  oneSided: boolean;
}

const INERT = /\.(md|rst|adoc|png|svg)$|(^|\/)(docs?\/|\.git|LICEN[CS]E|CHANGE|README)/i;

/** What a change did, in terms of functions. Comments and layout do not count. */
export class Change {
  readonly trees: BySide<Tree>;
  /** Every changed file, under its name on head. */
  readonly files: string[] = [];
  /** Those of them that could change how a program runs. */
  readonly suspects = new Set<string>();
  /** The suspects that are not source code: manifests, build settings, data. */
  readonly otherSuspects: string[] = [];
  readonly functions = new Map<string, EditedFunction>();
  readonly updates = new Updates();
  readonly #renamed = new Map<string, string>();

  static async between(sides: BySide<{ root: string; sha: string }>, git: Git): Promise<Change> {
    const { base, head } = sides;
    const options = ['-r', '-p', '-U0', '-M', '--no-ext-diff', '--no-textconv'];
    const diff = parseDiff(await git(head.root, ['diff-tree', ...options, base.sha, head.sha]));
    const changed = new Set(diff.flatMap(({ from, to }) => [from, to]));
    const treeOf = async ({ root }: typeof base) => {
      const files = (await git(root, ['ls-files', '-z', '--recurse-submodules'])).split('\0');
      return new Tree(root, [...files.filter((file) => changed.has(file)), ...files]);
    };
    return new Change({ base: await treeOf(base), head: await treeOf(head) }, diff);
  }

  private constructor(trees: BySide<Tree>, diff: parseDiff.File[]) {
    this.trees = trees;
    for (const { from = '', to = '', deleted, chunks } of diff) {
      const file = deleted ? from : to;
      this.files.push(file);
      this.#renamed.set(from, file);
      this.updates.note(trees.head, file, chunks);
      if (isSourceFile(file))
        for (const chunk of chunks) this.#noteCode({ base: from, head: file }, chunk);
      else if (!INERT.test(file)) {
        this.suspects.add(file);
        this.otherSuspects.push(file);
      }
    }
  }

  /** The same on both sides, though the file was renamed or the function has moved in it. */
  idOf(side: SideName, file: string, { key }: Declared): string {
    return `${(side === 'base' && this.#renamed.get(file)) || file}:${key}`;
  }

  #noteCode(files: BySide<string>, chunk: parseDiff.Chunk) {
    const outlines = {
      base: this.trees.base.outline(files.base),
      head: this.trees.head.outline(files.head),
    };
    const codeLines = (side: SideName) =>
      chunk.changes
        .flatMap((change) => (change.type === (side === 'base' ? 'del' : 'add') ? [change.ln] : []))
        .map((line) => ({ line, text: outlines[side].code[line - 1] ?? '' }))
        .filter(({ text }) => text !== '');
    const edits = { base: codeLines('base'), head: codeLines('head') };
    // In Python, indentation is what puts a line inside a loop.
    const layout = files.head.endsWith('.py') ? /(?<=\S)\s+/g : /\s+/g;
    const [before, after] = SIDES.map((side) =>
      edits[side].map(({ text }) => text.replace(layout, '')).join(''),
    );
    if (before === after) return;

    this.suspects.add(files.head);
    for (const side of SIDES) {
      for (const { line, text } of edits[side]) {
        if (/^[\s)\]};,]*$/.test(text)) continue;
        const declared = outlines[side].functionAt(line);
        const id = this.idOf(side, files[side], declared);
        const edited = this.functions.get(id) ?? {
          ...declared,
          file: files.head,
          lines: { base: [], head: [] },
          oneSided: SIDES.some(
            (other) => declared.key && !outlines[other].functions.has(declared.key),
          ),
        };
        edited.lines[side].push(line);
        edited.gap ??=
          chunk.newLines > 0
            ? chunk.newStart
            : Math.min(chunk.newStart + 1, outlines.head.code.length - 1);
        this.functions.set(id, edited);
      }
    }
  }
}
