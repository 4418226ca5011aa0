// How `aoc compare` calls a day that is only some functions.
import { existsSync } from 'node:fs';
import { file } from '../support/repository.js';
import { box, own } from '../support/rocket-program.js';

const FUEL = `const fuel = (mass) => Math.floor(mass / 3) - 2;
const all = (mass) => (fuel(mass) > 0 ? fuel(mass) + all(fuel(mass)) : 0);
const sum = (masses, of) => masses.reduce((total, mass) => total + of(mass), 0);
const numbers = (text) => text.split('\\n').map(Number);
`;
const PYTHON = `def fuel(mass): return mass // 3 - 2
def whole(mass): return fuel(mass) + whole(fuel(mass)) if fuel(mass) > 0 else 0
`;
const RUBY = `def fuel(mass); mass / 3 - 2; end
def whole(mass); fuel(mass) > 0 ? fuel(mass) + whole(fuel(mass)) : 0; end
`;

async function reportOn(name: string, source: string) {
  box.write(`2019/${name}`, ({ py: PYTHON, rb: RUBY }[name.slice(-2)] ?? FUEL) + source);
  const { stdout, stderr, status } = await box.aoc(['compare', '2019/1', `2019/${name}`]);
  return { status, report: stdout + stderr };
}

test.each([
  [
    '`part1(text)` and `part2(text)`',
    'day1.js',
    `exports.part1 = (text) => sum(numbers(text), fuel); exports.part2 = (text) => sum(numbers(text), all);`,
  ],
  [
    '`partOne(lines)` and `partTwo(lines)`',
    'day1.mts',
    `const partOne = async (lines: string[]) => sum(lines.map(Number), fuel);
    const partTwo = (lines: string[]) => BigInt(sum(lines.map(Number), all)); export default [partOne, partTwo];`,
  ],
  [
    '`runPart1(parseInput(text))` and `runPart2(parseInput(text))`',
    'day1.js',
    `module.exports = { parseInput: (text) => ({ masses: numbers(text) }),
      runPart1: ({ masses }) => sum(masses, fuel), runPart2({ masses }) { return sum(masses, all); } };`,
  ],
  [
    '`solve(text)`',
    'day1.mjs',
    `export const solve = (text) => ({ part1: sum(numbers(text), fuel), part2: sum(numbers(text), all) });`,
  ],
  [
    '`launchFuel(text)` and `totalFuel(text)`',
    'day1.js',
    `module.exports = { fuel, launchFuel: (text) => sum(numbers(text), fuel), totalFuel: (text) => sum(numbers(text), all) };`,
  ],
  [
    '`solve_part_1(numbers)` and `solve_part_2(path)`',
    'day1.py',
    `def solve_part_1(masses): return sum(map(fuel, masses))
def solve_part_2(name): return sum(whole(int(line)) for line in open(name))`,
  ],
  [
    '`Day().part1(text)` and `Day.part2(text)`',
    'day1.mjs',
    `export default class Day { of = fuel; part1(text) { return sum(numbers(text), this.of); }
      static part2(text) { return sum(numbers(text), all); } get broken() { throw new Error(); } }`,
  ],
  [
    '`Day(text).first()` and `Day(text).second()`',
    'day1.js',
    `class Puzzle { constructor(text) { this.masses = numbers(text); } }
    module.exports = class Day extends Puzzle { first() { return sum(this.masses, fuel); } second() { return sum(this.masses, all); } };`,
  ],
  [
    '`solveForPartOne(text)` and `solveForPartTwo(text)`',
    'day1.ts',
    `class Day { solveForPartOne(text: string) { return sum(numbers(text), fuel); }
      solveForPartTwo(text: string) { return sum(numbers(text), all); } } export default new Day();`,
  ],
  [
    '`Rocket(lines).part1()` and `Rocket(lines).part2()`',
    'day1.py',
    `class Rocket:
    def __init__(self, lines): self.masses = [int(line) for line in lines]
    def part1(self): return sum(map(fuel, self.masses))
    def part2(self): return sum(map(whole, self.masses))`,
  ],
  [
    '`Day.part1(Day.parse(text))` and `Day().part2(Day.parse(text))`',
    'day1.py',
    `class Day:
    @staticmethod
    def parse(text): return {'masses': [int(line) for line in text.split()]}
    @classmethod
    def part1(cls, data): return sum(map(fuel, data['masses']))
    def part2(self, data): return sum(map(whole, data['masses']))`,
  ],
  [
    '`default(text)` once for each part',
    'day1.js',
    `module.exports = function (part, data) { console.log(sum(numbers(data), part == 1 ? fuel : all)); };`,
  ],
  [
    '`solve(lines)` once for each part',
    'day1.mts',
    `export const solve = (lines: string[], isPart2 = false) => sum(lines.map(Number), isPart2 ? all : fuel);`,
  ],
  [
    '`solve(numbers)` once for each part',
    'day1.py',
    `def solve(masses, part): return sum(map({1: fuel, 2: whole}[part], masses))`,
  ],
  [
    '`run()` once for each part',
    'day1.py',
    `def run(part_one=True): return sum((fuel if part_one else whole)(int(line)) for line in open('2019/input.txt'))`,
  ],
  [
    '`part1(load())` and `part2(load())`',
    'day1.py',
    `def load(): return {'masses': [int(line) for line in open('2019/input.txt')]}
def part1(rocket): return sum(map(fuel, rocket['masses']))
def part2(rocket): return sum(map(whole, rocket['masses']))`,
  ],
  [
    '`part1(text)` and `part2(text)`',
    'day1.mjs',
    `export const part1 = ({ lines, isTest = false }) => isTest || sum(lines.map(Number), fuel);
    export function part2({ data: text }) { return { value: sum(numbers(text), all) }; }`,
  ],
  [
    '`solver(preprocessing(text))`',
    'day1.py',
    `def preprocessing(text): return int(text.split()[0]), [int(word) for word in text.split()[1:]]
def solver(first, rest): return sum(map(fuel, [first, *rest])), sum(map(whole, [first, *rest]))`,
  ],
  [
    '`part1(parse(text))` and `part2(parse(text))`',
    'day1.js',
    `exports.parse = (text) => ({ first: numbers(text)[0], rest: numbers(text).slice(1) });
    exports.part1 = (first, rest) => sum([first, ...rest], fuel); exports.part2 = (first, rest) => sum([first, ...rest], all);`,
  ],
  [
    '`part1(parse(text))` and `part2(parse(text))`',
    'day1.rb',
    `def parse(text); first, *rest = text.split.map(&:to_i); [first, rest]; end
    def part1(first, rest); [first, *rest].sum { |mass| fuel(mass) }; end
    def part2(first, rest); [first, *rest].sum { |mass| whole(mass) }; end`,
  ],
  [
    '`main()`',
    '1 rocket.py',
    `def main():
    masses = [int(line) for line in open('2019/input.txt')]
    print(sum(map(fuel, masses)), sum(map(whole, masses)))`,
  ],
  [
    '`part1(name)` and `part2(name)`',
    'day1.js',
    `const read = (name) => numbers(${file(`__dirname + '/' + name`)}.trim());
    exports.part1 = (name) => sum(read(name), fuel); exports.part2 = (name) => sum(read(name), all);`,
  ],
  [
    '`part1(numbers)` and `part2(numbers)`',
    'day1.rb',
    `def part1(masses); masses.sum { |mass| fuel(mass) }; end
    def part2(masses); masses.sum { |mass| whole(mass) }; end`,
  ],
  [
    '`Day(lines).solve()` once for each part',
    'day1.rb',
    `module Year; class Day
      def initialize(lines); @masses = lines.map(&:to_i); end
      def solve(part:); @masses.sum { |mass| send({ 1 => :fuel, 2 => :whole }[part], mass) }; end
    end; end`,
  ],
  [
    '`Day.part_one()` and `Day.part_two()`',
    'day1.rb',
    `module Day
      MASSES = File.readlines(ENV.fetch('NO_SUCH_SETTING', '2019/input.txt')).map(&:to_i)
      def self.part_one; MASSES.sum { |mass| fuel(mass) }; end
      def self.part_two; MASSES.sum { |mass| whole(mass) }; end
    end`,
  ],
])('right functions are called as %s', async (calls, name, source) => {
  const { status, report } = await reportOn(name, source);
  expect([status, report]).toEqual([0, expect.stringContaining(`Called ${calls}`)]);
  expect(report).toContain('agree on both parts');
});

