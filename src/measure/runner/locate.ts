import type { Side } from '../../checkout/side.ts';
import { execute } from '../../process/exec.ts';
import { DEFINITIONS, type Definition } from '../../harnesses/drivers/definitions.ts';
import type { Location, Row } from '../../result.ts';

interface Line extends Required<Location> {
  text: string;
}

type Named = Pick<Row, 'name' | 'key' | 'location'>;

/** The lines that may define a benchmark. */
async function grep(side: Side, definition: Definition) {
  const flags = ['--no-color', '--no-column', '--full-name', '-znIE', '-e', definition.lines];
  const { stdout } = await execute('git', ['grep', ...flags, '--', ...definition.files], {
    cwd: side.root,
    env: side.env,
  });
  return stdout.split('\n').flatMap((found): Line[] => {
    const [file = '', line, text] = found.split('\0');
    return text === undefined ? [] : [{ file, line: Number(line), text }];
  });
}

/** The lines under each name that they may define, so that a look-up does not scan them all. */
function indexOf(lines: readonly Line[], definition: Definition): Map<string, Line[]> {
  const index = new Map<string, Line[]>();
  for (const line of lines) {
    for (const [, name = ''] of line.text.matchAll(definition.names)) {
      if (!index.get(name)?.push(line)) index.set(name, [line]);
    }
  }
  return index;
}

function lookUp(row: Named, definition: Definition, index: Map<string, Line[]>) {
  const key = row.key ?? row.name;
  for (const name of definition.namesOf(key.replace(/ \[.*\]$/, ''))) {
    const lines = index.get(name) ?? [];
    const inFile = lines.filter(({ file }) => !row.location || file === row.location.file);
    // Among equal names, the folders and the file are most likely named in the benchmark's key.
    const words = new Set(key.split(/\W+/));
    const fit = ({ file }: Line) =>
      file.split(/\W+/).reduce((sum, word) => sum + (words.has(word) ? 1 : -0.01), 0);
    const [best, next] = inFile.toSorted((a, b) => fit(b) - fit(a));
    if (!best) continue;
    if (!next || fit(next) < fit(best)) return { file: best.file, line: best.line };
    return next.file === best.file ? { file: best.file } : undefined;
  }
  return undefined;
}

/** Where each benchmark is defined: as its harness says, else as far as the source shows it. */
export async function locateAll(
  rows: readonly Named[],
  side: Side,
  format: string,
): Promise<(Location | undefined)[]> {
  const locations = rows.map(({ location }) => location);
  for (const definition of format.split('+').flatMap((each) => DEFINITIONS[each] ?? [])) {
    if (locations.every((location) => location?.line !== undefined)) break;
    const index = indexOf(await grep(side, definition), definition);
    rows.forEach((row, position) => {
      if (locations[position]?.line !== undefined) return;
      locations[position] = lookUp(row, definition, index) ?? locations[position];
    });
  }
  return locations;
}

export async function locate(
  row: Named,
  side: Side,
  format: string,
): Promise<Location | undefined> {
  return (await locateAll([row], side, format))[0];
}
