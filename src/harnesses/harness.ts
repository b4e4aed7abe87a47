import type { Measurement } from '../measurement.ts';

/** A saved output may hold several launches. */
export type Source = 'launch' | 'saved';

/** Text without colour codes, carriage returns or a byte-order mark. */
export interface Output {
  text: string;
  source: Source;
  /** The JSON documents in the text, parsed on first use. */
  documents(): unknown[];
  /** The pieces of the text that begin as JSON and are not. */
  broken(): { start: number; end: number }[];
}

/** One of the ways in which a harness writes its results. */
export interface Form {
  recognises: (output: Output) => boolean;
  /**
   * One measurement per repetition, in the order printed. Throws a `GateError` when the output
   * shows that a benchmark failed.
   */
  read: (output: Output) => Iterable<Measurement>;
}

/** Reads one harness's output. */
export interface Harness {
  /** The value of `format` that chooses it. */
  name: string;
  aliases?: string[];
  forms: Form[];
  /** How to get output that can be read, as a sentence. */
  advice: string;
  /** A sign of its console table, where that is not read. */
  unreadTable?: RegExp;
  /** It has no repetitions, so a name that one launch prints again is another benchmark. */
  neverRepeats?: boolean;
}
