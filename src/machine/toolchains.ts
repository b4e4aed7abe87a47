import { readdir } from 'node:fs/promises';
import { execute } from '../process/exec.ts';

export interface Project {
  /** Head's checkout, where version managers read their files. */
  root: string;
  env: Record<string, string>;
  commands: string[];
}

interface Toolchain {
  name: string;
  /** Matches a word of a command, or a file at the repository's root. */
  sign: RegExp;
  /** The first of these programs that answers is the one in use. */
  programs: (env: Project['env']) => (string | undefined)[];
  flag?: string;
}

const TOOLCHAINS: Toolchain[] = [
  { name: 'node', sign: /^(node|np[mx]|pnpm|yarn|package\.json)$/, programs: () => ['node'] },
  { name: 'bun', sign: /^bun(x|\.lockb?)?$/, programs: () => ['bun'] },
  { name: 'deno', sign: /^deno(\.jsonc?)?$/, programs: () => ['deno'] },
  {
    name: 'python',
    sign: /^((python|pip)[\d.]*|pytest|uv|poetry|pyproject\.toml|setup\.py)$/,
    programs: () => ['python', 'python3'],
  },
  { name: 'go', sign: /^go(\.mod|\.work)?$/, programs: () => ['go'], flag: 'version' },
  { name: 'rustc', sign: /^(cargo|rustc|Cargo\.toml)$/, programs: (env) => [env.RUSTC, 'rustc'] },
  {
    name: 'java',
    sign: /^(javac?|mvnw?|gradlew?|pom\.xml|build\.gradle(\.kts)?)$/,
    programs: (env) => [env.JAVA_HOME && `${env.JAVA_HOME}/bin/java`, 'java'],
    flag: '-version',
  },
  {
    name: 'cc',
    sign: /^(cc|c\+\+|cmake|meson|CMakeLists\.txt|meson\.build|configure\.ac|.+\.(c|cc|cpp))$/,
    programs: (env) => [env.CC, env.CXX, 'cc'],
  },
  { name: 'gcc', sign: /^(gcc|g\+\+)$/, programs: () => ['gcc'] },
  { name: 'clang', sign: /^clang(\+\+)?$/, programs: () => ['clang'] },
  { name: 'ruby', sign: /^(ruby|bundle|Gemfile)$/, programs: () => ['ruby'] },
  { name: 'dotnet', sign: /^(dotnet|.+\.(sln|csproj))$/, programs: () => ['dotnet'] },
  { name: 'zig', sign: /^(zig|build\.zig)$/, programs: () => ['zig'], flag: 'version' },
  { name: 'swift', sign: /^(swift|Package\.swift)$/, programs: () => ['swift'] },
  { name: 'php', sign: /^(php|composer\.json)$/, programs: () => ['php'] },
];

const PROBE_TIMEOUT_MS = 10_000;

export async function toolchainVersions(project: Project): Promise<Record<string, string>> {
  const words = project.commands.flatMap((command) => command.split(/[^\w.+-]+/));
  const signs = [...words, ...(await readdir(project.root))];
  const used = TOOLCHAINS.filter(({ sign }) => signs.some((word) => sign.test(word)));
  const versions = await Promise.all(used.map((toolchain) => versionOf(toolchain, project)));
  return Object.fromEntries(versions.flat());
}

async function versionOf(toolchain: Toolchain, project: Project): Promise<[string, string][]> {
  // Asking for a version must not download a toolchain.
  const env = { ...project.env, RUSTUP_AUTO_INSTALL: '0', GOPROXY: 'off' };
  const options = { cwd: project.root, env, timeoutMs: PROBE_TIMEOUT_MS };
  for (const program of toolchain.programs(env)) {
    if (!program) continue;
    const answer = await execute(program, [toolchain.flag ?? '--version'], options).catch(
      () => undefined,
    );
    if (answer?.status !== 0) continue;
    const printed = (answer.stdout || answer.stderr).replace(/^Picked up .*/gm, '');
    const version = /\d+(\.\d+)+(-?[a-z]+\.?\d*)?|(?<=")\d+(?=")/.exec(printed)?.[0];
    if (version) return [[toolchain.name, version]];
  }
  return [];
}
