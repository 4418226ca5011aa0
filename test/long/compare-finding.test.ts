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
