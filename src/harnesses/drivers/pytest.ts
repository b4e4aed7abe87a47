import { delimiter } from 'node:path';
import type { Driver, Session, Site, Step } from './driver.ts';
import { listFile } from './filters.ts';

// A plugin sees the options after pytest has merged flags, variables and ini files, and it can
// only take tests away from those that the user selected.
const PLUGIN = `
import json, os, platform, shlex
import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    option = config.option
    if not hasattr(option, "benchmark_max_time"):
        return
    results = os.environ.get("PERF_GATE_RESULTS")
    if results:
        option.benchmark_storage = "file://" + results
        option.benchmark_save = "run"
        option.benchmark_save_data = False
    typed = [str(word) for word in config.invocation_params.args]
    # Projects turn timing off for their everyday test runs, directly or through xdist.
    if not any(word == "--benchmark-disable" or word.startswith(("-n", "--numprocesses")) for word in typed):
        option.benchmark_enable = True
        option.dist = "no"
    given = [*typed, *config.getini("addopts")]
    given += shlex.split(os.environ.get("PYTEST_ADDOPTS", ""))
    own = any(str(word).startswith(("--benchmark-max-time", "--benchmark-min-")) for word in given)
    pace = os.environ.get("PERF_GATE_PACE")
    if pace == "once":
        option.benchmark_max_time = "0.000001"
        option.benchmark_min_rounds = 1
    # Where there is a warm-up, as for PyPy's JIT, this limit is also its length.
    elif pace == "short" and not own and not option.benchmark_warmup:
        option.benchmark_max_time = "0.025"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    path = os.environ.get("PERF_GATE_TESTS")
    if path:
        with open(path, encoding="utf-8") as file:
            wanted = set(json.load(file))
        items[:] = [item for item in items if item.nodeid in wanted]


# Asking for the processor's details takes about a second in every launch.
@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_benchmark_generate_machine_info():
    return {"node": platform.node()}
`;

const RUNNERS = /^(python[\d.]*|pypy[\d.]*|py|uv|poetry|pdm|hatch|pipenv|pixi|rye)$/;

function sessionOf(site: Site, commandWith: (pythonPath: string) => string): Session {
  site.write('perf_gate_plugin.py', PLUGIN);
  const prefixed = (name: string, value: string, separator: string) =>
    [site.env[name], value].filter(Boolean).join(separator);
  const step = (env: Record<string, string>): Step => ({
    command: commandWith(site.scratch),
    format: 'pytest-benchmark',
    writesResults: site.results !== undefined,
    env: {
      PYTHONPATH: prefixed('PYTHONPATH', site.scratch, delimiter),
      PYTEST_PLUGINS: prefixed('PYTEST_PLUGINS', 'perf_gate_plugin', ','),
      ...(site.results && { PERF_GATE_RESULTS: site.results }),
      ...env,
    },
  });
  return {
    narrows: true,
    rehearsal: { steps: [step({ PERF_GATE_PACE: 'once' })], timed: true },
    steps({ wanted, shorten, profiled }) {
      const env = { PERF_GATE_PACE: shorten && !profiled ? 'short' : 'default' };
      if (!wanted) return [step(env)];
      const tests = wanted.map(({ name, selector = name }) => selector);
      return [step({ ...env, PERF_GATE_TESTS: listFile(site, tests) })];
    },
  };
}

export const pytest: Driver = {
  formats: ['pytest-benchmark'],
  open(command, site) {
    const position = command.find(/^py\.?test$/);
    if (position < 0 || (position > 0 && command.find(RUNNERS) !== 0)) return undefined;
    return sessionOf(site, (folder) => command.extending('PYTHONPATH', delimiter + folder));
  },
  // Only the output says that the harness is there, and by then a warm-up has run.
  reach: (site) => ({ ...sessionOf(site, () => site.command), rehearsal: undefined }),
};
