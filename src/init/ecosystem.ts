import type { Tree } from './tree.ts';

/** A suite's options, as they are written in YAML. */
export type Options = { command: string } & Record<string, string | undefined>;

export interface Found {
  /** From the repository's root. */
  folder: string;
  /** The file that it runs, where a project has one for each suite. */
  script?: string;
  setup?: string;
  command: string;
  resultsFile?: string;
}

export interface Program extends Found {
  name: string;
}

export type Step = { uses: string; with: Record<string, string> } | { run: string };

/** What `init` knows about one language's projects. */
export interface Ecosystem {
  name: string;
  benchmarks(tree: Tree): Promise<Found[]>;
  /** A command-line program, whose `command` starts it with no arguments. */
  program?(tree: Tree): Promise<Program | undefined>;
  /** The workflow steps that give a hosted runner the toolchain. */
  toolchain(tree: Tree): Step[] | Promise<Step[]>;
}
