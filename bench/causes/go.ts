import { MARKDOWN, TOML } from './inputs.ts';
import { replace, startWith, type Library, type Plant } from './plant.ts';
import { fromGoProxy } from './registries.ts';

const NO_OP = 'const revision = 2';

/** The same work as a benchmark and as a program. */
const workload = (imports: string, body: string) => ({
  'work/main.go': `package main

import (
\t_ "embed"
${imports}
)

//go:embed input.txt
var input []byte

func work() {
${body}
}

func main() {
\tfor i := 0; i < 200; i++ {
\t\twork()
\t}
}
`,
  'work/main_test.go': `package main

import "testing"

func BenchmarkWork(b *testing.B) {
\tfor i := 0; i < b.N; i++ {
\t\twork()
\t}
}
`,
});

const goldmark: Library = {
  name: 'goldmark 1.7.8',
  fetch: (folder) => fromGoProxy('github.com/yuin/goldmark@v1.7.8', folder),
  files: {
    'work/input.txt': MARKDOWN,
    ...workload('\t"io"\n\t"github.com/yuin/goldmark"', '\tgoldmark.Convert(input, io.Discard)'),
  },
  harmless: [
    startWith('markdown.go', 'func (m *markdown) Convert(', NO_OP),
    startWith('ast/ast.go', 'func walkHelper(', NO_OP),
  ],
};

const toml: Library = {
  name: 'BurntSushi/toml 1.4.0',
  fetch: (folder) => fromGoProxy('github.com/BurntSushi/toml@v1.4.0', folder),
  files: {
    'work/input.txt': TOML,
    ...workload(
      '\t"github.com/BurntSushi/toml"',
      '\tvar into struct{ Items []struct{ Name string; Size int; Tags []string } }\n\ttoml.Unmarshal(input, &into)',
    ),
  },
  harmless: [
    startWith('decode.go', 'func (dec *Decoder) Decode(', NO_OP),
    startWith('lex.go', 'func (lx *lexer) nextItem(', NO_OP),
  ],
};

const importing = (file: string, name: string) => replace(file, /^import \(\n/m, `$&\t"${name}"\n`);
const goTest = ['--command', "go test -run='^$' -bench=. ./work"];

export const GO: Plant[] = [
  {
    library: goldmark,
    kind: 'regex in a loop',
    guilty: 'Open',
    edits: [
      startWith(
        'parser/atx_heading.go',
        'func (b *atxHeadingParser) Open(',
        'if regexp.MustCompile(`^#{7,}`).Match(reader.Source()[:8]) {',
        '\treturn nil, NoChildren',
        '}',
      ),
      importing('parser/atx_heading.go', 'regexp'),
    ],
    flags: goTest,
  },
  {
    library: toml,
    kind: 'lost cache',
    guilty: 'cachedTypeFields',
    edits: [replace('type_fields.go', /^\tfieldCache\.m\[t\] = .*\n/m, '')],
    flags: goTest,
  },
  {
    library: toml,
    kind: 'sleep',
    guilty: 'parse',
    edits: [
      startWith(
        'parse.go',
        'func parse(',
        'if time.Now().UnixMicro()%6 == 0 { time.Sleep(time.Millisecond) }',
      ),
    ],
    flags: goTest,
  },
  {
    library: goldmark,
    kind: 'needless copy',
    guilty: 'renderText',
    edits: [
      startWith(
        'renderer/html/html.go',
        'func (r *Renderer) renderText(',
        'if entering && node.PreviousSibling() == nil && node.NextSibling() != nil {',
        '\tsource = bytes.Clone(source)',
        '}',
      ),
    ],
    flags: ['--setup', 'go build -o app ./work', '--command', './app'],
  },
];
