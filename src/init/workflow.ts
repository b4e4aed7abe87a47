import { Document, visit } from 'yaml';
import type { Step } from './ecosystem.ts';

const COMMENTS: Record<string, string | undefined> = {
  push: 'Adds to the history.',
  types: '`labeled` lets the perf-accepted label take effect.',
  'pull-requests': 'The comment.',
  checks: 'The check, with the result in its title.',
  actions: 'The history, from earlier runs.',
};

export function toYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(
        (item) => typeof (item as { value?: unknown }).value === 'string',
      );
    },
    Pair(_, { key }, ancestors) {
      const name = key as { value: string; commentBefore?: string; spaceBefore?: boolean };
      const comment = COMMENTS[name.value];
      if (comment && 'jobs' in (value as object)) name.commentBefore = ` ${comment}`;
      name.spaceBefore =
        ancestors.length === 2 && ['on', 'permissions', 'jobs'].includes(name.value);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

interface Plan {
  name: string;
  branch: string;
  toolchain: Step[];
  inputs: Record<string, string | undefined>;
}

export function workflow({ name, branch, toolchain, inputs }: Plan): string {
  const gate = {
    uses: 'org/perf-gate@v1',
    with: Object.keys(inputs).length > 0 ? inputs : undefined,
  };
  return toYaml({
    name,
    on: {
      pull_request: { types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled'] },
      push: { branches: [branch] },
    },
    permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write', actions: 'read' },
    jobs: {
      [name]: {
        'runs-on': 'ubuntu-latest',
        steps: [{ uses: 'actions/checkout@v7' }, ...toolchain, gate],
      },
    },
  });
}
