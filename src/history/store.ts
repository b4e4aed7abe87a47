import type { Note } from '../result.ts';
import type { History } from './history.ts';

/** The most that `keep` may name. */
export const MAX_BUILD_BYTES = 500 * 2 ** 20;

/** Where a history lives. Its methods throw when nothing could be read or written. */
export interface HistoryStore {
  load(): Promise<History>;
  /** Merges `news` into whatever the store holds by now, and gives the whole. */
  add(news: History): Promise<History>;
  /** Stores an archive of built files, and says where. */
  saveBuild(archive: string): Promise<string>;
  /** Writes the archive that is stored at `location` to the path `archive`. */
  loadBuild(location: string, archive: string): Promise<void>;
  /** Trouble that the store got round. */
  notes: Note[];
  /** Whether the shards of one run can each add to it. If not, the job that merges them does. */
  takesShards: boolean;
  /** The local files that it writes. They are no change to the user's code. */
  files: string[];
}
