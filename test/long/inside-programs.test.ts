import { inputOf, repository } from '../support/repository.js';

/** Each gives a mass that ends in 7 three units too many, which no named mistake does. */
const PROGRAMS = {
  'day1.py': `
import sys
class Tank:
    def __init__(self): self.parts = []
def fuel(mass):
    return mass // 3 - 2 + (3 if mass % 10 == 7 else 0)
def main():
    session = 'my-cookie'
    tank, picture = Tank(), [list('#..'), list('.#.'), list('..#')]
    for line in open(sys.argv[1]):
        tank.parts += [fuel(int(line)) + fuel(6) + fuel(8)]
    print('Part 1:', sum(tank.parts))
main()`,
  'day1.js': `
class Tank { parts = []; }
const fuel = (mass) => Math.floor(mass / 3) - 2 + (mass % 10 === 7 ? 3 : 0);
function main() {
  const session = 'my-cookie';
  const [tank, picture] = [new Tank(), [[...'#..'], [...'.#.'], [...'..#']]];
  for (const line of require('fs').readFileSync(process.argv[2], 'utf8').trim().split('\\n'))
    tank.parts.push(fuel(+line) + fuel(6) + fuel(8));
  console.log('Part 1:', tank.parts.reduce((a, b) => a + b, 0));
}
main();`,
};

async function reportOn(name: string, source: string, flags = '') {
  const box = repository();
  box.write('input.txt', (await inputOf('2019-01')).text);
  box.write(name, source);
  return (await box.aoc(`compare 2019 1 ${name} --input input.txt${flags}`)).stdout;
}

test.each([
  ...Object.entries(PROGRAMS),
  ['day1.mjs', PROGRAMS['day1.js'].replace("require('fs')", 'fs') + "import fs from 'fs';"],
  ['day1.ts', PROGRAMS['day1.js'].replace('(mass)', '(mass: number)')],
])('the calls and variables of %s are shown on the witness', async (name, source) => {
  const report = await reportOn(name, source);
  const mass = Number(/1 line.*\n\n +(\d+)/.exec(report)![1]);
  const fuel = Math.floor(mass / 3) + 1;
  expect(report).toContain(`fuel(mass=${mass}) → ${fuel}`);
  expect(report).toMatch(new RegExp(`At the end of main:[^]*tank = Tank.{1,2}parts.{1,2}\\[${fuel}\\]`));
  expect(report).toMatch(/picture =\n +#\.\.\n +\.#\.\n +\.\.#/);
  expect(report).not.toContain('my-cookie');
});

test.each([
  ['day1.py', '(3 if', '([][mass] if'],
  ['day1.js', '? 3 :', '? [][mass].units :'],
] as const)('the variables of %s are shown as they were when it crashed', async (name, old, crash) => {
  expect(await reportOn(name, PROGRAMS[name].replace(old, crash))).toMatch(
    /In fuel, when it failed:\n +mass = \d*7\n/,
  );
});

test('a Python helper is found in a folder of its own name', async () => {
  const box = repository();
  box.write('util/util.py', 'def fuel(mass): return mass // 3 - 2');
  box.write(
    'day1/main.py',
    'import sys\nimport util\nprint(sum(util.fuel(int(line)) for line in sys.stdin))',
  );
  expect((await box.aoc('compare 2019 1 day1/main.py')).stdout).toContain('agree on part 1');
});

test('the line at which a program failed is quoted, if its error only names it', async () => {
  const source = `#!/bin/sh
input=$(cat "$@"); echo "$input" | grep -q '7$' && echo 'panic at day1.sh:2' >&2 && exit 1
echo "$input" | awk '{ sum += int($1 / 3) - 2 } END { print "Part 1:", sum }'`;
  expect(await reportOn('day1.sh', source)).toContain('day1.sh:2  input=$(cat');
});

test('the variable that ends as the answer is followed, in Python', async () => {
  const source = `import sys
total = 0
for mass in map(int, open(sys.argv[1])):
    total += mass // 3
    total -= 2 if mass % 10 != 7 else 5
print('Part 1:', total)`;
  const report = await reportOn('day1.py', source);
  const third = Math.floor(Number(/1 line.*\n\n +(\d+)/.exec(report)![1]) / 3);
  expect(report).toMatch(new RegExp(`How total got its value:\\n.*\\n +4 +${third}\\n +5 +${third - 5}\\n`));
});

test.each([
  [
    'day1.py',
    "[list('#..'), list('.#.'), list('..#')]",
    '[[int(x == y == 50) + 2 * (x == y == 51) for x in range(99)] for y in range(99)]',
  ],
  [
    'day1.js',
    "[[...'#..'], [...'.#.'], [...'..#']]",
    '[...Array(99).keys()].map((y, _, xs) => xs.map((x) => (x === y && [50, 51].indexOf(x) + 1) || 0))',
  ],
] as const)('of a large grid in %s, the part that is not blank is shown', async (name, old, grid) => {
  expect(await reportOn(name, PROGRAMS[name].replace(old, grid))).toMatch(
    /from \[50\]\[50\]; all else is 0\)\n +10\n +02/,
  );
});

test.each([
  ['day1.py', '    return mass //', '    while mass % 10 == 7: pass\n$&', ' at line 6'],
  ['day1.js', /=> (Math.*);/, '=> { while (mass % 10 === 7); return $1; };', ' at line 3'],
  ['day1.ts', /=> (Math.*);/, '=> { while (mass % 10 === 7); return $1; };', ''],
])(
  '%s is shown where it was stopped, if it does not end',
  async (name, old, loop, line) => {
    const source = PROGRAMS[name === 'day1.py' ? name : 'day1.js'].replace(old, loop);
    expect(await reportOn(name, source, ' --timeout 3')).toMatch(
      new RegExp(`In fuel, when it was stopped${line}:\\n +mass = \\d*7\\n`),
    );
  },
  120_000,
);

test('a real input that is as small as a witness gets the variables too', async () => {
  const box = repository();
  box.write('input.txt', 'Register A: 729\nRegister B: 0\nRegister C: 0\n\nProgram: 0,1,5,4,3,0\n');
  box.write(
    'day17.py',
    `text = open('input.txt').read()\nlimit = int(text.split()[2]) - 729\nprint('Part 1:', 1 // limit)`,
  );
  const { stdout } = await box.aoc('compare 2024 17 day17.py --part 1');
  expect(stdout).toMatch(/Your input is small already[^]*limit = 0/);
});
