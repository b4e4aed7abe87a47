import type { Metric } from '../measurement.ts';
import type { BySide, Row } from '../result.ts';
import type { Evidence } from '../verdict/evidence.ts';
import type { Figures } from '../verdict/figures.ts';
import type { Decision } from '../verdict/rule.ts';
import type { Series } from '../verdict/series.ts';

/** One metric of one benchmark while it is being measured. It becomes a row. */
export interface Gauge extends Series {
  metric: string;
  primary: boolean;
  gated: boolean;
  /** Set when sampling ends for it. A gauge that is only shown is judged when its row is drawn. */
  outcome?: Row['verdict'];
  intermittent?: boolean;
  /** Takes the place of the ordinary pairs in the row, where lockstep decided. */
  together?: { series: Series; figures: Figures };
  /** As of the last look. */
  evidence?: Evidence;
}

export const isOpen = (gauge: Gauge) => gauge.gated && gauge.outcome === undefined;

export function record(series: Series, { base, head }: BySide<Metric>): void {
  series.base.push(base.value);
  series.head.push(head.value);
  series.resolution = Math.max(series.resolution, base.resolution ?? 0, head.resolution ?? 0);
}

export function settle(gauge: Gauge, decision?: Decision, together?: Gauge['together']): void {
  gauge.together = together;
  gauge.outcome = decision?.verdict ?? 'inconclusive';
  gauge.intermittent = decision?.intermittent;
}

export const isPaired = ({ base, head }: Series) => base.length > 0 && head.length > 0;
