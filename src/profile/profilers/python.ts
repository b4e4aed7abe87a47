import { writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { readFoldedFiles } from './folded.ts';
import { samplingRate, type Profiler } from './profiler.ts';
import { missingTool } from './tools.ts';

// cProfile keeps no whole stacks, makes small functions look costly, and is switched off by
// pytest-benchmark while it measures. A timer signal has none of these faults.
const siteCustomize = (rate: number) => `
import atexit, os, signal, sys, time

FOLDER = os.path.dirname(__file__)
INTERVAL = 1 / ${rate}


def profile():
    counts = {}
    last = time.thread_time()
    busy = False

    def note(frame, ticks):
        # Python handles a signal as it enters a function, for time that the caller spent.
        if frame.f_back and frame.f_lineno == frame.f_code.co_firstlineno:
            frame = frame.f_back
        stack = []
        while frame:
            stack.append((frame.f_code, frame.f_lineno or 0))
            frame = frame.f_back
        stack = tuple(stack)
        counts[stack] = counts.get(stack, 0) + ticks

    def sample(_, frame):
        nonlocal last, busy
        if busy or frame is None:
            return
        busy = True
        # The signals that came during one long call into C arrive as one.
        ticks = max(1, int((time.thread_time() - last) / INTERVAL))
        for top in sys._current_frames().values():
            note(frame if top.f_code is sample.__code__ else top, ticks)
        last = time.thread_time()
        busy = False

    def stop():
        signal.setitimer(signal.ITIMER_REAL, 0)

    def save():
        stop()
        with open(os.path.join(FOLDER, "%d.folded" % os.getpid()), "w", encoding="utf-8") as file:
            for stack, count in counts.items():
                frames = ["%s (%s:%d)" % (code.co_name, code.co_filename, line) for code, line in stack]
                print(";".join(reversed(frames)), count, file=file)

    # The timer would outlive an exec and kill the new program.
    sys.addaudithook(lambda event, _: stop() if event == "os.exec" else None)
    os.register_at_fork(after_in_child=counts.clear)
    atexit.register(save)
    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, INTERVAL, INTERVAL)


# This file hides the environment's own sitecustomize, which must still run.
sys.path.remove(FOLDER)
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this

profile()
`;

/** Samples Python with nothing but its standard library. */
export const python: Profiler = {
  name: "Python's timer",

  async wrap(job) {
    if (process.platform === 'win32') throw missingTool('py-spy');
    await writeFile(join(job.folder, 'sitecustomize.py'), siteCustomize(samplingRate(job, 1000)));
    const path = [job.folder, job.env.PYTHONPATH].filter(Boolean).join(delimiter);
    return { command: job.command, env: { ...job.env, PYTHONPATH: path } };
  },

  read: readFoldedFiles,
};
