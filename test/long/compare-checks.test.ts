// What `aoc compare` shows of a compiled program. A script stands in for the compiler, so that the tests need none.
import { chmodSync, existsSync } from 'node:fs';
import { SAY } from '../support/repository.js';
import { box, RIGHT, WRONG } from '../support/rocket-program.js';

const REPORT = `==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60
    #0 0x51 in memcpy ../libsanitizer/interceptors.inc:827
    #1 0x52 in main day1.c:2`;
const FOUND =
  /checks find on it\n +day1\.c:2 {2}return masses\[count\];\n +an index lies outside its array\n/;

/** @param checked What the compiler does when it is asked for its checks. */
async function reportOn(
  script: string,
  checked = `body='cat ${box.path('report')} >&2'`,
  words = ['day1.c'],
) {
  box.write('day1.c', 'int main() {\n  return masses[count];\n}');
  box.write('day1.js', script);
  box.write('report', REPORT);
  box.write(
    '../bin/cc',
    `#!/bin/sh
body='node ${box.path('day1.js')} "$1"'
case "$*" in *-fsanitize*) ${checked};; esac
while [ "$1" != -o ]; do shift; done
printf '#!/bin/sh\\n%s\\n' "$body" > "$2"; chmod +x "$2"`,
  );
  chmodSync(box.path('../bin/cc'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  return (await box.aoc(['compare', '2019', '1', ...words, '--input', '2019/input.txt'])).stdout;
}

test('the line that fails a check is shown below a wrong answer', async () => {
  expect(await reportOn(WRONG + SAY)).toMatch(FOUND);
});

test('JSON has no place for the checks, so they are not built', async () => {
  const marking = `touch ${box.path('checked')}`;
  const report = await reportOn(WRONG + SAY, marking, ['day1.c', '--json']);
  expect([JSON.parse(report).agree, existsSync(box.path('checked'))]).toEqual([false, false]);
  await reportOn(WRONG + SAY, marking);
  expect(existsSync(box.path('checked'))).toBe(true);
});

test('a program that is killed on every input gets a witness and that line, and no verdict', async () => {
  const report = await reportOn(
    `require('fs').readFileSync(process.argv[2]); process.kill(process.pid, 'SIGSEGV');`,
  );
  expect(report).toMatch(/was not judged[^]*They disagree on 1 line/);
  expect(report).toMatch(FOUND);
});

test('a compiler that has no checks leaves the report as it is', async () => {
  const report = await reportOn(WRONG + SAY, 'echo cannot find -lasan >&2; exit 1');
  expect(report).toMatch(/They disagree on 1 line[^]*is saved as/);
  expect(report).not.toMatch(/checks find|lasan/);
});

test('a right program is not built with checks', async () => {
  expect(await reportOn(RIGHT + SAY, `touch ${box.path('checked')}`)).toContain('agree on both parts');
  expect(existsSync(box.path('checked'))).toBe(false);
});

test('a build that names its own product is not repeated with checks, which would replace that product', async () => {
  const words = ['--build', 'cc -O2 -o day1 day1.c', '--with', './day1 {}', '--shrink'];
  expect(await reportOn(WRONG + SAY, undefined, words)).toContain('They disagree on 1 line');
  expect(box.read('day1')).toContain('day1.js');
});
