// How `aoc compare` gives other inputs to a program that has its own input, or that file's whole path, in its source.
import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { file, repository, SAY, snapshot, SOLVES } from '../support/repository.js';
import { box, compare, own } from '../support/rocket-program.js';

const right = (text: string) => SOLVES['2019-01'](text) + SAY;
const wrong = (text: string) => right(text).replace('fuel(mass) > 0', 'mass > 0');
const CAUGHT = { status: 1, agree: false, witness: expect.stringMatching(/^\d+$/) };

describe('an absolute path', () => {
  const opening = (path: string) => file(JSON.stringify(path));

  test('into the repository leads into the scratch copy, and nothing of the owner’s changes', async () => {
    box.write('2019/day1.js', wrong(opening(box.path('2019/input.txt'))));
    const before = snapshot(box);
    expect(await box.json('compare 2019 1 2019/day1.js')).toMatchObject(CAUGHT);
    expect(snapshot(box)).toEqual(before);
  });

  test('is followed where a helper puts it together', async () => {
    const folder = JSON.stringify(box.path('2019'));
    box.write('tools.js', `module.exports = (name) => ${file(`${folder} + '/' + name`)};`);
    expect(await compare(wrong(`require('../tools.js')('input.txt')`))).toMatchObject(CAUGHT);
  });

  test('of another machine is given the input, and nothing is made there', async () => {
    const elsewhere = repository().path('someone/aoc/day1.txt');
    expect(await compare(wrong(opening(elsewhere)))).toMatchObject(CAUGHT);
    expect(existsSync(dirname(elsewhere))).toBe(false);
  });

  test('to a file outside the repository names the input', async () => {
    const downloads = repository();
    downloads.write('input (3).txt', own.text);
    rmSync(box.path('2019/input.txt'));
    const text = opening(downloads.path('input (3).txt'));
    expect(await compare(wrong(text))).toMatchObject(CAUGHT);
    const { stdout } = (box.write('2019/day1.js', right(text)), await box.aoc('compare 2019 1 2019/day1.js'));
    expect(stdout).toMatch(/^2019\/1 .*input \(3\).txt\n[^]*agree on both parts/);
  });
});

