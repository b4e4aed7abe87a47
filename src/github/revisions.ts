import { GateError } from '../errors.ts';
import type { BySide } from '../result.ts';
import type { Settings } from '../settings.ts';
import { isPrivileged, type Job, type Pull } from './job.ts';
import type { Origin } from './origin.ts';

interface Comparison {
  /** Unset for the first commit of a repository. */
  base?: string;
  head: string;
  labels?: Partial<BySide<string>>;
}

type Wishes = Pick<Settings, 'base' | 'head'>;

/** What the event asks to compare, whatever the workspace has checked out. Inputs come first. */
export async function revisionsOf(job: Job, origin: Origin, wishes: Wishes): Promise<Comparison> {
  const { base, head } = wishes;
  if (base !== undefined && head !== undefined) return { base, head };
  const group = job.payload.merge_group;
  let found: Comparison;
  if (job.pull) found = await ofPull(job, origin, job.pull, head);
  else if (group) {
    const labels = { base: group.base_ref.replace(/^refs\/heads\//, '') };
    found = { base: group.base_sha, head: head ?? group.head_sha, labels };
  } else {
    const tip = head ?? job.head;
    found = {
      base: base ?? (await baseOfCommit(job, origin, await origin.resolve(tip))),
      head: tip,
    };
  }
  return base === undefined ? found : { ...found, base, labels: { head: found.labels?.head } };
}

/** The commit before a push. Unset for a new branch, where it is all zeros. */
export function pushedOver({ event, payload: { before } }: Job): string | undefined {
  return event === 'push' && !/^0*$/.test(before ?? '') ? before : undefined;
}

async function ofPull(job: Job, origin: Origin, pull: Pull, wished?: string): Promise<Comparison> {
  const labels = { base: pull.base.ref, head: wished === undefined ? pull.head.ref : undefined };
  // The payload's base can lag. The test merge's first parent is what the change was merged into.
  const testMerge =
    wished ?? (isPrivileged(job.event) ? `refs/pull/${pull.number}/merge` : job.sha);
  const merged = await origin.find(testMerge);
  if (merged !== undefined) {
    const [first, second] = await origin.parents(merged);
    const isSquashed = pull.merged === true && merged === job.sha;
    if (second === job.head || isSquashed) return { base: first, head: merged, labels };
  }
  // Against the tip of the base branch, the change would answer for what it has not merged yet.
  const head = wished ?? job.head;
  return { base: (await origin.mergeBase(pull.base.sha, head)) ?? pull.base.sha, head, labels };
}

async function baseOfCommit(job: Job, origin: Origin, head: string) {
  const before = head === job.sha ? pushedOver(job) : undefined;
  // A force push may have taken it away.
  if (before !== undefined && (await origin.find(before))) return before;
  if (!job.onDefaultBranch || head !== job.head) {
    const trunk = await origin.findBranch(job.defaultBranch);
    const start = trunk && (await origin.mergeBase(trunk, head));
    if (start && start !== head) return start;
  }
  return (await origin.parents(head))[0];
}

function refusal(what: string, { event }: Job): GateError {
  return new GateError(
    'fork-code',
    `${what}, and under \`${event}\` its code would run with this repository's secrets.\nMeasure under \`pull_request\`, and post the result with \`mode: publish\` under \`workflow_run\`.`,
  );
}

export function refuseForkEvent(job: Job): void {
  if (isPrivileged(job.event) && job.fromFork) throw refusal('This change comes from a fork', job);
}

/**
 * Origin serves the commits of every fork, too. So in a privileged job, an input may name only a
 * branch, a tag, or a commit that the event or the default branch leads back to. Gives the very
 * commits that were checked, since a name could move.
 */
export async function vetWishes(job: Job, origin: Origin, wishes: Wishes): Promise<Wishes> {
  const vet = async (revision?: string) => {
    if (revision === undefined || !isPrivileged(job.event)) return revision;
    const sha = await origin.resolve(revision);
    if (await origin.isBranchOrTag(sha)) return sha;
    for (const own of [job.head, job.sha]) {
      if ((await origin.mergeBase(sha, own)) === sha) return sha;
    }
    throw refusal(`The revision "${revision}" may come from a fork`, job);
  };
  return { base: await vet(wishes.base), head: await vet(wishes.head) };
}
