import * as z from 'zod';
import { GateError, messageOf } from '../errors.ts';
import { HISTORY_FILE, MAX_HISTORY_BYTES, parseHistory } from '../history/format.ts';
import { emptyHistory, type History } from '../history/history.ts';
import { mergeHistories } from '../history/merge.ts';
import { explainFailure } from './api.ts';
import { downloadArtifact } from './artifacts.ts';
import { mayRecord, type Job } from './job.ts';

/** Beside the history in an artifact: the ids of the artifacts that need no reading after it. */
export const COVERED_FILE = 'covered.json';

const PAGE_SIZE = 100;
const MOST_PAGES = 10;
/** Bounds the requests of one look. The copies that are left over are merged by later runs. */
const MOST_OPENED = 6;

interface Copy {
  id: number;
  runId: number;
  time: string;
}

const falls = (values: number[]) =>
  values.every((value, index) => value <= (values[index - 1] ?? Infinity));

/** The copies of a history that are stored under one artifact name, merged as they are read. */
export class Copies {
  history: History = emptyHistory();
  /** Whether any copy was read. */
  found = false;
  /** Some copies had expired. */
  expired = false;
  /** Why each copy that may be trusted could not be read, by artifact id. */
  readonly failures = new Map<number, string>();
  /** The artifacts that are merged into `history`, or are known not to be history. */
  readonly covered = new Set<number>();
  /** The runs that wrote the listed copies. */
  readonly runs = new Set<number>();

  readonly name: string;
  private readonly job: Job;

  constructor(job: Job, name: string) {
    this.job = job;
    this.name = name;
  }

  /**
   * Reads the newest copy, and those that it does not cover: the ones that overlapping runs
   * wrote, and the ones that could not be read at the time. Gives whether it got to them all.
   */
  async gather(): Promise<boolean> {
    let opened = 0;
    for (const copy of await this.list()) {
      if (this.covered.has(copy.id) || this.failures.has(copy.id)) continue;
      if (++opened > MOST_OPENED) return false;
      await this.open(copy).catch((error: unknown) => {
        const own = error instanceof GateError;
        this.failures.set(copy.id, own ? messageOf(error) : explainFailure(error, 'actions: read'));
      });
    }
    return this.failures.size === 0;
  }

  private async open({ id, runId }: Copy): Promise<void> {
    const { octokit, repo } = await this.job.api();
    // A listing names no event, and runs for comments or other runs also count as on the branch.
    const { data: run } = await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: runId });
    if (mayRecord(run.event)) {
      const wanted = { maxBytes: MAX_HISTORY_BYTES, only: [HISTORY_FILE, COVERED_FILE] };
      const files = await downloadArtifact(this.job.api, id, wanted);
      const history = parseHistory(files[HISTORY_FILE] ?? new Uint8Array(), `Artifact ${id}`);
      const covered = new TextDecoder().decode(files[COVERED_FILE]) || '[]';
      for (const other of z.array(z.int()).parse(JSON.parse(covered))) this.covered.add(other);
      this.history = mergeHistories(this.history, history);
      this.found = true;
    }
    this.covered.add(id);
  }

  /** The live artifacts of this repository's own runs on the default branch, newest first. */
  private async list(): Promise<Copy[]> {
    const { octokit, repo } = await this.job.api();
    const copies: Copy[] = [];
    for (let page = 1; ; page++) {
      const query = { ...repo, name: this.name, per_page: PAGE_SIZE, page };
      const { data } = await octokit.rest.actions.listArtifactsForRepo(query);
      for (const { id, created_at: time, expired, workflow_run: run } of data.artifacts) {
        const own = !!run?.repository_id && run.head_repository_id === run.repository_id;
        if (!own || run.head_branch !== this.job.defaultBranch || !run.id || !time) continue;
        this.runs.add(run.id);
        if (expired) this.expired = true;
        else copies.push({ id, runId: run.id, time });
      }
      if (page * PAGE_SIZE >= data.total_count) break;
      // No order is documented, so the later pages are left out only where this one shows it.
      const newestFirst =
        falls(data.artifacts.map(({ id }) => id)) ||
        falls(data.artifacts.map(({ created_at }) => Date.parse(created_at ?? '')));
      if (newestFirst && (copies.length > 0 || this.expired)) break;
      if (page === MOST_PAGES) {
        throw new GateError('history-unreachable', `Too many artifacts are named ${this.name}.`);
      }
    }
    return copies.sort((a, b) => b.time.localeCompare(a.time) || b.id - a.id);
  }
}
