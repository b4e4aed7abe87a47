import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { parse } from 'smol-toml';
import type { Ecosystem } from './ecosystem.ts';
import { byProject } from './tree.ts';

interface Target {
  name?: string;
  'required-features'?: string[];
}

interface Manifest {
  package: { name: string };
  bench: Target[];
  bin: Target[];
}

function featureFlags(targets: Target[] = []): string[] {
  const features = new Set(targets.flatMap((target) => target['required-features'] ?? []));
  return features.size > 0 ? ['--features', [...features].join(' ')] : [];
}

export const rust: Ecosystem = {
  name: 'rust',
  async benchmarks(tree) {
    const unstable = await tree.containing(String.raw`^\s*#\[bench\]`, '*.rs');
    const declared = await tree.containing(String.raw`^\[\[bench\]\]`, '*Cargo.toml');
    const needsNightly = new Set(byProject(tree, unstable, 'Cargo.toml').map(([crate]) => crate));
    return byProject(tree, [...declared, ...unstable], 'Cargo.toml').map(([folder]) => {
      const { bench } = tree.parse<Manifest>(`${folder}/Cargo.toml`, parse);
      // `#[bench]` is unstable; this lets the stable compiler build it.
      const bootstrap = needsNightly.has(folder) ? 'RUSTC_BOOTSTRAP=1 ' : '';
      const command = bootstrap + quote(['cargo', 'bench', ...featureFlags(bench)]);
      return { folder, setup: `${command} --no-run`, command };
    });
  },
  program(tree) {
    const { folder } = tree;
    const manifest = tree.parse<Manifest>(`${folder}/Cargo.toml`, parse);
    const [bin] = manifest.bin ?? [];
    const name = bin?.name ?? (tree.has(`${folder}/src/main.rs`) && manifest.package?.name);
    if (!name) return Promise.resolve(undefined);
    // A workspace's member would otherwise build into the workspace's folder.
    const build = ['cargo', 'build', '--release', '--target-dir', 'target', '--bin', name];
    return Promise.resolve({
      name,
      folder,
      setup: quote([...build, ...featureFlags(bin && [bin])]),
      command: quote([posix.join('target/release', name)]),
    });
  },
  toolchain: () => [{ run: 'rustup show active-toolchain || rustup toolchain install' }],
};
