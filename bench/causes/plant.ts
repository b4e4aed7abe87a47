import type { Files } from '../../__tests__/support/repository.ts';

/** One small change to a library's file. */
export interface Edit {
  file: string;
  apply(text: string): string;
}

export interface Library {
  name: string;
  /** Puts the library's files in a folder. */
  fetch(folder: string): void;
  /** Our own benchmark of it. */
  files: Files;
  /** Changes to other files that cost nothing, most of them in functions that the benchmark runs. */
  harmless: Edit[];
}

export interface Plant {
  library: Library;
  kind: string;
  /** The function at fault, in the file of the first edit. */
  guilty: string;
  edits: [Edit, ...Edit[]];
  flags: string[];
  /** Made when the plant runs, since it may need to install something. */
  env?: () => NodeJS.ProcessEnv;
}

export function replace(file: string, pattern: RegExp, replacement: string): Edit {
  return {
    file,
    apply(text) {
      if (!pattern.test(text)) throw new Error(`${file} has no ${String(pattern)}`);
      return text.replace(pattern, replacement);
    },
  };
}

/** Adds statements at the start of the function whose declaration begins with `opening`. */
export function startWith(file: string, opening: string, ...statements: string[]): Edit {
  const literal = opening.replace(/[^\w ]/g, '\\$&');
  const declaration = new RegExp(`^([ \\t]*)${literal}[^]*?[{:](  #.*)?\\n`, 'm');
  const indent = file.endsWith('.go') ? '\t' : file.endsWith('.js') ? '  ' : '    ';
  return replace(
    file,
    declaration,
    `$&${statements.map((line) => `$1${indent}${line}\n`).join('')}`,
  );
}
