import { allFiles } from '../checkout/changes.ts';
import { fromRoot } from '../checkout/paths.ts';
import { isBuildFile, matchesPaths } from '../config/paths.ts';
import { suitesMatchingOnly } from '../config/policy.ts';
import type { Settings, Suite } from '../settings.ts';
import type { Workbench } from './workbench.ts';

/** The suites that the changed files can have slowed. The notes say what was left out. */
export async function affectedSuites(
  workbench: Workbench,
  settings: Settings,
  { changed, headSha }: { changed: string[]; headSha: string },
): Promise<Suite[]> {
  const { notes, workspace } = workbench;
  const suites = suitesMatchingOnly(settings);
  const config = settings.configFile && fromRoot(workspace, settings.configFile);
  if (changed.some((file) => file === config || isBuildFile(file))) return suites;

  const affected: Suite[] = [];
  let files: string[] | undefined;
  for (const suite of suites) {
    const of = suite.name && ` of the suite \`${suite.name}\``;
    if (!suite.paths || matchesPaths(suite.paths, changed)) {
      affected.push(suite);
    } else if (!matchesPaths(suite.paths, (files ??= await allFiles(workbench, headSha)))) {
      // A misspelt path would otherwise pass every change for good.
      const message = `The \`paths\`${of} match no file in the repository, so they were ignored. They are read from the root.`;
      notes.push({ code: 'unused-paths', level: 'warning', message });
      affected.push(suite);
    } else if (suite.name) {
      const message = `No changed file matches the \`paths\`${of}, so it did not run.`;
      notes.push({ code: 'suite-skipped', level: 'info', message });
    }
  }
  return affected;
}
