import { expect, test } from '@jest/globals';
import { findBoundary, sideOf, thresholdFor, type Probes } from '../../src/history/bisection.ts';
import { simulateGate, worldOf } from '../support/history-simulation.ts';

function probesFor(culprit: number, classify?: (commit: number) => any): Probes {
  return {
    classify: async (commit) => classify?.(commit) ?? (commit >= culprit ? 'slow' : 'fast'),
    confirm: async (fast, slow) => fast < culprit && culprit <= slow,
    retain: async () => undefined,
  };
}

test.each([0.02, 0.08])(
  'a 15%% step among 64 commits is found 19 times in 20, at noise %d',
  async (noise) => {
    let found = 0;
    for (let seed = 0; seed < 40; seed++) {
      const world = worldOf(seed, { noise });
      const culprit = 1 + Math.floor(world.random() * 64);
      const cost = (commit: number) => (commit >= culprit ? 1.15 : 1);
      const measure = async (base: number, head: number, threshold?: number) =>
        (
          await simulateGate(world, new Map([['a', { base: cost(base), head: cost(head) }]]), {
            threshold,
          })
        )[0];
      const ends = await measure(0, 64);
      if (ends.verdict !== 'regression') continue;
      const threshold = thresholdFor(ends);
      const { slow, confirmed } = await findBoundary(64, {
        classify: async (commit) => sideOf(await measure(0, commit, threshold)),
        confirm: async (base, head) =>
          (await measure(base, head, threshold)).verdict === 'regression',
        retain: async () => undefined,
      });
      if (confirmed) expect(slow).toBe(culprit);
      found += Number(confirmed);
    }
    expect(found).toBeGreaterThanOrEqual(38);
  },
);

test('one wrong answer at any step is put right, with no commit built twice', async () => {
  for (let culprit = 1; culprit <= 64; culprit++) {
    for (let wrongStep = 0; wrongStep < 6; wrongStep++) {
      let step = 0;
      let kept = new Set([0, 64]);
      const built = new Set(kept);
      const use = (commit: number) => {
        if (built.has(commit) && !kept.has(commit)) throw new Error(`${commit} is built again`);
        built.add(commit);
        kept.add(commit);
      };
      const probes = probesFor(culprit, (commit) => {
        use(commit);
        return step++ === wrongStep ? (commit >= culprit ? 'fast' : 'slow') : undefined;
      });
      const boundary = await findBoundary(64, {
        ...probes,
        confirm: (fast, slow) => ([fast, slow].forEach(use), probes.confirm(fast, slow)),
        retain: async (commits) =>
          void (kept = new Set(commits.filter((commit) => kept.has(commit)))),
      });
      expect(boundary).toEqual({ fast: culprit - 1, slow: culprit, confirmed: true });
      expect(kept.size).toBeLessThanOrEqual(5);
    }
  }
});

test('commits that cannot be measured are stepped round', async () => {
  const broken = (commit: number) => (commit >= 20 && commit <= 40 ? 'unusable' : undefined);
  expect(await findBoundary(64, probesFor(50, broken))).toMatchObject({ fast: 49, slow: 50 });
  expect(await findBoundary(64, probesFor(30, broken))).toMatchObject({ fast: 19, slow: 41 });
});

test('a boundary that does not prove slower than its parent is not confirmed', async () => {
  const boundary = await findBoundary(64, { ...probesFor(10), confirm: async () => false });
  expect(boundary).toEqual({ fast: 9, slow: 10, confirmed: false });
});
