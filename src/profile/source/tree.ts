import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isSourceFile, outline, type Declared, type Outline } from './outline.ts';

/** Bounds the search for a function that is known only by its name. */
const MOST_SEARCHED_BYTES = 20e6;

export interface Found extends Declared {
  file: string;
}

/** The tracked files of one side, read as they are needed. */
export class Tree {
  readonly root: string;
  readonly files: ReadonlySet<string>;
  readonly #outlines = new Map<string, Outline>();
  #byName?: Map<string, Found[]>;

  /** Those of `files` that come first are searched first. */
  constructor(root: string, files: Iterable<string>) {
    this.root = root;
    this.files = new Set(files);
  }

  #size(file: string): number {
    const path = join(this.root, file);
    const found = existsSync(path) && statSync(path);
    return found && found.isFile() ? found.size : 0;
  }

  /** Empty for a file that this side lacks. */
  text(file: string): string {
    return this.#size(file) > 0 ? readFileSync(join(this.root, file), 'utf8') : '';
  }

  outline(file: string): Outline {
    const known = this.#outlines.get(file) ?? outline(file, this.text(file));
    this.#outlines.set(file, known);
    return known;
  }

  named(name: string): Found[] {
    this.#byName ??= this.#index();
    return this.#byName.get(name) ?? [];
  }

  #index() {
    const byName = new Map<string, Found[]>();
    let bytes = 0;
    for (const file of [...this.files].filter(isSourceFile)) {
      if ((bytes += this.#size(file)) > MOST_SEARCHED_BYTES) break;
      for (const declared of this.outline(file).functions.values()) {
        const namesakes = byName.get(declared.name) ?? [];
        namesakes.push({ ...declared, file });
        byName.set(declared.name, namesakes);
      }
    }
    return byName;
  }
}
