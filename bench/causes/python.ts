import { delimiter } from 'node:path';
import { MARKDOWN, TOML } from './inputs.ts';
import { replace, startWith, type Library, type Plant } from './plant.ts';
import { fromPyPi, virtualEnvironment } from './registries.ts';

const NO_OP = 'revision = 2';

/** The same work as a benchmark and as a program. */
const workload = (module: string, call: string, times: number) => ({
  'test_work.py': `import ${module}

TEXT = open("input.txt").read()


def work():
    ${call}


def test_work(benchmark):
    benchmark(work)


if __name__ == "__main__":
    for _ in range(${times}):
        work()
`,
});

const mistune: Library = {
  name: 'mistune 3.0.2',
  fetch: (folder) => fromPyPi('mistune==3.0.2', folder),
  files: { 'input.txt': MARKDOWN, ...workload('mistune', 'mistune.html(TEXT)', 30) },
  harmless: [
    startWith('mistune/markdown.py', 'def parse(', NO_OP),
    startWith('mistune/inline_parser.py', 'def parse(', NO_OP),
  ],
};

const tomli: Library = {
  name: 'tomli 2.0.1',
  fetch: (folder) => fromPyPi('tomli==2.0.1', folder),
  files: { 'input.txt': TOML, ...workload('tomli', 'tomli.loads(TEXT)', 100) },
  harmless: [
    startWith('tomli/_re.py', 'def match_to_number(', NO_OP),
    startWith('test_work.py', 'def work(', NO_OP),
  ],
};

function withPackages(...packages: string[]) {
  let bin: string | undefined;
  return () => {
    bin ??= virtualEnvironment('pytest==9.2.0', 'pytest-benchmark==5.3.1', ...packages);
    return { PATH: `${bin}${delimiter}${process.env.PATH ?? ''}` };
  };
}

const withPySpy = withPackages('py-spy==0.4.4');
const withoutPySpy = withPackages();
const script = ['--command', 'python test_work.py'];
const pytest = ['--command', 'python -m pytest test_work.py'];

export const PYTHON: Plant[] = [
  {
    library: mistune,
    kind: 'lost cache',
    guilty: 'compile_sc',
    edits: [replace('mistune/core.py', /^ *self\.__sc\[key\] = .*\n/m, '')],
    flags: pytest,
    env: withoutPySpy,
  },
  {
    library: tomli,
    kind: 'quadratic look-up',
    guilty: 'key_value_rule',
    edits: [
      startWith(
        'tomli/_parser.py',
        'def key_value_rule(',
        'out.flags.line = src.count("\\n", 0, pos)',
        'out.flags.column = len(src[:pos].rsplit("\\n", 1)[-1])',
      ),
    ],
    flags: pytest,
    env: withPySpy,
  },
  {
    library: tomli,
    kind: 'sleep',
    guilty: 'loads',
    edits: [startWith('tomli/_parser.py', 'def loads(', 'import time', 'time.sleep(0.0006)')],
    flags: script,
    env: withoutPySpy,
  },
  {
    library: mistune,
    kind: 'needless copy',
    guilty: 'render_tokens',
    edits: [
      startWith(
        'mistune/core.py',
        'def render_tokens(',
        'import copy',
        'tokens = list(tokens)',
        'tokens = copy.deepcopy(tokens) if len(tokens) > 20 else tokens',
      ),
    ],
    flags: script,
    env: withPySpy,
  },
];
