import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { codeOf, embedsFiles, RUST_ALONE, usualCommands } from './languages.js';
import { programEnvironment } from './program-environment.js';
import { signOfNetwork } from './network-guard.js';
import { runnerOf } from './runner.js';

let root: string;
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), 'languages-'))));
afterEach(() => rmSync(root, { recursive: true }));

/** Writes the files, and gives the path of the first. */
function write(files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return join(root, Object.keys(files)[0]!);
}
const commandsOf = (files: Record<string, string>) => usualCommands(codeOf(root, write(files)));

test('a folder that is named like a source is no helper', () => {
  const [way] = commandsOf({ 'day1.go': 'package main\nfunc main() {}', 'old.go/notes.txt': '' });
  expect(way!.build).toBe('go build -o {out} {file}');
});

test('Java finds its input among the resources of a Maven project', () => {
  const [way] = commandsOf({ 'src/main/java/Day1.java': '', 'src/main/resources/day1.txt': '1' });
  expect(way!.with).toBe(`java -cp {out}${delimiter}{project}/../resources${delimiter}{project} {main}`);
});

test.each([
  ['const text = await read();', ['tsx {file}', 'node {file}']],
  ['async function main() {\n  await read();\n}', ['tsx {file}']],
])('the commands for the TypeScript %j are %j', (source, commands) => {
  expect(commandsOf({ 'day1.ts': source }).map((way) => way.with)).toEqual(commands);
});

test.each([
  ['openssl/md5.h', '-lcrypto'],
  ['gmp.h', '-lgmp'],
])('C that includes %s is linked with %s', (header, flag) => {
  expect(commandsOf({ 'day4.c': `#include <${header}>` })[0]!.build).toContain(`{file} ${flag}`);
});

test('a C header in angle brackets is the repository’s own only in a folder for headers', () => {
  const files = {
    'day4.c': '#include <aoc.h>\n#include <regex.h>',
    'lib/include/aoc.h': '',
    'lib/include/old/regex.h': '',
  };
  expect(commandsOf(files)[0]!.build!.match(/-I \S+/g)).toEqual(['-I {dir}/lib/include']);
});

test.each([
  ['2018/main.rs', false],
  ['2023/main.rs', true],
  ['main.rs', true],
])('whether %s, which names day14, is the runner of 2023/day14.rs: %s', (name, isRunner) => {
  const file = write({ '2023/day14.rs': '', [name]: 'mod day14;' });
  expect(runnerOf({ root, file })).toBe(isRunner ? join(root, name) : undefined);
});

test('of the files that import a module of its name, the one beside a day is its runner', () => {
  const start = 'from puzzle2 import Puzzle';
  const file = write({ 'day3/puzzle2.py': '', 'day1/run_2.py': start, 'day3/run_2.py': start });
  expect(runnerOf({ root, file })).toBe(join(root, 'day3/run_2.py'));
});

test('a runner that computes a module’s name is not taken from another project', () => {
  const file = write({ 'mine/day7.py': '', 'theirs/old/main.py': 'import_module(name)' });
  expect(runnerOf({ root, file })).toBeUndefined();
});

test.each([
  ['open("inputs/day1.txt")', false],
  ['from days import day12', false],
  ['from days import day12, day1', true],
])('whether a file with %s is the runner of day1.py: %s', (source, isRunner) => {
  const file = write({ 'days/day1.py': '', 'other.py': source });
  expect(runnerOf({ root, file })).toBe(isRunner ? join(root, 'other.py') : undefined);
});

test.each([
  ['func read() {}', false],
  ['import "net/http"', true],
])('a Go day is run by the main.go that calls it, whose package has %s', (helper, isUnsafe) => {
  const file = write({ 'day7.go': '', 'main.go': 'func main() { day7Solution() }', 'util.go': helper });
  const runner = join(root, 'main.go');
  expect([runnerOf({ root, file }), !!signOfNetwork({ root, file }, runner)]).toEqual([runner, isUnsafe]);
});

