// Plants slowdowns in real libraries, and counts how often the gate names the guilty function.
//   npx tsx bench/causes.ts [--only node --only 7] [--sizes]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createRepository } from '../__tests__/support/repository.ts';
import type { Cause } from '../src/result.ts';
import { GO } from './causes/go.ts';
import { NODE } from './causes/node.ts';
import type { Plant } from './causes/plant.ts';
import { PYTHON } from './causes/python.ts';
import { RUST } from './causes/rust.ts';
import { gate } from './support/gate.ts';
import { scratchFolder } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const { values } = parseArgs({
  options: {
    /** An ecosystem, or a plant's number. */
    only: { type: 'string', multiple: true },
    /** Measures how large the slowdowns are, and profiles nothing. */
    sizes: { type: 'boolean' },
    budget: { type: 'string', default: '60s' },
  },
});

function repositoryWith({ library, edits }: Plant): string {
  const root = scratchFolder();
  library.fetch(root);
  const repository = createRepository(library.files, undefined, root);
  repository.git('checkout', '--quiet', '-b', 'change');
  for (const edit of [...edits, ...library.harmless]) {
    repository.write({ [edit.file]: edit.apply(readFileSync(join(root, edit.file), 'utf8')) });
  }
  repository.commit({ 'NOTES.md': 'Tidied up.\n' });
  return root;
}

function judge({ guilty, edits, library }: Plant, cause?: Cause): string {
  if (!cause) return 'none';
  if (cause.file === edits[0].file && cause.function.split(/\W+/).at(-1) === guilty) return 'right';
  return library.harmless.some(({ file }) => file === cause.file) ? 'innocent' : 'other';
}

const plants = Object.entries({ node: NODE, go: GO, python: PYTHON, rust: RUST })
  .flatMap(([ecosystem, list]) => list.map((plant) => ({ ...plant, ecosystem })))
  .map((plant, index) => ({ ...plant, number: String(index + 1) }))
  .filter(
    ({ ecosystem, number }) =>
      values.only?.some((name) => [ecosystem, number].includes(name)) ?? true,
  );

const outcomes = { right: 0, none: 0, innocent: 0, other: 0, 'not confirmed': 0 } as Record<
  string,
  number
>;
const rows = [];
for (const plant of plants) {
  const flags = [
    ...plant.flags,
    '--budget',
    values.budget,
    values.sizes ? '--no-explain' : '--explain',
  ];
  const { result, seconds } = await gate(repositoryWith(plant), ['run', ...flags], plant.env?.());
  const row = result.benchmarks.find(({ primary }) => primary);
  const [cause] = row?.causes ?? [];
  const outcome = row?.verdict === 'regression' ? judge(plant, cause) : 'not confirmed';
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  const named =
    cause &&
    `\`${cause.function}\` at ${cause.file}:${cause.line}, ${Math.round(cause.share * 100)}%`;
  const problem =
    result.notes.find(({ level }) => level === 'error')?.message ?? row?.explanation?.at(-1);
  const cells = [
    ...[plant.number, plant.library.name, plant.kind, `\`${plant.guilty}\``],
    ...[
      `${Math.round((row?.change ?? NaN) * 100)}%`,
      named ?? problem ?? '',
      outcome,
      seconds.toFixed(0),
    ],
  ];
  console.error(cells.join('  '));
  rows.push(cells);
}

printHardware();
printTable(['', 'Library', 'Plant', 'In', 'Slower by', 'First cause', 'Outcome', 'Seconds'], rows);
printTable(Object.keys(outcomes), [Object.values(outcomes)]);
