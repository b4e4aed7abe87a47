import type { Side } from '../checkout/side.ts';
import { GateError } from '../errors.ts';
import { errorNote } from '../outcome.ts';
import type { Note, Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import { failureIn } from './follow-up.ts';
import { measureSides, type Measured } from './measure-sides.ts';
import type { Workbench } from './workbench.ts';

export interface Comparison {
  base: string;
  head: string;
  rows: Row[];
  notes: Note[];
  measured?: Measured;
  /** Why one of the two commits could not be built or run. */
  failure?: Note;
}

/** The checkouts of a bisection. Each is built once, and serves as base or head as needed. */
export function createBuilds(workbench: Workbench) {
  const sides = new Map<string, Side>();

  async function sideOf(name: Side['name'], sha: string): Promise<Side> {
    const side = sides.get(sha) ?? (await workbench.checkOut(name, sha));
    sides.set(sha, side);
    return { ...side, name };
  }

  const pairOf = async (base: string, head: string) => ({
    base: await sideOf('base', base),
    head: await sideOf('head', head),
  });

  return {
    async compare(settings: Settings, base: string, head: string): Promise<Comparison> {
      const { signal } = workbench.context;
      try {
        const measured = await measureSides(workbench, settings, await pairOf(base, head));
        signal.throwIfAborted();
        const { rows, notes } = measured;
        return { base, head, rows, notes, measured, failure: failureIn(notes) };
      } catch (error) {
        if (signal.aborted || !(error instanceof GateError)) throw error;
        const failure = errorNote(error);
        return { base, head, rows: [], notes: [failure], failure };
      }
    },

    /** Adds to its regressions why they got slower. */
    async explained(comparison: Comparison): Promise<Comparison> {
      const { base, head, rows, measured } = comparison;
      const { explain } = await import('./explain.ts');
      const run = { workbench, sides: await pairOf(base, head), runners: measured?.runners ?? [] };
      return { ...comparison, rows: await explain(rows, run) };
    },

    /** Frees the disk space of every other checkout. */
    async retain(shas: readonly string[]): Promise<void> {
      for (const [sha, side] of sides) {
        if (shas.includes(sha)) continue;
        sides.delete(sha);
        await workbench.discard(side);
      }
    },
  };
}

export type Builds = ReturnType<typeof createBuilds>;
