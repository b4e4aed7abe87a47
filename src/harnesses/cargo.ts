import type { Measurement } from '../measurement.ts';
import type { Form } from './harness.ts';
import { runFailed } from './metrics.ts';
import { numberTwins } from './twins.ts';

/** Cargo names each target before it runs it: by its source, where it knows it, and its binary. */
export const RUNNING =
  /^ *Running (?:unittests )?(?:(\S+\.rs) )?[^`\n]*[\\/](\w+)-([0-9a-f]{16})(?:\.exe)?\)?[ \t]*$/m;
const PANIC = /^thread 'main'.* panicked at /;

interface Target {
  scope?: string;
  hash?: string;
  lines: string[];
}

function splitTargets(text: string): Target[] {
  let target: Target = { lines: [] };
  const targets = [target];
  for (const line of text.split('\n')) {
    const [, source, binary, hash] = RUNNING.exec(line) ?? [];
    if (binary === undefined) {
      target.lines.push(line.trimEnd());
      continue;
    }
    // Every crate of a workspace has a src/lib.rs.
    const path = source?.replaceAll('\\', '/');
    const scope = path?.startsWith('src/') ? `${binary} ${path}` : (path ?? binary);
    targets.push((target = { scope, hash, lines: [] }));
  }
  return targets;
}

/** The text of a Rust harness, read one cargo target at a time. The target is the scope. */
export function cargoForm(
  recognises: (text: string) => boolean,
  readLines: (lines: string[]) => Measurement[],
): Form {
  return {
    recognises: ({ text }) => recognises(text),
    read({ text, source }) {
      const found = splitTargets(text).flatMap(({ scope, hash, lines }) => {
        const measurements = readLines(lines);
        const panic = lines.findLastIndex((line) => PANIC.test(line));
        const failure = lines.find((line) => /^error: (bench|test) failed/.test(line));
        // A panic that results follow was caught, which only the target's own harness can tell.
        const fatal =
          panic >= 0 &&
          (hash === undefined || recognises(lines.join('\n'))) &&
          readLines(lines.slice(panic)).length === 0;
        if (fatal || failure) {
          const detail = panic >= 0 ? lines.slice(panic, panic + 2).join('\n') : failure;
          throw runFailed(scope ?? 'the benchmarks', detail);
        }
        return measurements.map((measurement) => {
          const whole = [scope, measurement.scope].filter(Boolean).join(' ') || undefined;
          return { hash, scoped: { ...measurement, scope: whole } };
        });
      });
      // Without cargo's lines, a name that one launch prints again is another target's.
      return numberTwins(
        found.map(({ scoped }) => scoped),
        (index) => found[index]?.hash ?? (source === 'launch' ? index : source),
      );
    },
  };
}
