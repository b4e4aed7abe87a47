import type { Machine } from './history.ts';
import type { Stop } from './timeline.ts';

/** "rustc went from X to Y", for each tool that both machines name. */
export function toolchainChanges(before?: Machine, after?: Machine): string[] {
  return Object.entries(after?.toolchains ?? {}).flatMap(([tool, version]) =>
    changed(tool, before?.toolchains[tool], version),
  );
}

function changed(what: string, before?: string, after?: string): string[] {
  return before && after && before !== after ? [`${what} went from ${before} to ${after}`] : [];
}

/**
 * What changed at each stop where something did, by its position. Hosted jobs move among a few
 * kinds of machine all the time, so a processor, image or system counts only when it is new.
 */
export function environmentChanges(timeline: readonly Stop[]): Map<number, string> {
  const changes = new Map<number, string>();
  const seen = new Set<string | undefined>();
  let previous: Machine | undefined;
  for (const [position, { entries }] of timeline.entries()) {
    const machine = entries.at(-1)?.machine;
    if (!machine) continue;
    const ifNew = (what: string, part: 'cpu' | 'image' | 'os') =>
      seen.has(machine[part]) ? [] : changed(what, previous?.[part], machine[part]);
    const found = [
      ...toolchainChanges(previous, machine),
      ...ifNew('the processor', 'cpu'),
      ...ifNew('the image', 'image'),
      ...ifNew('the system', 'os'),
    ];
    if (found.length > 0) changes.set(position, found.join('; '));
    seen.add(machine.cpu).add(machine.image).add(machine.os);
    // A run names only the tools of the suites that it ran.
    previous = { ...machine, toolchains: { ...previous?.toolchains, ...machine.toolchains } };
  }
  return changes;
}
