import picomatch from 'picomatch';

/** A change to one of these can slow any benchmark, wherever in the repository it is. */
export const isBuildFile = picomatch(
  [
    '{package,package-lock,npm-shrinkwrap,tsconfig*,deno,global,vcpkg,composer}.json',
    '{*.lock,*.lockb,*.lockfile,*-lock.yaml,*.lock.json,pnpm-workspace.yaml}',
    'go.{mod,sum,work,work.sum}',
    '{Cargo,pyproject,Project,Manifest,*.versions,pylock*,mise,.mise,pixi}.toml',
    '.cargo/config{,.toml}',
    '{setup.py,setup.cfg,Pipfile,requirements*.{txt,in},constraints*.txt,environment.y{,a}ml}',
    'requirements/*.{txt,in}',
    '{pom.xml,*.gradle,*.gradle.kts,gradle.properties,*-wrapper.properties,build.sbt}',
    '{CMakeLists.txt,CMakePresets.json,Makefile,GNUmakefile,meson.build,conanfile.*}',
    '{*.csproj,*.fsproj,Directory.*.props,Gemfile,MODULE.bazel,build.zig*,flake.nix}',
    '{rust-toolchain,rust-toolchain.toml,.nvmrc,.*-version,.tool-versions,.sdkmanrc,.bazelversion}',
    '.gitmodules',
  ].map((name) => `**/${name}`),
  { dot: true },
);

/** As in a workflow's `paths`, the last glob that matches decides, and `!` excludes. */
export function matchesPaths(globs: readonly string[], files: readonly string[]): boolean {
  const tests = globs.map((glob) => {
    // A workflow's `**.js` reaches into folders.
    const pattern = glob.replace(/^!/, '').replace(/\*\*(?=[^/*])/g, '**/*');
    const matches = picomatch(pattern === '.' ? '**' : [pattern, `${pattern}/**`], { dot: true });
    const include = !glob.startsWith('!');
    // A changed submodule shows as one path, so any part of it may have changed.
    const covers = (file: string) => matches(file) || (include && pattern.startsWith(`${file}/`));
    return { include, covers };
  });
  const unmatched = tests[0]?.include === false;
  return files.some((file) => tests.findLast(({ covers }) => covers(file))?.include ?? unmatched);
}
