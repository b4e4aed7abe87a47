import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import type { SideName } from '../../result.ts';
import type { Frame } from '../profilers/profiler.ts';
import type { Change } from './change.ts';
import { dependencyAt, foreignCrates } from './dependencies.ts';
import { TOP_LEVEL } from './outline.ts';
import { findByName, isStandard, segmentsOf } from './symbols.ts';
import type { Found } from './tree.ts';

/** A frame in terms that both sides share. */
export interface Place {
  id: string;
  name: string;
  /** Set for the repository's own code. */
  own?: Found;
  /** The line of own code that was running. */
  line?: number;
  /** Found by its name alone, so functions that were inlined into it are hidden. */
  byName?: boolean;
  dependency?: string;
  /** Its file and its name, for code that is not the repository's. */
  origin?: string;
}

const NATIVE_FILES = /\.(rs|zig|[ch](c|h|pp|xx)?)$/;
const SCRIPT_FILES = /\.[cm]?[jt]sx?$/;

const slashed = (path: string) => path.replaceAll('\\', '/');

/** Finds each frame of one side in the repository, in a dependency, or in neither. */
export function placer(change: Change, side: SideName, home: string): (frame: Frame) => Place {
  const tree = change.trees[side];
  const [root, realHome] = [realpathSync(tree.root), realpathSync(home)];
  const crates = foreignCrates(tree);
  const tracked = [...tree.files];

  function trackedFile(path: string): string | undefined {
    const inside = slashed(relative(root, resolve(root, path)));
    if (tree.files.has(inside)) return dependencyAt(`/${inside}`) ? undefined : inside;
    // pip installs a copy of the package, and Go's -trimpath puts the module's name for the root.
    const installed = /\/site-packages(\/.*)/.exec(path)?.[1];
    if (installed) return tracked.find((file) => `/${file}`.endsWith(installed));
    if (isAbsolute(path) || !/^\w+\.[^@]*\.go$/.test(path)) return undefined;
    return tracked
      .filter((file) => path.endsWith(`/${file}`))
      .sort((a, b) => b.length - a.length)[0];
  }

  function ownPlace(frame: Frame, own: Found, rest: Partial<Place>): Place {
    // A closure counts as the function around it, and a minifier's name is of no use.
    // Go names a function by its import path, which may end in the module's version.
    const shown = frame.name
      .replace(/\/v\d+(?=\.)/, '')
      .replace(/^[^(<]*\/|(\.func[\d.]+|::\{.*)$/g, '');
    const name = shown.split(/[^\w$#]+/).includes(own.name) && shown.length < 80 ? shown : own.name;
    return { id: change.idOf(side, own.file, own), name, own, ...rest };
  }

  function find(frame: Frame): Place {
    const path = slashed(frame.file ?? '');
    const file = path && trackedFile(path);
    if (file) {
      const line = frame.startLine ?? frame.line;
      const inModule = line === undefined || frame.name === '<module>';
      const declared = inModule ? TOP_LEVEL : tree.outline(file).functionAt(line);
      return ownPlace(frame, { ...declared, file }, { line: frame.line });
    }

    const segments = path ? [frame.name] : segmentsOf(frame.name);
    const dependency =
      dependencyAt(path) ?? (segments.length > 1 ? crates.get(segments[0] ?? '') : undefined);
    // Code that was built here with no map or debug information still has its names.
    const builtHere =
      (path ? SCRIPT_FILES.test(path) : true) &&
      slashed(frame.file ?? frame.binary ?? '').startsWith(slashed(realHome));
    if (builtHere && !dependency && !isStandard(segments)) {
      const found = findByName(tree, segments, path ? SCRIPT_FILES : NATIVE_FILES);
      if (found) return ownPlace(frame, found, { byName: !path });
    }
    const name = frame.name || '(anonymous)';
    return { id: `${dependency ?? ''} ${name}`, name, dependency, origin: `${path} ${name}` };
  }

  const known = new Map<string, Place>();
  return (frame) => {
    const key = [frame.name, frame.file, frame.line, frame.startLine, frame.binary].join('\0');
    const place = known.get(key) ?? find(frame);
    known.set(key, place);
    return place;
  };
}
