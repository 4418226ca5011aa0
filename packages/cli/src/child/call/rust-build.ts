// Builds a Rust module that has no `main` into a caller: `node rust-build.mjs FILE OUT CACHE`. The product is OUT/bin/adventkit.
// A module may use the rest of its crate and keep its functions private, so the calls are added to a copy of the whole crate.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { callingCode } from './rust-calls.js';

const [file, out, cache] = process.argv.slice(2).map((path) => resolve(path)) as [string, string, string];
const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The folders above the file that have a manifest, the nearest first. */
function cratesAbove(folder: string): string[] {
  const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
  const own = existsSync(join(folder, 'Cargo.toml')) ? [folder] : [];
  return isTop ? own : [...own, ...cratesAbove(dirname(folder))];
}

const crates = cratesAbove(dirname(file));
const isInCrate = crates.length > 0 && !relative(join(crates[0]!, 'src'), file).startsWith('..');
const top = isInCrate ? crates.at(-1)! : dirname(file);
const copy = `${out}-sources`;
const copyOf = (path: string): string => join(copy, relative(top, path));

function isSource(path: string): boolean {
  return existsSync(path) && !/^(target|node_modules|\.git)$/.test(basename(path));
}

function edit(path: string, change: (text: string) => string): void {
  if (existsSync(copyOf(path))) writeFileSync(copyOf(path), change(textOf(copyOf(path))));
}

/** Gives the crate's root a `main` that leads to the module, and makes each module on the way public. */
function addMain(root: string, modules: readonly string[]): void {
  for (const index of modules.keys()) {
    const parent = join(dirname(root), ...modules.slice(0, index));
    for (const path of index === 0 ? [] : [`${parent}.rs`, join(parent, 'mod.rs')])
      edit(path, (text) => text.replace(/^mod /gm, 'pub mod '));
  }
  const main = `\nfn main() { ${['self', ...modules, 'adventkit_main'].join('::')}() }\n`;
  edit(root, (text) => text.replace(/\bfn main\b/, 'fn adventkit_own_main') + main);
}

/** A dependency that lies outside the copy is still found at its own place. */
function keepOuterPaths(crate: string): void {
  edit(join(crate, 'Cargo.toml'), (text) =>
    text.replace(/(?<=\bpath\s*=\s*)"(\.\.[^"]*)"/g, (quoted, path: string) =>
      relative(top, resolve(crate, path)).startsWith('..') ? JSON.stringify(resolve(crate, path)) : quoted,
    ),
  );
}

function crateBuild(crate: string): string[] {
  crates.forEach(keepOuterPaths);
  const sources = join(crate, 'src');
  const modules = relative(sources, file)
    .replace(/(^lib|[\\/]mod)?\.rs$/, '')
    .split(sep)
    .filter(Boolean);
  const [library, program] = [join(sources, 'lib.rs'), join(sources, 'main.rs')];
  const isInLibrary = file === library || textOf(library).split(/\W+/).includes(modules[0]!);
  const root = isInLibrary ? library : program;
  addMain(root, modules);
  edit(
    join(crate, 'Cargo.toml'),
    (text) => `${text}\n[[bin]]\nname = "adventkit"\npath = "src/${basename(root)}"\n`,
  );
  const locked = crates.some((each) => existsSync(join(each, 'Cargo.lock'))) ? ['--locked'] : [];
  const places = ['--path', copyOf(crate), '--root', out, '--target-dir', cache];
  return ['cargo', 'install', '--quiet', '--force', ...locked, '--bin', 'adventkit', ...places];
}

function loneBuild(): string[] {
  addMain(file, []);
  mkdirSync(join(out, 'bin'), { recursive: true });
  return [
    'rustc',
    '-O',
    '--edition',
    '2021',
    '-A',
    'warnings',
    '-o',
    join(out, 'bin', 'adventkit'),
    basename(file),
  ];
}

rmSync(copy, { recursive: true, force: true });
// A link would lead an edit back to the user's own file.
await cp(top, copy, {
  recursive: true,
  dereference: true,
  filter: (path) =>
    path === top ||
    (isInCrate ? isSource(path) : statSync(path, { throwIfNoEntry: false })?.isFile() === true),
});
appendFileSync(
  copyOf(file),
  callingCode(textOf(file), readFileSync(new URL('caller.rs', import.meta.url), 'utf8')),
);

const [tool, ...args] = isInCrate ? crateBuild(crates[0]!) : loneBuild();
const { status, error } = spawnSync(tool!, args, { cwd: dirname(copyOf(file)), stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
