import { expect, test } from '@jest/globals';
import { outline } from '../../src/profile/source/outline.ts';
import { segmentsOf } from '../../src/profile/source/symbols.ts';

test.each(
  [
    [
      'a.js',
      'export async function wanted(a,\n  b) {\n  if (a) {\n    list.map((x) => {\n      HERE',
    ],
    ['a.js', 'class A {\n  other() {\n  }\n  static wanted (a = {}) {\n    for (;;) {\n      HERE'],
    ['a.js', 'A.prototype.wanted = function (a) {\n  const other = (x) => x;\n  HERE'],
    ['a.js', 'function wanted() {\n  const rows = (\n    HERE'],
    ['a.js', 'class A {\n  match(a) {\n    HERE', 'match'],
    ['a.ts', 'export const wanted = async <T>(a: T): Promise<T> => {\r\n  HERE'],
    ['a.ts', 'class A {\n  private wanted(\n    a: string,\n  ): void {\n    HERE'],
    [
      'a.py',
      'class A:\n    @cached\n    def wanted(\n        self,\n    ) -> int:\n        """Text.\n\nMore."""\n        HERE',
    ],
    ['a.py', 'def other():\n    pass\n\nfor x in y:\n    HERE', '(top level)'],
    ['a.py', 'A = """\ntext\n"""\ndef wanted():\n    """Text."""\n    HERE'],
    ['a.py', 'def wanted():\n    query = """\nSELECT 1\n"""\n    HERE'],
    ['a.py', 'A = \'"""\' # It\'s one.\ndef wanted():\n    """Text."""\n    HERE'],
    ['a.go', 'func (p *parser[T]) wanted(a int) {\nretry:\n\tgo func() {\n\t\tHERE'],
    [
      'a.rs',
      'impl A {\n    pub(crate) fn new<T>(a: [T; 2]) -> Self\n    where\n        T: B,\n    {\n        HERE',
      'new',
    ],
    ['a.c', 'static char *\nwanted(int a)\n{\n#if X\n    each_of(a) {\n        HERE'],
    ['a.c', 'API(char *) wanted(int a)\n{\n    HERE'],
    ['a.cpp', 'namespace n {\nstd::vector<int> A::wanted(int a) const {\n  HERE'],
  ].map(([file, text, name = 'wanted']) => [file!, text!, name]),
)('finds the function that holds a line of %s: %j', (file, text, name) => {
  expect(outline(file, text).functionAt(text.split('\n').length).name).toBe(name);
});

test.each(['a.js', 'a.py', 'a.rs', 'a.c'])('long and odd lines of %s do not hang it', (file) => {
  const text = ['a ', '(', 'a:', 'a(b) ', ' ', '/* ', '<a>']
    .map((piece) => piece.repeat(20_000))
    .join('\n');
  expect(outline(file, text).code).toHaveLength(7);
});

test.each([
  ['<a::B<T> as c::D<U>>::e::{{closure}}', ['a', 'B', 'e']],
  ['a::b::<std::string::String>', ['a', 'b']],
  ['n::A<int, std::less<int> >::run(int) const', ['n', 'A', 'run']],
  ['a::b::<impl a::C>::d', ['a', 'b', 'a', 'C', 'd']],
  ['parse_value.part.0', ['parse_value']],
])('reads the path of the symbol %s', (symbol, segments) => {
  expect(segmentsOf(symbol)).toEqual(segments);
});
