import { readFile } from 'node:fs/promises';
import type { Profiler, Runtime } from 'node:inspector';
import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  GREATEST_LOWER_BOUND,
  type OriginalMapping,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  TraceMap,
} from '@jridgewell/trace-mapping';
import type { Frame } from './profiler.ts';

/** What each script's `sourceMappingURL` says, by the script's id. */
export type SourceMapUrls = Record<string, string>;

/** webpack names a source by its package and its path from there. */
const pathOf = (url: string) =>
  url.startsWith('file://')
    ? fileURLToPath(url)
    : url.replace(/^webpack:\/\/(@[^/]+\/)?[^/]*/, '.');

async function loadMap(script: string, mapUrl: string): Promise<TraceMap | undefined> {
  const scriptUrl = isAbsolute(script) ? pathToFileURL(script).href : script;
  try {
    if (mapUrl.startsWith('data:'))
      return new TraceMap(await (await fetch(mapUrl)).text(), scriptUrl);
    const url = new URL(mapUrl, scriptUrl);
    return new TraceMap(await readFile(url, 'utf8'), url.href);
  } catch {
    // Scripts often name a map that was never shipped. Their own positions then have to do.
    return undefined;
  }
}

/** Turns V8's positions in the scripts that ran into positions in their sources. */
export async function openScripts(nodes: readonly Profiler.ProfileNode[], urls: SourceMapUrls) {
  const maps = new Map<string, TraceMap | undefined>();
  for (const { scriptId, url } of nodes.map((node) => node.callFrame)) {
    const mapUrl = urls[scriptId];
    if (mapUrl && !maps.has(scriptId) && !url.includes('node_modules')) {
      maps.set(scriptId, await loadMap(url, mapUrl));
    }
  }

  function frameOf(call: Runtime.CallFrame, line?: number): Frame {
    const name = call.functionName;
    if (!call.url) return { name };
    const file = pathOf(call.url);
    // The body of a module is a nameless function at its very start.
    if (!name && call.lineNumber <= 0 && call.columnNumber <= 0) return { name, file };
    const map = maps.get(call.scriptId);
    if (!map) return { name, file, line, startLine: call.lineNumber + 1 };

    const original = (line: number, column: number) =>
      ([GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND] as const)
        .map((bias) => originalPositionFor(map, { line, column, bias }))
        .find((position): position is OriginalMapping => position.source !== null);
    const start = original(call.lineNumber + 1, call.columnNumber);
    if (!start?.source) return { name, file };
    // V8 gives no column for the running line, so in minified code it tells nothing.
    const running = line && line !== call.lineNumber + 1 ? original(line, 0) : undefined;
    return {
      name,
      file: pathOf(start.source),
      line: running?.source === start.source ? running.line : undefined,
      startLine: start.line,
    };
  }

  return { frameOf };
}
