import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { RUST_ALONE } from '../../services/programs/languages.js';
import { remedied } from './remedies.js';

const subject = (given = {}, file = 'day1') => ({
  puzzle: { year: 2019, day: 1 },
  program: { root: '', ...given },
  code: { root: dirname(file), file, text: '' },
});
const CPP = 'c++ -O2 -std=c++20 {file}';

test.each([
  [CPP, 'error: ‘sort’ was not declared in this scope', 'c++ -include bits/stdc++.h -O2 -std=c++20 {file}'],
  [CPP, 'error: no type [-fpermissive]', 'c++ -fpermissive -fms-extensions -O2 -std=c++20 {file}'],
  [CPP, 'error: reference to ‘byte’ is ambiguous', 'c++ -O2 -std=c++14 {file}'],
  [
    'cc {file}',
    'unknown type name ‘uint16_t’',
    'cc -include stdint.h -include stdbool.h -include limits.h {file}',
  ],
  ['cc {file}', '‘nullptr’ undeclared', 'cc -Dnullptr=0 {file}'],
  ['cc {file} {dir}/a.c {dir}/b.c', './a.c:9:4: error: x\nb.c:1:2: note: y', 'cc {file} {dir}/b.c'],
  ['go build {file} {dir}/day24.go', 'day24.go:7:2: package day20 is not in std', 'go build {file}'],
  ['go build {file}', 'go: inconsistent vendoring in', 'GO111MODULE=off go build {file}'],
  ['cargo install', 'no matching package named `itertools`', RUST_ALONE.build],
  ['cc {file}', 'multiple definition of `grid’', 'cc -std=gnu99 -fcommon -fpermissive {file}'],
  ['rustc --edition 2021 {file}', 'error[E0782]: expected a type', 'rustc --edition 2015 {file}'],
  [
    'rustc --edition 2021 {file}',
    'error: format argument must be a string literal',
    'rustc --edition 2015 {file}',
  ],
  ['ghc -O {file}', '(Use FlexibleContexts to permit this)', 'ghc -XFlexibleContexts -O {file}'],
  ['ghc -O {file}', 'Perhaps you intended to use the ‘LambdaCase’ extension', 'ghc -XLambdaCase -O {file}'],
  ['javac {file}', 'error: unmappable character (0xE9)', 'javac -encoding ISO-8859-1 {file}'],
])('`%s`, which says "%s", is changed once', (build, error, changed) => {
  const remedy = remedied({ build, with: '{out}' }, error, subject())!;
  expect([remedy, remedied(remedy, error, subject())]).toEqual([
    { build: changed, with: '{out}' },
    undefined,
  ]);
});

test.each([
  ['  File "day1.py", line 3\nSyntaxError: invalid syntax', 'python2 {file}'],
  ['  File "day1.py", line 3\nTabError: inconsistent use of tabs', 'python2 {file}'],
  ["Traceback:\nImportError: cannot import name 'izip_longest' from 'itertools'", 'python2 {file}'],
  ["Traceback:\nNameError: name 'xrange' is not defined", 'python2 {file}'],
  ['Traceback:\n  File "<string>", line 0\nSyntaxError: invalid syntax', undefined],
])('the command after %j is %s', (error, command) => {
  expect(remedied({ with: 'python3 {file}' }, error, subject())?.with).toBe(command);
});

test('a `main` that only a macro switches on is switched on once', () => {
  const text = 'int day(void);\n#ifdef ALONE\nint main(void) { return day(); }\n#endif';
  const day = { ...subject(), code: { root: '', file: 'day1.c', text } };
  const error = "undefined reference to `main'";
  const remedy = remedied({ build: 'cc {file}', with: '{out}' }, error, day)!;
  expect([remedy.build, remedied(remedy, error, day)]).toEqual(['cc -DALONE {file}', undefined]);
});

test('a Java class that is not named as its file is runs from its source', () => {
  const error = 'class Day9 is public, should be declared in a file named Day9.java';
  expect(remedied({ build: 'javac {file}', with: 'java {main}' }, error, subject())).toEqual({
    with: 'java {file}',
  });
});

test('a Rust source that misses the file which it includes keeps its edition', () => {
  expect(remedied(RUST_ALONE, "error: couldn't read `input.txt`", subject())).toBeUndefined();
});

test('the user’s own command is never changed', () => {
  expect(remedied({ build: CPP }, 'was not declared in this scope', subject({ build: CPP }))).toBeUndefined();
});

test('a function that the linker misses is looked for in the sources beside, but not in other programs', () => {
  const folder = mkdtempSync(join(tmpdir(), 'remedies-'));
  const sources = {
    'main.c': 'int main() {}',
    'day1.c': 'void day1() {}',
    'day2.c': 'int main() { day1(); }',
    'day3.c': 'void day3() {}',
  };
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, name), text);
  const remedy = remedied(
    { build: 'cc {file} -lm' },
    'undefined reference to `day1',
    subject({}, join(folder, 'main.c')),
  );
  rmSync(folder, { recursive: true });
  expect(remedy).toEqual({ build: 'cc {file} {dir}/day1.c -lm' });
});

test.each([
  'symbol:   variable Utils',
  'error: package lib.Utils does not exist',
  'error: package lib does not exist\n  import lib.Utils;',
])('a Java class is looked for in the repository after %j', (error) => {
  const folder = mkdtempSync(join(tmpdir(), 'remedies-'));
  mkdirSync(join(folder, 'common'));
  writeFileSync(join(folder, 'common', 'Utils.java'), '');
  const remedy = remedied({ build: 'javac {file}' }, error, subject({}, join(folder, 'Day1.java')));
  rmSync(folder, { recursive: true });
  expect(remedy).toEqual({ build: 'javac {file} {dir}/common/Utils.java' });
});

test.each([
  ['ruby', 'grid.rb', 'cannot load such file -- aoc/grid (LoadError)'],
  ['perl', 'Grid.pm', "Can't locate aoc/Grid.pm in @INC (you may need to install it)"],
])('a library that %s misses is put on its load path, once', (tool, name, error) => {
  const folder = mkdtempSync(join(tmpdir(), 'remedies-'));
  mkdirSync(join(folder, 'lib', 'aoc'), { recursive: true });
  writeFileSync(join(folder, 'lib', 'aoc', name), '');
  const again = (command) => remedied(command, error, subject({}, join(folder, 'day1')));
  const remedy = again({ with: `${tool} {file}` });
  const second = again(remedy);
  rmSync(folder, { recursive: true });
  expect([remedy, second]).toEqual([{ with: `${tool} -I{dir}/lib {file}` }, undefined]);
});

test.each([
  ['This program only accepts piped input.', 'cat | {out}'],
  ['panic: no pipe leads on from here', undefined],
])('the command of a program that says %j is %s', (error, command) => {
  expect(remedied({ build: 'go build', with: '{out}' }, error, subject())?.with).toBe(command);
});

test("a warning in a script's helper does not take that helper away", () => {
  const command = { with: 'elixir -r {dir}/helpers.ex {file}' };
  expect(remedied(command, 'helpers.ex:4:2: Helpers.parse/1', subject())).toBeUndefined();
});
