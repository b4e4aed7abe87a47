import { join } from 'node:path';
import { MARKDOWN, YAML } from './inputs.ts';
import { replace, startWith, type Library, type Plant } from './plant.ts';
import { fromNpm } from './registries.ts';

const NO_OP = 'const revision = 2;';

const yaml: Library = {
  name: 'js-yaml 4.1.0',
  fetch: (folder) => fromNpm('js-yaml@4.1.0', folder),
  files: {
    'input.yml': YAML,
    'bench.js': `const { load } = require('./index.js');
const text = require('fs').readFileSync('input.yml', 'utf8');
for (let i = 0; i < 600; i++) load(text);
`,
  },
  harmless: [
    startWith('lib/type/int.js', 'function resolveYamlInteger(', NO_OP),
    startWith('lib/type/null.js', 'function resolveYamlNull(', NO_OP),
  ],
};

const marked: Library = {
  name: 'marked 4.3.0',
  fetch: (folder) => fromNpm('marked@4.3.0', folder),
  files: {
    'input.md': MARKDOWN,
    'bench.js': `import { readFileSync } from 'node:fs';
import { marked } from './src/marked.js';
const text = readFileSync('input.md', 'utf8');
for (let i = 0; i < 200; i++) marked(text);
`,
  },
  harmless: [
    startWith('src/Lexer.js', 'blockTokens(', NO_OP),
    startWith('src/Parser.js', 'parseInline(', NO_OP),
  ],
};

const semver: Library = {
  name: 'semver 7.6.3',
  fetch(folder) {
    fromNpm('semver@7.6.3', folder);
    fromNpm('tinybench@4.0.1', join(folder, 'node_modules/tinybench'));
  },
  files: {
    'bench.mjs': `import { Bench } from 'tinybench';
import semver from './index.js';
const versions = Array.from({ length: 100 }, (_, i) => \`1.\${(i * 7) % 40}.\${i}\`);
const bench = new Bench({ time: 300, warmupTime: 150 });
bench.add('resolve', () => {
  semver.maxSatisfying(versions, '^1.2.0 || ~2.3.4');
});
await bench.run();
console.table(bench.table());
`,
  },
  harmless: [
    startWith('ranges/max-satisfying.js', 'const maxSatisfying =', NO_OP),
    startWith('internal/parse-options.js', 'const parseOptions =', NO_OP),
  ],
};

const script = ['--command', 'node bench.js'];
const tinybench = ['--command', 'node bench.mjs'];

export const NODE: Plant[] = [
  {
    library: yaml,
    kind: 'quadratic look-up',
    guilty: 'storeMappingPair',
    edits: [
      startWith(
        'lib/loader.js',
        'function storeMappingPair(',
        'if (_result && Object.keys(_result).includes(keyNode)) state.repeated = true;',
      ),
    ],
    flags: script,
  },
  {
    library: marked,
    kind: 'regex in a loop',
    guilty: 'escape',
    edits: [
      startWith(
        'src/helpers.js',
        'export function escape(',
        "for (const code of [1, 2, 3, 4, 5, 6, 7, 8]) html = html.replace(new RegExp(`\\\\x0${code}`, 'g'), '');",
      ),
    ],
    flags: script,
  },
  {
    library: semver,
    kind: 'lost cache',
    guilty: 'parseRange',
    edits: [replace('classes/range.js', /^ *cache\.set\(.*\n/m, '')],
    flags: tinybench,
  },
  {
    library: marked,
    kind: 'system calls',
    guilty: 'heading',
    edits: [
      startWith(
        'src/Renderer.js',
        'heading(',
        "for (const name of 'abcdefghijklmnop') text += existsSync(`theme/${name}`) ? name : '';",
      ),
      replace('src/Renderer.js', /^/, "import { existsSync } from 'node:fs';\n"),
    ],
    flags: script,
  },
];
