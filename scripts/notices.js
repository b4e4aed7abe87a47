import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The licence texts of the packages that the bundled `inputs` belong to. */
export async function noticesFor(root, inputs) {
  const folders = new Set(
    inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const packagesByText = new Map();
  for (const folder of [...folders].sort()) {
    const read = (file) => readFile(join(root, folder, file), 'utf8');
    const { name, version, license } = JSON.parse(await read('package.json'));
    const files = (await readdir(join(root, folder))).filter((file) =>
      /^(licen[sc]e|notice|copying)(?!.*\.js$)/i.test(file),
    );
    const texts = await Promise.all(files.sort().map(read));
    const text = texts.join('\n').replaceAll('\r', '').trim() || `Licence: ${license}`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version}`]);
  }
  const sections = [...packagesByText].map(([text, names]) => `${names.join('\n')}\n\n${text}\n`);
  return ['This folder bundles the following libraries.\n', ...sections].join(
    `\n${'='.repeat(80)}\n`,
  );
}
