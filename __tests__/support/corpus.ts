import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../fixtures/harnesses', import.meta.url));

export const fixture = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');

/** Real outputs, each beside a `.expected.json` and in a folder named after its format. */
export function corpusIn(root: string) {
  const files = readdirSync(root, { recursive: true }).map((name) =>
    String(name).replaceAll('\\', '/'),
  );
  return files.sort().flatMap((name) => {
    const answer = name.replace(/\.\w+$/, '.expected.json');
    if (answer === name || !files.includes(answer)) return [];
    const text = readFileSync(join(root, name), 'utf8');
    const expected = JSON.parse(readFileSync(join(root, answer), 'utf8'));
    return [{ name, folder: basename(dirname(name)), text, expected }];
  });
}
