import type { Side } from '../checkout/side.ts';
import { COMMAND_METRICS, type Source } from '../measure/source.ts';
import { kindOfSlowdown } from '../profile/kind.ts';
import type { BySide, Row } from '../result.ts';
import type { Workbench } from './workbench.ts';

interface Measured {
  workbench: Workbench;
  sides: BySide<Side>;
  runners: readonly Source[];
}

function kindOf(row: Row, rows: readonly Row[]): string[] {
  const others = rows.filter(({ suite, name }) => suite === row.suite && name === row.name);
  const [wall, user, system] = (['wall', 'user', 'system'] as const).map((metric) =>
    others.find((other) => other.metric === COMMAND_METRICS[metric]),
  );
  return kindOfSlowdown({ wall, user, system, others });
}

/** Adds to each regressed row why it got slower. Never throws, and changes no verdict. */
export function explain(rows: readonly Row[], measured: Measured): Promise<Row[]> {
  void measured;
  return Promise.resolve(
    rows.map((row) =>
      row.gated && row.verdict === 'regression' ? { ...row, explanation: kindOf(row, rows) } : row,
    ),
  );
}
