import type { Measurement } from '../measurement.ts';

/** Text without colour codes, carriage returns or a byte-order mark. */
export interface Output {
  text: string;
  /** The JSON documents in the text, parsed on first use. */
  documents(): unknown[];
}

/** Reads one harness's output. */
export interface Harness {
  /** The value of `format` that chooses it. */
  name: string;
  recognises(output: Output): boolean;
  /**
   * One measurement per repetition, in the order printed. Throws a `GateError` when the output
   * shows that a benchmark failed.
   */
  read(output: Output): Measurement[];
}