describe('an input in the source', () => {
  beforeEach(() => rmSync(box.path('2019/input.txt')));

  test('is the input of the comparison, and a right program is right on others too', async () => {
    box.write('2019/day1.js', `// Day 1\n${right(`\`${own.text}\``)}`);
    const { stdout, status } = await box.aoc('compare 2019 1 2019/day1.js --hunt --budget 2');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/the input in 2019\/day1.js\n[^]*Its input is the value at 2019\/day1.js:\d/),
    ]);
  });

  test('is replaced in a copy, also where it is a list in a file of its own', async () => {
    box.write('2019/input.js', `module.exports = [${own.text.trim().replaceAll('\n', ',\n')}];`);
    box.write('2019/day1.js', wrong(`require('./input').join('\\n')`));
    const before = snapshot(box);
    expect(await box.json('compare 2019 1 2019/day1.js')).toMatchObject(CAUGHT);
    expect(snapshot(box)).toEqual(before);
  });

  test('is found among those of other days, in a module that is named like an input', async () => {
    box.write('2019/data.js', `exports.day1 = \`${own.text}\`; exports.day2 = '${'1,0,'.repeat(300)}99';`);
    expect(await compare(right(`require('./data').day1`))).toMatchObject({ status: 0, agree: true });
  });

  test('is not hunted in a part that has a copy of its own', async () => {
    const source = `${SOLVES['2019-01'](`\`${own.text}\``)} console.log('Part 1:', one); console.log('Part 2:', ${own.answers[1]});`;
    expect((await compare(source, '--hunt')).error.message).toContain('part 2 gives the same answer');
  });

  test('does not shift the line of an error', async () => {
    const masses = `${own.text}50077\n`;
    box.write(
      '2019/day1.py',
      `masses = """${masses}""".split()\nprint(sum(1 // (int(m) % 100 - 77) for m in masses))`,
    );
    const { stdout } = await box.aoc('compare 2019 1 2019/day1.py');
    expect(stdout.split('Looking for').at(-1)).toMatch(
      new RegExp(`1 line[^]*line ${masses.split('\n').length + 1},`),
    );
  });

  test('is told from other constants by a right answer, where any number is an input', async () => {
    const source = (step: number) =>
      `const unused = 99999; const count = 3017; let power = 1; while (2 * power <= count) power *= 2;
      console.log('Part 1:', ${step} * (count - power) + 1 + unused % 3);`;
    box.write('2016/day19.js', source(2));
    expect((await box.aoc('compare 2016 19 2016/day19.js')).stdout).toContain('agree on part 1');
    box.write('2016/day19.js', source(3));
    expect((await box.json('compare 2016 19 2016/day19.js')).error.message).toContain('same answers');
  });

  test('is taken with no verdict, if it only looks like an input', async () => {
    const source = `const bits = '10001110011110101'; console.log('Part 1:', [...bits].reverse().join(''));`;
    box.write('2016/day16.js', source);
    const { error, witness } = await box.json('compare 2016 16 2016/day16.js --part 1');
    expect([error.message, witness]).toEqual([
      expect.stringContaining('may not be its input'),
      expect.stringMatching(/^[01]+$/),
    ]);

    box.write('bits.txt', '10001110011110101\n');
    const given = await box.json('compare 2016 16 2016/day16.js --part 1 --input bits.txt');
    expect([given.error, given.agree]).toEqual([undefined, false]);
  });

  test('may be only the numbers of a sentence', async () => {
    const source = (bonus: string) =>
      `function play(players, last) {
        const [ring, scores] = [[0], Array(players).fill(0)];
        for (let marble = 1, at = 0; marble <= last; marble++) {
          at = (at + (marble % 23 ? 2 : 7 * ring.length - 7)) % ring.length;
          if (marble % 23) ring.splice(at, 0, marble);
          else scores[marble % players] += ${bonus} + ring.splice(at, 1)[0];
        }
        return Math.max(...scores);
      }
      console.log('Part 1:', play(417, 70123));`;
    box.write('2018/day9.js', source('marble'));
    const { stdout } = await box.aoc('compare 2018 9 2018/day9.js --part 1');
    expect(stdout).toMatch(/the input in 2018\/day9.js\n[^]*agree on part 1/);

    box.write('2018/input.txt', '417 players; last marble is worth 70123 points\n');
    box.write('2018/day9.js', source('marble % 1000'));
    expect(await box.json('compare 2018 9 2018/day9.js --part 1')).toMatchObject({
      status: 1,
      witness: expect.stringContaining('players'),
    });
  });

  test('may be two values, and is not taken to go on into the example below it', async () => {
    box.write(
      '2020/day13.js',
      `const start = 1000391;
      const buses = '19,x,x,37,x,x,x,383,x,23,x,13,x,x,x,29,x,457,x,x,41,x,17';
      const waits = buses.split(',').filter(Number).map((id) => [(id - start % id) % id, id]);
      const [wait, id] = waits.sort((a, b) => a[0] - b[0])[0];
      console.log('Part 1:', wait * id);`,
    );
    const { stdout } = await box.aoc('compare 2020 13 2020/day13.js --part 1 --hunt --budget 2');
    expect(stdout).toMatch(/the input in 2020\/day13.js\n[^]*agree on part 1/);

    const both = `const real = \`${own.text}\`;\nconst example = \`1969\n100756\`;\n`;
    expect(await compare(both + right('real'))).toMatchObject({ status: 0, agree: true });
  });

  test('is never a lone constant, on a day whose inputs are long', async () => {
    box.write('2018/day1.js', `const limit = 1000; console.log('Part 1:', limit);`);
    expect((await box.json('compare 2018 1 2018/day1.js --part 1')).error.message).toContain('same answers');
  });

  test('is found for a day that has no generator', async () => {
    box.write(
      '2019/day9.js',
      `const code = [104, 1234567, 99${', 0'.repeat(100)}]; console.log('Part 1:', code[1]);`,
    );
    expect((await box.aoc('compare 2019 9 2019/day9.js --part 1')).stdout).toContain('agree on part 1');
  });
});

test('a short list of numbers looks like an input whatever their lengths', async () => {
  const box = repository();
  box.write(
    'day10.js',
    `const lengths = '1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16';\nconsole.log('Part 1:', 70000 + lengths.length);`,
  );
  const { error, witness } = await box.json('compare 2017 10 day10.js --budget 3');
  expect(error.message).toContain('may not be its input');
  expect(witness).toBeDefined();
});

describe('the numbers of a short input', () => {
  const race = (
    numbers: string,
  ) => `const [first, second] = ${numbers}.map(Number), places = [first, second], scores = [0, 0];
    if (!(first > 0 && second > 0)) throw new Error('Give two places');
    let rolls = 0;
    for (let turn = 0; Math.max(...scores) < 1000; turn = 1 - turn, rolls += 3)
      scores[turn] += places[turn] = ((places[turn] + 3 * rolls + 5) % 10) + 1;
    console.log('Part 1:', Math.min(...scores) * rolls);`;
  const judge = (source: string) => {
    box.write('2021/input.txt', 'Player 1 starting position: 7\nPlayer 2 starting position: 3\n');
    box.write('2021/day21.js', source);
    return box.json('compare 2021 21 2021/day21.js --input 2021/input.txt --hunt --budget 2');
  };

  test.each(['process.argv.slice(2)', `${file('process.stdin.fd')}.split('\\n')`])(
    'are handed to a program that takes them from %s',
    async (numbers) => expect(await judge(race(numbers))).toMatchObject({ status: 0, agree: true }),
  );

  test('are not held against a program that is never right with them', async () => {
    const { error, results } = await judge(
      `const [, , size, steps] = process.argv; console.log('Part 1:', size.length * steps);`,
    );
    expect([results, error.message]).toEqual([[], expect.stringContaining('does not run')]);
  });
});