test.each([
  ['/a/.exec(text)', false],
  ['execute(program)', false],
  ['systematic(search)', false],
  ['spawnFish(timer)', false],
  ['Exec(program)', false],
  ['ExecAction(step)', false],
  ['new AocDay()', false],
  ['aocd.get_data()', true],
  ['execa(line)', true],
  ['new ProcessBuilder(line)', true],
  ['system(line)', true],
  ['spawnSync(line)', true],
  ['execSync(line)', true],
  ['exec(line)', true],
])('a runner with any such name counts, and %s decides whether it may reach the site', (call, isUnsafe) => {
  const file = write({ '04/solution.js': call, 'solutionRunner.js': 'require(`./${day}/solution.js`)' });
  const runner = join(root, 'solutionRunner.js');
  expect([runnerOf({ root, file }), !!signOfNetwork({ root, file }, runner)]).toEqual([runner, isUnsafe]);
});

test.each([
  ['tools/debug.py', false],
  ['tools/__init__.py', true],
  ['tools/reading.py', true],
])('of a Python package, it is %s that decides whether a day may reach the site', (name, isUnsafe) => {
  const file = write({ 'day7.py': 'from tools.reading import lines', [name]: 'import subprocess' });
  expect(!!signOfNetwork({ root, file }, file)).toBe(isUnsafe);
});

test.each([
  ['2022/lib/grid.rb', true],
  ['2022/lib/cells.rb', true],
  ['2022/lib/other.rb', false],
  ['2019/lib/grid.rb', false],
  ['2019/cell.rb', false],
])('whether %s counts among what a day imports by path and by name: %s', (name, isReached) => {
  const file = write({
    '2022/13/day.rb': `require '../lib/grid'`,
    '2022/lib/grid.rb': `require 'cells'`,
    [name]: 'Net::HTTP.get(url)',
  });
  expect(signOfNetwork({ root, file }, file)).toEqual(
    isReached ? { file: join(root, name), word: 'HTTP' } : undefined,
  );
});

test.each([
  ['include_str!("input.txt")', true],
  ['_, file, _, _ := runtime.Caller(0)', true],
  ['Path::new(env!("CARGO_MANIFEST_DIR"))', true],
  ['os.ReadFile("input.txt")', false],
])('it is %s that decides whether each input needs a build', (text, isNeeded) => {
  expect(embedsFiles({ text })).toBe(isNeeded);
});

test.each([
  [{}, 'off'],
  [{ 'go.mod': '' }, undefined],
])('Go from before modules finds its packages under src, unless it has %j', (more, modules) => {
  const file = write({ 'src/main/day7.go': 'import (\n\t"grid"\n)', 'src/grid/grid.go': '', ...more });
  const env = programEnvironment(codeOf(root, file), (folder) => folder);
  expect([env.GO111MODULE, !!env.GOPATH?.startsWith(root)]).toEqual([modules, modules === 'off']);
});

test.each([
  ['day7/main.cpp', true],
  ['main.cpp', false],
])('a helper’s runner is %s only if that is in the day’s own folder', (name, isRunner) => {
  const file = write({ 'day7/lib/solver.cpp': '', [name]: '#include "lib/solver.h"' });
  expect(runnerOf({ root, file })).toBe(isRunner ? join(root, name) : undefined);
});

test('a repository whose name ends in a number is no day’s folder', () => {
  const file = write({ 'aoc-23/day7/lib/solver.cpp': '', 'aoc-23/main.cpp': '#include "lib/solver.h"' });
  expect(runnerOf({ root: join(root, 'aoc-23'), file })).toBeUndefined();
});

test('of the runners that name a class, the one beside it counts', () => {
  const main = 'void main(String[] a) { new Task2(); }';
  const file = write({ '13/src/Task2.java': '', '08/src/Main.java': main, '13/src/Main.java': main });
  expect(runnerOf({ root, file })).toBe(join(root, '13/src/Main.java'));
});

test.each([
  ['', false],
  ['import other.Task2;', true],
])('with %j, whether a Java class’s namesake counts is %s', (line, counts) => {
  const file = write({
    'own/Main.java': `${line}\nnew Task2();`,
    'own/Task2.java': '',
    'other/Task2.java': 'submit();',
  });
  expect(!!signOfNetwork({ root, file }, file)).toBe(counts);
});