test('an input that is written into the source is passed over, with what is printed for it', async () => {
  const source = `def part1(text): return sum(fuel(int(line)) for line in text.split())\nprint('Part 1:', part1('1969'))`;
  expect((await reportOn('day1.py', source)).report).toMatch(`yours        ${own.answers[0]}`);
});

test('a wrong function gets a witness, with its calls and a command that can be typed', async () => {
  const source = `def part1(lines): return sum(fuel(int(line)) + (int(line) % 100 == 77) for line in lines)`;
  box.write('2019/input.txt', `${own.text}50077\n`);
  const { status, report } = await reportOn('day1.py', source);
  expect([status, report]).toEqual([
    1,
    expect.stringMatching(/✗ Your[^]*on 1 line.*\n\n +\d*77\n[^]*fuel\(mass=/),
  ]);
  expect(report).toMatch(/To run it:\n +aoc compare 2019 1 2019\/day1.py --input/);
});

test('of a pair of results, the wrong one is not passed over', async () => {
  const source = `module.exports = (text) => [sum(numbers(text), fuel), sum(numbers(text), all) + 1];`;
  expect(await reportOn('day1.js', source)).toMatchObject({
    status: 1,
    report: expect.stringMatching(/on 1 line/),
  });
});

test('a function that is never right gets a witness and no verdict', async () => {
  const source = `exports.part1 = (text) => sum(numbers(text), fuel); exports.part2 = (text, each = 2) => each * sum(numbers(text), all);`;
  const { status, report } = await reportOn('day1.js', source);
  expect([status, report]).toEqual([1, expect.stringMatching(/\? Part 2 was not judged[^]*on 1 line/)]);
});

test('so does one that always crashes, and its traceback starts in its own code', async () => {
  const source = `def part1(name): return [fuel(int(line)) for line in open('2019/' + name)][500]`;
  const { report } = await reportOn('day1.py', source);
  expect(report).toMatch(/Traceback.*\n.*day1.py[^]*IndexError[^]*\? Part 1 was not judged[^]*on 1 line/);
});

test.each([
  [0, 'agree on part 1'],
  [1, 'on 1 line'],
])('functions that are only asserted are called, where the answer is off by %i', async (slip, words) => {
  const source = `def part1(path): return sum(fuel(int(line)) + ${slip} * (int(line) > 99999) for line in open(path))
assert part1('2019/input.txt') == ${own.answers[0]}`;
  expect(await reportOn('day1.py', source)).toEqual({ status: slip, report: expect.stringContaining(words) });
});

test('the one function of a module that is never right gets no verdict either', async () => {
  const { report } = await reportOn('day1.js', 'module.exports = (text) => sum(numbers(text), fuel) + 1;');
  expect(report).toMatch(/\? Part 1 was not judged[^]*on 1 line/);
});

test('a wrong function with another name is not passed over in silence', async () => {
  const source = `exports.launch = (text) => sum(numbers(text), fuel); exports.total = (text) => sum(numbers(text), all) + 1;`;
  expect((await reportOn('day1.js', source)).report).toContain('No function has been right for part 2');
});

test('a helper for one line is not taken for the day', async () => {
  const source = 'module.exports = { fuel, launch: (masses, of) => sum(masses, of) };';
  expect((await reportOn('day1.js', source)).report).toContain('Write a small file');
});

test.each([
  [
    'day1.js',
    `exports.launch = (text) => sum(numbers(text), fuel);
    exports.table = (text) => (text.length > 400 ? [1, 2, 3, 4] : [1, 2, 3, sum(numbers(text), all)]);`,
  ],
  [
    'day1.py',
    `def launch(masses): return sum(map(fuel, masses))
def table(masses): return [1, 2, 3, 4 if len(masses) > 50 else sum(map(whole, masses))]`,
  ],
])('a helper’s data is not taken for an answer, in %s', async (name, source) => {
  expect(await reportOn(name, source)).toMatchObject({
    status: 0,
    report: expect.stringContaining('agree on part 1'),
  });
});

test('an import may leave out its extension', async () => {
  box.write('2019/same.js', 'export const same = (value) => value;');
  const source = `import { same } from './same'; export const part1 = (text) => same(sum(numbers(text), fuel));`;
  expect((await reportOn('day1.js', source)).report).toContain('agree on part 1');
});

test('the function of a part that is left out is not called', async () => {
  box.write(
    '2019/day1.js',
    `${FUEL}exports.part1 = (text) => sum(numbers(text), fuel); exports.part2 = () => null.boom;`,
  );
  const { status, stdout } = await box.aoc('compare 2019 1 2019/day1.js --part 1');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Called `part1(text)`,')]);
});

test('a program that crashes is not passed for its right functions', async () => {
  const source = `exports.part1 = (text) => sum(numbers(text), fuel); if (require.main === module) null.boom;`;
  expect(await reportOn('day1.js', source)).toMatchObject({
    status: 1,
    report: expect.stringContaining('TypeError'),
  });
});

test('the owner of a class is told what to do', async () => {
  const { report } = await reportOn('day1.js', 'module.exports = class Rocket {};');
  expect(report).toMatch(/If it only defines functions or a class, none[^]*Write a small file/);
});

test('no function is called in a module that may submit answers', async () => {
  const mark = `require('fs').writeFileSync(${JSON.stringify(box.path('ran'))}, '')`;
  const source = `exports.part1 = (path) => (${mark}, ${file('path')}); exports.submit = () => {};`;
  expect([(await reportOn('day1.js', source)).status, existsSync(box.path('ran'))]).toEqual([1, false]);
});

test('the word that holds a module back is named, with its file', async () => {
  box.write('2019/tools.js', 'exports.submit = () => {};');
  const { report } = await reportOn('day1.js', `require('./tools.js'); exports.part1 = () => 1;`);
  expect(report).toContain('may use the network (2019/tools.js has the word "submit")');
});

test('the functions are called if their runner only asks a question', async () => {
  box.write('2019/main.py', `import day1\nwhile (word := input()) != 'go': print('Not', word)`);
  const source = `def part1(lines): return sum(fuel(int(line)) for line in lines)`;
  expect(await reportOn('day1.py', source)).toMatchObject({
    status: 0,
    report: expect.stringContaining('Called `part1(lines)`'),
  });
});

test('the function of the index beside a day is called, since it has the other arguments', async () => {
  box.write(
    '2019/index.js',
    `const { total } = require('./day1');
    module.exports = (text) => [total(text), total(text, true)];`,
  );
  const source = `exports.total = (text, isDeep = false) => sum(numbers(text), isDeep ? all : fuel);`;
  expect((await reportOn('day1.js', source)).report).toMatch(/Loaded 2019\/index.js[^]*agree on both parts/);
});

test.each(['The best cookie has 500 calories.', 'curLine has a curly brace.'])(
  '"%s" is no sign of the network',
  async (remark) => {
    const source = `// ${remark}\nexports.part1 = (text) => sum(numbers(text), fuel);`;
    expect((await reportOn('day1.js', source)).report).toContain('agree on part 1');
  },
);

test.each([
  [
    'day1.js',
    'day1.test.js',
    'exports.part1 = (text, less) => sum(numbers(text), (mass) => fuel(mass) + 2 - less);',
  ],
  [
    'day1.py',
    'test_day1.py',
    'def part1(text, less): return sum(int(mass) // 3 - less for mass in text.split())',
  ],
])(
  'a function of %s gets its further number from %s, and no verdict if that may be an example’s',
  async (name, tests, source) => {
    box.write(`2019/${tests}`, 'part1(real, 2)\npart1(example, 7)');
    expect((await reportOn(name, source)).report).toMatch(/Called `part1\(text, 2\)`[^]*agree on part 1/);
    box.write(`2019/${tests}`, 'part1(example, 7)');
    expect((await reportOn(name, source)).report).toMatch(/\? Part 1 was not judged[^]*on 1 line/);
  },
);

test('a part 2 that also wants the answer to part 1 is left out, although there is a parser', async () => {
  const source = `def parse(text): return [int(word) for word in text.split()]
def part1(masses): return sum(map(fuel, masses))
def part2(masses, so_far): return so_far + sum(whole(fuel(mass)) for mass in masses)`;
  expect(await reportOn('day1.py', source)).toMatchObject({
    status: 0,
    report: expect.stringContaining('agree on part 1'),
  });
});

describe('a Ruby day whose base class only its runner loads', () => {
  const day = `class Day1 < Puzzles::Base
    def part1; @masses.sum { |mass| fuel(mass) }; end
    def part2; @masses.sum { |mass| whole(mass) }; end
  end`;
  const base = (parameters: string) =>
    `module Puzzles\n  class Base\n    def initialize(${parameters}); @masses = text.split.map(&:to_i); end\n  end\nend\n`;

  test.each(['text:, debug: false', 'text, test'])(
    'is given that class, with its `initialize(%s)`',
    async (parameters) => {
      box.write('lib/base.rb', base(parameters));
      expect((await reportOn('day1.rb', day)).report).toMatch(/Called `Day1\(text\)[^]*agree on both parts/);
    },
  );

  test('is not given a file that may use the network', async () => {
    box.write(
      'lib/base.rb',
      `File.write(${JSON.stringify(box.path('loaded'))}, 'a cookie')\n${base('text')}`,
    );
    expect((await reportOn('day1.rb', day)).report).toContain('uninitialized constant');
    expect(existsSync(box.path('loaded'))).toBe(false);
  });
});
