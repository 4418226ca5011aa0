// Programs whose way of taking the input `aoc compare` can find only by a sign in their source or in how they fail.
import { file, SAY, SOLVES } from '../support/repository.js';
import { box, compare } from '../support/rocket-program.js';

test.each(['ab', 'AB'])(
  'a program whose parts are called %s is run once for each',
  async ([first, second]) => {
    const source = `${SOLVES['2019-01'](file(`'2019/input.txt'`))}const part = process.argv[2];
if (part === '${first}') console.log(one); else if (part === '${second}') console.log(two); else throw new Error('Which?');`;
    const { status, results } = await compare(source);
    expect([status, results.filter((each) => each.variant === 'yours' && each.answer).length]).toEqual([
      0, 2,
    ]);
  },
);

test('a program that reads standard input and gives up on every input gets a witness', async () => {
  const { witness } = await compare(`${file('0')}; console.error('No way was found.'); process.exit(1);`);
  expect(witness).toMatch(/^\d+$/);
});

test('a script whose tool is slow to start is seen to take a path', async () => {
  const wait = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5500);';
  box.write(
    '2019/day1.kts',
    `#!/usr/bin/env node\n${wait}${SOLVES['2019-01'](file('process.argv[2]'))}${SAY}`,
  );
  expect(await box.json('compare 2019 1 2019/day1.kts')).toMatchObject({ status: 0, agree: true });
});

test('the words of a comment do not keep a function from being called', async () => {
  const source = `// Submit the answer that this fetches.\nexports.solve = (path) => { ${SOLVES['2019-01'](file('path'))} return [one, two]; };`;
  expect(await compare(source)).toMatchObject({ status: 0, agree: true });
});

test('a program that wants its count of steps as a second argument is not accused', async () => {
  const source = `const [path, divisor] = [process.argv[2], Number(process.argv[3] ?? 1)];
console.log('Part 1:', ${file('path')}.trim().split('\\n').reduce((sum, mass) => sum + Math.floor(mass / divisor) - 2, 0));`;
  expect((await compare(source)).error.message).toContain('seems to want another argument');
});

test('the functions of a script that exports nothing are called', async () => {
  const solve = (result: string) => `(text) => { ${SOLVES['2019-01']('text')} return ${result}; }`;
  const { status, results } = await compare(`const part1 = ${solve('one')};\nlet part2 = ${solve('two')};`);
  expect([status, results.filter((each) => each.variant === 'yours' && each.answer).length]).toEqual([0, 2]);
});

test('a TypeScript module that is written for jest is called, although it has `__dirname`', async () => {
  const read = "readFileSync(__dirname + '/input.txt', 'utf8')";
  box.write(
    '2019/day1.ts',
    `import { readFileSync } from 'fs';\nexport function getResult() { ${SOLVES['2019-01'](read)} return one; }`,
  );
  expect((await box.aoc('compare 2019 1 2019/day1.ts')).stdout).toContain('agree on part 1');
});

test('a row of a table is not taken for the input because it has one of the answers by chance', async () => {
  box.write('boss.txt', 'Hit Points: 74\nDamage: 8\nArmor: 0\n');
  const [, { answer }] = (await box.json('run 2015 21 --input boss.txt')).results;
  box.write(
    '2015/day21.js',
    `const sword = [74, 8, 0];\nconsole.log('Part 1:', 500 + sword[0]);\nconsole.log('Part 2:', ${answer} + 9 * (sword[0] - 74));`,
  );
  expect((await box.json('compare 2015 21 2015/day21.js')).error.message).toMatch(/not judged/);
});
