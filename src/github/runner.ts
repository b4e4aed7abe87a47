import { appendFile, writeFile } from 'node:fs/promises';
import * as core from '@actions/core';
import { worstFirst } from '../report/sort.ts';
import { describeRow, title } from '../report/headline.ts';
import { countBenchmarks, fullName } from '../report/rows.ts';
import { renderTerminal } from '../report/terminal.ts';
import { block, plain, withoutWorkflowCommands, words } from '../report/text.ts';
import type { Result } from '../result.ts';

// What the runner itself shows. None of it needs a token, so all of it works for forks.

/** Of each level, the runner shows this many from one step. */
export const MOST_ANNOTATIONS = 10;
export const SUMMARY_BYTES = 1024 * 1024;

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  file?: string;
  line?: number;
}

const inert = (text: string) => withoutWorkflowCommands(block(text));

export function log(text: string): void {
  core.info(inert(text));
}

export function printReport(result: Result): void {
  process.stdout.write(renderTerminal(result, { colour: true }));
}

const regressions = ({ benchmarks }: Result) =>
  worstFirst(benchmarks.filter((row) => row.gated && row.verdict === 'regression'));

/** One for each regression, worst first, where the benchmark is defined. */
export function regressionAnnotations(result: Result, fails: boolean): Annotation[] {
  return regressions(result).map((row) => ({
    level: fails ? 'error' : 'warning',
    title: plain(words(fullName(row))),
    message: describeRow(row, result),
    ...row.location,
  }));
}

function causeAnnotations(result: Result): Annotation[] {
  return regressions(result).flatMap((row) =>
    (row.causes ?? [])
      .filter(({ inDiff }) => inDiff)
      .map(({ file, line, function: name }) => ({
        level: 'notice',
        title: plain(words(`Likely cause: ${name}`)),
        message: describeRow(row, result),
        file,
        line,
      })),
  );
}

export function annotationsOf(result: Result, fails: boolean): Annotation[] {
  const notes = result.notes.flatMap(({ level, message }): Annotation[] =>
    level === 'info' ? [] : [{ level, title: 'perf-gate', message }],
  );
  const all = [...regressionAnnotations(result, fails), ...notes, ...causeAnnotations(result)];
  const isUnexplained = fails
    ? !all.some(({ level }) => level === 'error')
    : result.verdict === 'inconclusive';
  if (!isUnexplained) return all;
  return [
    { level: fails ? 'error' : 'notice', title: 'perf-gate', message: title(result) },
    ...all,
  ];
}

export function annotate(annotations: readonly Annotation[]): void {
  const shown = { error: 0, warning: 0, notice: 0 };
  for (const { level, title, message, file, line } of annotations) {
    if (shown[level]++ >= MOST_ANNOTATIONS) continue;
    core[level](inert(message), { title: inert(title), file, startLine: line });
  }
}

export async function setOutputs(result: Result, file: string): Promise<void> {
  await writeFile(file, `${JSON.stringify(result)}\n`);
  core.setOutput('verdict', result.verdict);
  core.setOutput('regressions', countBenchmarks(regressions(result)));
  core.setOutput('result-file', file);
}

export async function writeSummary(markdown: string): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) await appendFile(file, markdown);
}
