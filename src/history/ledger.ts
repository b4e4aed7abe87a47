import { messageOf } from '../errors.ts';
import type { Note, Result } from '../result.ts';
import type { ThresholdOf } from './creep.ts';
import { emptyHistory, idOf, type History } from './history.ts';
import { mergeHistories } from './merge.ts';
import { isFollowed } from './reading.ts';
import type { HistoryStore } from './store.ts';
import { trendsOf } from './trends.ts';

/** What a measurement adds to the history, and what it tells the user. */
export interface Findings {
  news?: History;
  notes?: Note[];
}

/** The trend points in one result: shared among its benchmarks, within these bounds for each. */
const POINTS = { inAll: 20_000, most: 200, fewest: 10 };

/** The benchmarks that a result measured, by the thresholds that it used. */
export function thresholdsOf({ benchmarks }: Result): ThresholdOf {
  const thresholds = new Map(
    benchmarks.filter(isFollowed).map((row) => [idOf(row), row.threshold]),
  );
  return (id) => thresholds.get(id);
}

/** One run's dealings with a history. Trouble becomes a note, and never changes a verdict. */
export class Ledger {
  known = emptyHistory();
  news = emptyHistory();
  private readonly notes: Note[] = [];
  private readonly store: HistoryStore;
  private unread?: string;
  private onlyReads = false;

  constructor(store: HistoryStore) {
    this.store = store;
  }

  add({ news, notes = [] }: Findings): void {
    if (news) this.news = mergeHistories(this.news, news);
    this.notes.push(...notes);
  }

  whole(): History {
    return mergeHistories(this.known, this.news);
  }

  /** `failure` is the sentence that comes before the reason. */
  async attempt(failure: string, work: () => Findings | Promise<Findings>): Promise<void> {
    try {
      this.add(await work());
    } catch (error) {
      const reason = messageOf(error);
      if (reason === this.unread) this.unread = undefined;
      this.notes.push({
        code: 'history-trouble',
        level: 'warning',
        message: `${failure} ${reason}`,
      });
    }
  }

  async read(recording: boolean): Promise<void> {
    this.onlyReads = !recording;
    try {
      this.known = await this.store.load();
    } catch (error) {
      this.unread = messageOf(error);
    }
  }

  write(): Promise<void> {
    return this.attempt(
      'This run was not recorded, and the history is left as it was.',
      async () => {
        this.known = await this.store.add(this.news);
        return {};
      },
    );
  }

  /** The result with the notes, and with the trends of the benchmarks that have a threshold. */
  annotate(result: Result, thresholdOf?: ThresholdOf): Result {
    const { known, unread } = this;
    const trouble = [...this.store.notes];
    if (unread !== undefined) {
      const message = `The history was not read. ${unread}`;
      trouble.push({ code: 'history-trouble', level: 'warning', message });
    }
    // The author of a pull request can do nothing about it.
    const told = trouble.map((note): Note => (this.onlyReads ? { ...note, level: 'info' } : note));
    const notes = [...result.notes, ...told, ...this.notes];
    if (!thresholdOf) return { ...result, notes };
    const shown = [...known.benchmarks].filter(([id, of]) => thresholdOf(id, of) !== undefined);
    const share = Math.min(POINTS.most, Math.floor(POINTS.inAll / shown.length));
    const trends = trendsOf(known, thresholdOf, Math.max(POINTS.fewest, share));
    return { ...result, notes, trends: trends.length > 0 ? trends : undefined };
  }
}
