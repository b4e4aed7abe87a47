import { join } from 'node:path';
import { escapeRegExp } from '../../regexp.ts';
import type { Driver, Step } from './driver.ts';

/** Beyond this the list of what to run would not fit on a command line, and would save little. */
const MOST_NARROWED = 100;

const ONCE = ['-f', '1', '-wi', '0', '-i', '1', '-r', '1ms'];

export const jmh: Driver = {
  formats: ['jmh'],
  async open(typed, site) {
    if (typed.find(/^java$/) !== 0) return undefined;
    const jar = typed.words.indexOf('-jar') + 1;
    const isJmh =
      typed.words.includes('org.openjdk.jmh.Main') ||
      (jar > 0 && (await site.ask({ command: typed.search(jar, ['META-INF/BenchmarkList']) })));
    if (!isJmh) return undefined;

    const command = site.results ? typed.without('-rf', '-rff') : typed;
    const output = site.results ? ['-rf', 'json', '-rff', join(site.results, 'run.json')] : [];
    // Otherwise a benchmark that throws is left out in silence.
    const strict = command.has('-foe') ? [] : ['-foe', 'true'];
    // Flags override annotations, so look for those too.
    const annotated = await site.ask({
      command: String.raw`git grep -hoE '@(Fork|Measurement) ?\(' -- ':/*.java' ':/*.kt' ':/*.scala'`,
    });
    // Our launches take the place of its forks. The warm-up stays as it is.
    const short = [
      ...(command.has('-f') || annotated?.includes('@Fork') ? [] : ['-f', '1']),
      ...(command.has('-r', '-i') || annotated?.includes('@Measurement') ? [] : ['-r', '1s']),
    ];
    return {
      narrows: true,
      rehearsal: {
        steps: [{ command: command.without('-f', '-wi', '-i', '-r').with([...ONCE, ...strict]) }],
        timed: false,
      },
      steps({ wanted = [], shorten }): Step[] {
        const names = [...new Set(wanted.map(({ name }) => escapeRegExp(name)))];
        // Patterns add up, so only an exclusion narrows the user's own.
        const narrow = names.length > 0 && names.length <= MOST_NARROWED;
        const others = narrow ? ['-e', `^(?!(${names.join('|')})$)`] : [];
        const flags = [...output, ...strict, ...(shorten ? short : []), ...others];
        return [{ command: command.with(flags), format: 'jmh', writesResults: true }];
      },
    };
  },
};
