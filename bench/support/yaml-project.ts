import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { timed } from './gate.ts';
import { scratchFolder, scratchRepository } from './scratch.ts';

const SCRIPT = `const yaml = require('./index.js');
const record = (id) => \`- id: \${id}\\n  name: item number \${id}\\n  tags: [red, green, blue]\\n  note: "a quoted line of text"\\n\`;
const text = Array.from({ length: 2000 }, (_, id) => record(id)).join('');
for (let round = 0; round < 12; round++) yaml.load(text);
`;

/** The published js-yaml in a repository, with a script, and a branch that makes `change`. */
export async function yamlProject(change: 'slowdown' | 'readme') {
  const download = scratchFolder();
  await timed(download, 'bash', ['-c', 'tar xzf "$(npm pack --silent js-yaml@4.1.0)"']);
  const repository = scratchRepository({ 'bench.js': SCRIPT });
  cpSync(join(download, 'package'), repository.root, { recursive: true });
  repository.commit();
  repository.git('checkout', '--quiet', '-b', 'change');
  const loader = readFileSync(join(repository.root, 'lib/loader.js'), 'utf8');
  // A pattern that was compiled once is now compiled again for three scalars in five.
  const slower = loader.replace(
    'PATTERN_NON_PRINTABLE.test(_result)',
    '(start % 5 < 3 ? new RegExp(PATTERN_NON_PRINTABLE.source) : PATTERN_NON_PRINTABLE).test(_result)',
  );
  repository.commit(change === 'slowdown' ? { 'lib/loader.js': slower } : { 'README.md': 'Words' });
  return repository;
}
