import { expect, test } from '@jest/globals';
import { kindOfSlowdown } from '../../src/profile/kind.ts';
import type { Row } from '../../src/result.ts';

function row(metric: string, [base = 0, head = 0]: number[], interval?: number[]) {
  const change = base ? head / base - 1 : null;
  const sides = { base: { value: base, samples: [base] }, head: { value: head, samples: [head] } };
  return {
    metric,
    ...sides,
    change,
    interval: interval ?? [change, change],
    threshold: 0.05,
  } as Row;
}

test.each([
  [[100, 150], [90, 140], [10, 10], [/^More user CPU time: nearly all/]],
  [
    [100, 150],
    [90, 110],
    [10, 40],
    [/^More system time.*60%/, /^More user.*40%/],
  ],
  [
    [100, 110],
    [90, 99],
    [10, 16],
    [/^More user.*60%/, /^More system.*40%/],
  ],
  [[100, 350], [90, 92], [10, 11], [/^More waiting.*nearly all/]],
  [[100, 200], [390, 392], [10, 8], [/^Less parallelism: 2.0 cores.* 4.0/]],
  [[100, 150], [390, 590], [10, 10], [/^More user CPU time: nearly all/]],
  // A busy machine stretches the wait for a core along with the work.
  [[200, 300], [90, 140], [10, 10], [/^More user CPU time/]],
])('wall %j, user %j and system %j', (wall, user, system, expected) => {
  const rows = { wall: row('time', wall), user: row('user', user), system: row('system', system) };
  expect(kindOfSlowdown({ ...rows, others: [] })).toEqual(
    expected.map((text) => expect.stringMatching(text)),
  );
});

test('waiting that only the medians show is not named', () => {
  const rows = {
    wall: row('time', [100, 120]),
    user: row('user', [90, 100]),
    system: row('system', [10, 10]),
  };
  expect(kindOfSlowdown({ ...rows, others: [] })).toHaveLength(2);
  rows.wall.base.samples.push(100);
  rows.wall.head.samples.push(115);
  rows.user.base.samples.push(90);
  rows.user.head.samples.push(110);
  rows.system.base.samples.push(10);
  rows.system.head.samples.push(10);
  expect(kindOfSlowdown({ ...rows, others: [] })).toEqual([expect.stringMatching(/^More user/)]);
});

test('memory is mentioned when it clearly rose', () => {
  const others = [
    row('memory', [100, 140], [-0.1, 0.9]),
    row('B/op', [100, 150]),
    row('allocs/op', [0, 2]),
  ];
  expect(kindOfSlowdown({ others })).toEqual([
    'More allocations: their size rose by 50%.',
    'More allocations: their number rose from zero.',
  ]);
});
