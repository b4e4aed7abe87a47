// Profilers say where a function starts or which line ran, never where it ends. Indentation tells
// that well enough in every language that we profile, with no parser for any of them.

export interface Declared {
  name: string;
  line: number;
  /** The same for this function on both sides, wherever in the file it has moved. */
  key: string;
  /** The text that opens a function with no name, such as a benchmark's callback. */
  opening?: string;
}

export const TOP_LEVEL: Declared = { name: '(top level)', line: 1, key: '' };

/** Longer lines are generated, and would make the patterns slow. */
const LONGEST_LINE = 300;
/** Words that are followed by brackets and a block, as a method's name is. */
const STATEMENT = /^(if|for|while|switch|catch|with|function|return|sizeof)$/;
const DECLARATIONS: [files: RegExp, patterns: RegExp[]][] = [
  [/\.py$/, [/^\s*(?:async\s+)?def\s+(\w+)/]],
  [/\.go$/, [/^func\s*(?:\([^)]*\)\s*)?(\w+)/]],
  [
    /\.(rs|zig)$/,
    [
      /^\s*(?:(?:pub(?:\([^)]*\))?|const|async|unsafe|inline|export|extern(?: "\w+")?)\s+)*fn\s+(\w+)\b(?!.*;$)/,
    ],
  ],
  [
    /\.[cm]?[jt]sx?$/,
    [
      /^\s*(?:(?:export|default|async)\s+)*function\b[\s*]*([\w$]+)/,
      /^\s*(?:(?:export|const|let|var|static|private|readonly)\s+)*(?:[\w$]+\.)*(#?[\w$]+)\s*(?::[^=]+=|[=:])\s*(?:async\s*)?(?:function\b|(?:<.*>)?\(.*\)[^=]*=>|[\w$]+\s*=>)/,
      /^\s*(?:(?:static|async|get|set|public|private|protected|override)\s+)*\*?\s*(#?[\w$]+)\s*(?:<.*>)?\((?:(?!function\b|=>).)*\)\s*(?::[^;]*)?\{(?:.*\})?$/,
    ],
  ],
  [
    /\.[ch](c|h|pp|xx)?$/,
    [
      /^(?:\s*(?!return\b|else\b)(?:\w+\([\w *]*\)|[\w:<>,]+)[\s*&]+(?:[\w:<>,]+[\s*&]+)*)?(?:\w+::)*(~?\w+)\s*\([^;]*(?:$|\{)/,
    ],
  ],
];
const NAMELESS = /=>|\bfunction\b|\bfunc\b|\blambda\b/;
/** Lines that go on with a declaration, or that stand outside the indentation. */
const UNINDENTED =
  /^\s*($|[){]|\}.*\).*\{$|where\b|#\s*(if|el|endif|define|undef|pragma)|\w+:$(?<!\b(else|try|finally|except):))/;

export const isSourceFile = (file: string) => DECLARATIONS.some(([files]) => files.test(file));

const COMMENT = /^[ \t]*\/\*[^]*?\*\/|(?:^|[ \t])(?:\/\/.*|\/\*.*\*\/[ \t]*$)/gm;
/** Every string is matched, so that the quotes that close one never open a docstring. */
const PYTHON_TEXT = /^[ \t]*r?("""|''')[^]*?\1|("""|''')[^]*?\2|(["'])(?:\\.|[^\\\n])*?\3|#.*/gm;

function withoutComments(file: string, text: string): string[] {
  const blank = (comment: string) => comment.replace(/[^\n]/g, '');
  // Behind a bracket, a line inside a string counts as code but ends no function.
  const inPython = (found: string, docstring?: string) =>
    docstring !== undefined || found.startsWith('#') ? blank(found) : found.replaceAll('\n', '\n)');
  const code = file.endsWith('.py')
    ? text.replace(PYTHON_TEXT, inPython)
    : text.replace(COMMENT, blank);
  return code.split('\n').map((line) => line.trimEnd());
}

/** A line, joined with the end of its parameters where those have lines of their own. */
function signatureAt(code: readonly string[], index: number): string {
  const line = code[index] ?? '';
  const indent = line.search(/\S/);
  const end =
    /\(\{?$/.test(line) &&
    code.slice(index + 1, index + 30).find((next) => next.search(/\S/) === indent);
  return `${line}${end || ''}`
    .slice(0, LONGEST_LINE)
    .replace(/__attribute__\s*\(\(.*?\)\)/g, '')
    .replace(/\s+/g, ' ');
}

export interface Outline {
  /** The file's lines with their comments left out. */
  code: string[];
  /** By key. */
  functions: Map<string, Declared>;
  /** The innermost named function that holds a line. */
  functionAt(line: number): Declared;
}

export function outline(file: string, text: string): Outline {
  const code = withoutComments(file, text);
  const patterns = DECLARATIONS.find(([files]) => files.test(file))?.[1] ?? [];
  const functions = new Map<string, Declared>();
  const uses = new Map<string, number>();
  const open: { declared: Declared; indent: number }[] = [];

  function declare(name: string, line: number, opening?: string): Declared {
    const earlier = uses.get(opening ?? name) ?? 0;
    uses.set(opening ?? name, earlier + 1);
    const declared = { name, line, key: `${opening ?? name}#${earlier}`, opening };
    functions.set(declared.key, declared);
    return declared;
  }

  const holders = code.map((whole, index) => {
    const text = whole.slice(0, LONGEST_LINE);
    if (!UNINDENTED.test(text)) {
      const indent = text.search(/\S/);
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      const signature = signatureAt(code, index);
      const name = patterns
        .map((pattern) => pattern.exec(signature)?.[1])
        .find((name) => name && !STATEMENT.test(name));
      const insideNamed = open.some(({ declared }) => !declared.opening);
      // C has no nested functions, so what looks like one there is a call or a macro.
      if (name && !(insideNamed && /\.[ch]\w*$(?<!\.c[jt]s)/.test(file))) {
        open.push({ declared: declare(name, index + 1), indent });
      } else if (!insideNamed && NAMELESS.test(text)) {
        open.push({ declared: declare('(anonymous)', index + 1, text.trim()), indent });
      }
    }
    return open.at(-1)?.declared;
  });
  return { code, functions, functionAt: (line) => holders[line - 1] ?? TOP_LEVEL };
}
