// Builds a Go package that has no `main` into a caller: `node go-build.mjs FILE OUT`.
// An overlay shows Go's tools changed and added files in the package's own folder, so nothing is written there.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const PACKAGE = /^package (\w+)/m;
const MAIN = /^func main\(/m;
/** A function or a method, with its receiver's type, its name and its parameters. A generic one has no value to list. */
const FUNCTION = /^func (?:\((?:\w+ )?\*?(\w+)\) )?(\w+)\(([^)]*)/gm;

const [file, out] = process.argv.slice(2).map((path) => resolve(path)) as [string, string];
const folder = dirname(file);
const textOf = (path: string): string => readFileSync(path, 'utf8');

/** The files of the day's package. Where several have a `main`, each of those is a program of its own. */
function sources(): string[] {
  const packageOf = (path: string): string | undefined => PACKAGE.exec(textOf(path))?.[1];
  const all = readdirSync(folder)
    .filter((name) => /(?<!_test)\.go$/.test(name))
    .map((name) => join(folder, name))
    .filter((path) => packageOf(path) === packageOf(file));
  const programs = all.filter((path) => MAIN.test(textOf(path)));
  return programs.length > 1 ? all.filter((path) => path === file || !programs.includes(path)) : all;
}

function functionList(): string {
  const rows = [...textOf(file).matchAll(FUNCTION)].flatMap(([, type, name, list]) => {
    if (/^(main|init|_)$/.test(name!) || list!.includes('...')) return [];
    const parameters = list!.split(',').map((parameter) => JSON.stringify(/\w*/.exec(parameter.trim())![0]));
    const [shown, value] = type ? [`${type}().${name}`, `new(${type}).${name}`] : [name, name];
    return `{"${shown}", []string{${parameters.join(', ')}}, ${value}},\n`;
  });
  return `package main\n\nvar akFunctions = []akFunction{\n${rows.join('')}}\n`;
}

const texts = new Map([
  ...sources().map((path): [string, string] => [
    path,
    textOf(path).replace(PACKAGE, 'package main').replace(MAIN, 'func akOwnMain('),
  ]),
  [join(folder, 'adventkit_caller.go'), readFileSync(new URL('caller.go', import.meta.url), 'utf8')],
  [join(folder, 'adventkit_functions.go'), functionList()],
]);

const copies = `${out}-sources`;
const copyOf = (path: string): string => join(copies, basename(path));
const overlay = join(copies, 'overlay.json');
mkdirSync(copies, { recursive: true });
for (const [path, text] of texts) writeFileSync(copyOf(path), text);
const paths = [...texts.keys()];
writeFileSync(
  overlay,
  JSON.stringify({ Replace: Object.fromEntries(paths.map((path) => [path, copyOf(path)])) }),
);

const { status, error } = spawnSync('go', ['build', '-overlay', overlay, '-o', out, ...paths], {
  cwd: folder,
  stdio: 'inherit',
});
if (error) throw error;
process.exitCode = status ?? 1;
