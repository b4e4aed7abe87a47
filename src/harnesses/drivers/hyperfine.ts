import { join } from 'node:path';
import type { Driver } from './driver.ts';

export const hyperfine: Driver = {
  formats: ['hyperfine'],
  open(typed, site) {
    if (typed.find(/^hyperfine$/) !== 0) return undefined;
    const command = site.results ? typed.without('--export-json') : typed;
    const output = site.results ? ['--export-json', join(site.results, 'run.json')] : [];
    return {
      narrows: false,
      ownDuration: command.words.some((word) =>
        /^(-[Ni]*[rmM]=?\d*$|--(min-|max-)?runs)/.test(word),
      ),
      steps: ({ shorten }) => [
        {
          // Its own least number of runs, without filling three seconds.
          command: command.with([...output, ...(shorten ? ['--runs', '10'] : [])], 1),
          format: 'hyperfine',
          writesResults: true,
        },
      ],
    };
  },
};
