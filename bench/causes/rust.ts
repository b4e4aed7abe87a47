import { join } from 'node:path';
import { JSON_TEXT, XML } from './inputs.ts';
import { startWith, type Library, type Plant } from './plant.ts';
import { fromCratesIo } from './registries.ts';

const NO_OP = 'let _revision = 2;';

const program = (crate: string, times: number, call: string) => ({
  'Cargo.toml': `[package]\nname = "work"\nedition = "2021"\n[dependencies]\n${crate} = { path = "${crate}" }\n`,
  'src/main.rs': `fn main() {
    let text = std::fs::read_to_string("input.txt").unwrap();
    for _ in 0..${times} {
        std::hint::black_box(${call});
    }
}
`,
});

const json: Library = {
  name: 'json 0.12.4',
  fetch: (folder) => fromCratesIo('json', '0.12.4', join(folder, 'json')),
  files: { 'input.txt': JSON_TEXT, ...program('json', 1500, 'json::parse(&text).unwrap().dump()') },
  harmless: [
    startWith('json/src/parser.rs', 'fn parse(', NO_OP),
    startWith('json/src/value/mod.rs', 'pub fn dump(', NO_OP),
  ],
};

const xml: Library = {
  name: 'roxmltree 0.20.0',
  fetch: (folder) => fromCratesIo('roxmltree', '0.20.0', join(folder, 'roxmltree')),
  files: {
    'input.txt': XML,
    ...program('roxmltree', 1200, 'roxmltree::Document::parse(&text).unwrap()'),
  },
  harmless: [
    startWith('roxmltree/src/tokenizer.rs', 'pub fn parse_content', NO_OP),
    startWith('src/main.rs', 'fn main(', NO_OP),
  ],
};

const built = (env: string) => [
  '--setup',
  `${env} cargo build --release`,
  '--command',
  'target/release/work',
];
const plain = built('');
const withLines = built('CARGO_PROFILE_RELEASE_DEBUG=line-tables-only');

export const RUST: Plant[] = [
  {
    library: json,
    kind: 'needless copy',
    guilty: 'write_string',
    edits: [
      startWith(
        'json/src/codegen.rs',
        'fn write_string(',
        'let copy: String = string.chars().collect();',
        'let string = copy.as_str();',
      ),
    ],
    flags: plain,
  },
  {
    library: json,
    kind: 'quadratic look-up',
    guilty: 'insert_index',
    edits: [
      startWith(
        'json/src/object.rs',
        'pub(crate) fn insert_index(',
        'if let Some(at) = self.store.iter().position(|node| node.key.as_str() == key) {',
        '    self.store[at].value = value;',
        '    return at;',
        '}',
      ),
    ],
    flags: withLines,
  },
  {
    library: xml,
    kind: 'system calls',
    guilty: 'process_text',
    edits: [
      startWith(
        'roxmltree/src/parse.rs',
        'fn process_text',
        'if text.len() > 1 && std::process::id() == 0 {',
        '    return Ok(());',
        '}',
        'if text.ends_with(\'0\') && std::path::Path::new("entities/extra.dtd").exists() {',
        '    return Ok(());',
        '}',
      ),
    ],
    flags: withLines,
  },
  {
    library: xml,
    kind: 'sleep',
    guilty: 'parse',
    edits: [
      startWith(
        'roxmltree/src/parse.rs',
        'fn parse(',
        'if std::time::UNIX_EPOCH.elapsed().unwrap().as_micros() % 3 == 0 { std::thread::sleep(std::time::Duration::from_micros(20)); }',
      ),
    ],
    flags: plain,
  },
];