test('a Java class is run by the class beside it that uses it and has a main', () => {
  const file = write({
    'Guard.java': '',
    'Lab.java': 'Guard guard;',
    'Day6.java': 'void main(String[] a) { new Guard(); }',
  });
  expect(runnerOf({ root, file })).toBe(join(root, 'Day6.java'));
});

test.each([
  ['example.org/me/puzzles', 'puzzles', true],
  ['example.org/me/puzzles', 'main', false],
  ['fmt', 'puzzles', false],
])('whether a Go day that imports %s may bring in the package %s at the top: %s', (name, top, isReached) => {
  const file = write({ 'day7/day7.go': `import "${name}"`, 'get.go': `package ${top}\nimport "net/http"` });
  expect(!!signOfNetwork({ root, file }, file)).toBe(isReached);
});

test('an attribute on the first line of a Rust file is no interpreter', () => {
  const file = write({ 'day7.rs': '#![allow(unused)]\nfn main() {}' });
  expect(usualCommands(codeOf(root, file))).toEqual([RUST_ALONE]);
});

test('Haskell gets the files of its imports, and of theirs, and its own module as the main one', () => {
  const [way] = commandsOf({
    'app/Day7.hs': 'module Day7 where\nimport qualified Data.Map\nimport Aoc.Grid\nmain = pure ()',
    'src/Aoc/Grid.hs': 'module Aoc.Grid where\nimport Point',
    'lib/point.hs': 'module Point where',
  });
  expect(way!.build).toContain(' -main-is Day7 {file} {dir}/../src/Aoc/Grid.hs {dir}/../lib/point.hs');
});

test('Kotlin gets the sources whose names it uses, and no other day', () => {
  const [way] = commandsOf({
    'Day07.kt': 'import grid.Grid\nfun main() { Grid(readInput()).product() }',
    'Day08.kt': 'fun readInput() = 0\nfun main() {}',
    'Utils.kt': 'fun readInput() = 1',
    'Sums.kt': 'inline fun <T> List<T>.product(): Int = 1',
    'Unused.kt': 'fun md5() = 1',
    'grid/Grid.kt': 'package grid\ndata class Grid(val rows: Int)',
    'other/Cells.kt': 'package other\nclass Grid',
  });
  expect(way!.build!.match(/[\w/]+\.kt/g)!.sort()).toEqual(['/Sums.kt', '/Utils.kt', '/grid/Grid.kt']);
});

test.each([
  ['static void Main() {}', '{project}'],
  ['var lines = File.ReadAllLines("input.txt");', '{project}'],
  ['class Day7 {\n  int Part1() => 1;\n}', '{file}'],
])('the C# %j is built from %s', (source, built) => {
  expect(commandsOf({ 'Day7.cs': source, 'Aoc.csproj': '' })[0]!.build).toMatch(`dotnet build ${built} `);
});

test('a C# day is not built with a project that starts in another day', () => {
  const project = '<StartupObject>Aoc.Day8</StartupObject>';
  const ways = commandsOf({ 'Day7.cs': 'class Day7 { static void Main() {} }', 'Aoc.csproj': project });
  expect(ways.map(({ build }) => build!.split(' ')[2])).toEqual(['{file}']);
});

test('any source of a C# project may take its runner to the network', () => {
  const file = write({
    'Day7.cs': '',
    'Program.cs': 'new Day7(Inputs.Of(7));',
    'lib/Inputs.cs': 'new HttpClient()',
  });
  expect(signOfNetwork({ root, file }, join(root, 'Program.cs'))?.word).toBe('HttpClient');
});

test.each([
  ['day7.lua', 'luajit {file}'],
  ['day7.rb', 'ruby {file}'],
])('the first command for %s with a #! line is `%s`', (name, command) => {
  expect(commandsOf({ [name]: '#!/usr/bin/env luajit' })[0]!.with).toBe(command);
});
