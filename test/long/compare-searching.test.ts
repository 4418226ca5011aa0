// How `aoc compare` searches where a program fails, is slow, or is wrong in both parts.
import { file, inputOf, SAY, SOLVES } from '../support/repository.js';
import { box, compare, own, RIGHT, WRONG } from '../support/rocket-program.js';

test('a picture that is not letters is shown on a small input, with no verdict', async () => {
  box.write(
    'day8.js',
    `${file('0')}.length > 1 || process.exit(1); console.log('The screen has 6 rows and 300 pixels');
    for (let row = 0; row < 6; row++) console.log('#.#..##.#..#');`,
  );
  const { status, error, witness } = await box.json('compare 2016 8 day8.js --part 2');
  expect([status, error.message, witness.length < 400]).toEqual([
    1,
    expect.stringContaining('not judged'),
    true,
  ]);
});

test('a debug value above such a picture is not held to part 1', async () => {
  box.write(
    'day13.js',
    `${file('0')}.length > 1 || process.exit(1); console.log('folded at', 3);
    for (let row = 0; row < 6; row++) console.log('#.#..##.#..#');`,
  );
  const { error } = await box.json('compare 2021 13 day13.js --budget 1');
  expect(error.message).toContain('part 2 was not judged');
});

test('a wrong part 1 gets a witness, although part 2 fails on every input', async () => {
  const { shrink } = await compare(`${RIGHT}console.log('Part 1:', one + 1); null.boom;`);
  expect(shrink.suspect[0]).toMatchObject({ part: 1, answer: expect.any(String) });
});

test('a witness for part 1 need not suit a part 2 that is wrong too', async () => {
  box.write('day8.js', `console.log('Part 1:', 1e6 + ${file('0')}.length); console.log('Part 2: ABC');`);
  expect((await box.json('compare 2016 8 day8.js --budget 10')).witness.length).toBeLessThan(400);
});

test('an example with a parameter serves the part that does not need it', async () => {
  box.write('day22.js', `console.log('Part 1:', 1e6 + ${file('0')}.length);`);
  expect((await box.aoc('compare 2017 22 day22.js --budget 5')).stdout).toMatch(/from an example[^]*5587/);
});

test.each([
  ['on any input', 'true'],
  ['only on a small input', 'masses.length < 50'],
])('a program whose answer changes %s is told so, and gets a witness', async (_, condition) => {
  const { status, error, witness } = await compare(
    `${RIGHT}console.log('Part 1:', one + (${condition} ? process.pid : 1));`,
  );
  expect([status, error.message, witness]).toEqual([
    1,
    expect.stringContaining('changes between two runs'),
    expect.stringMatching(/^\d+$/),
  ]);
});

test('a lost last line is named, also when the witness has no other line', async () => {
  const { causes } = await compare(RIGHT.replace('.map(Number)', '.slice(0, -1).map(Number)') + SAY);
  expect(causes).toMatchObject([{ name: 'last record dropped' }]);
});

test('leaving with status 1 after part 1 is a failure of part 2', async () => {
  const { results } = await compare(`${RIGHT}console.log('Part 1:', one); process.exit(1);`, '--no-shrink');
  expect(results[1].error.message).toContain('ended with status 1');
});

test('a crash after an unnamed answer to part 1 is found in part 2', async () => {
  const say =
    'console.log(`It takes ${one}`); if (masses.some((mass) => mass % 5 === 0)) null.boom; console.log(`It takes ${two}`);';
  const { witness, shrink } = await compare(RIGHT + say);
  expect(witness).toMatch(/^\d+[05]$/);
  expect(shrink.suspect).toMatchObject([{ answer: shrink.reference[0].answer }, { status: 'error' }]);
});

test('a crash comes with other small inputs, on which it does and does not happen', async () => {
  box.write('2019/day1.js', `${RIGHT}if (masses.some((mass) => mass % 2)) null.boom;\n${SAY}`);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /Other small inputs[^]*✗ error, not \d+[^]*✓ \d+/,
  );
});

test('a crash that needs a large input gives way to a small wrong answer', async () => {
  box.write('2019/day1b.js', `${RIGHT}if (masses.length > 80) null.boom; console.log(two + 1);`);
  const { witness, shrink } = await box.json('compare 2019 1 2019/day1b.js --budget 6');
  expect([witness.length < 100, shrink.suspect[1].answer]).toEqual([true, expect.stringMatching(/^\d+$/)]);
});

test('a crash that needs a large input gives way to a small wrong answer that names no part', async () => {
  box.write('2019/day1.js', `${RIGHT}if (masses.length > 80) null.boom; console.log(one + 1);`);
  const { stdout } = await box.aoc('compare 2019 1 2019/day1.js --budget 6');
  expect(stdout).toMatch(/taken for part 1[^]*They disagree on 1 line[^]*yours +\d+/);
});

test('a picture that is not letters shows that a file is read, although nothing else is printed', async () => {
  box.write('input.txt', (await inputOf('2016-08')).text);
  box.write(
    'day8b.js',
    `const bits = ${file("'input.txt'")}.length.toString(2).padStart(14, '10');
    for (let row = 0; row < 6; row++) console.log(bits.replaceAll('0', '.').replaceAll('1', '#'));`,
  );
  const { error, witness } = await box.json('compare 2016 8 day8b.js');
  expect([error.message, witness.length < 400]).toEqual([expect.stringContaining('not judged'), true]);
});

test('a crash on any input gets a witness and no verdict, if the program fails otherwise without its file', async () => {
  const { error, witness } = await compare(`${file("'2019/input.txt'")};\nnull.boom;`);
  expect([error.message, witness]).toEqual([
    expect.stringMatching(/not judged[^]*TypeError/),
    expect.any(String),
  ]);
});

test('a witness for a lone answer is cut on, although the other part has no answer to it', async () => {
  box.write('input.txt', (await inputOf('2018-16')).text);
  box.write('day16.js', `console.log(${file("'input.txt'")}.split('Before').length + 1000);`);
  expect((await box.json('compare 2018 16 day16.js')).witness.length).toBeLessThan(400);
}, 120_000);

test('a list of outputs is still read where a small input makes it one item', async () => {
  box.write('input.txt', `3,100,104,7,4,100,99${',0'.repeat(300)}`);
  box.write(
    'day9a.js',
    `const { length } = ${file('0')}; console.log(length > 99 ? '[203, 21101, 5]' : '[0]');`,
  );
  expect((await box.json('compare 2019 9 day9a.js --input input.txt')).shrink.method).toBe('an example');
});

test('a crash on every puzzle is not blamed on the witness', async () => {
  box.write('2019/day1.js', `${SOLVES['2019-01'](file(`'2019/input.txt'`))}if (one > 0) null.boom;`);
  const { stdout } = await box.aoc('compare 2019 1 2019/day1.js');
  expect(stdout).toContain('no input is to blame');
  expect(stdout).not.toMatch(/copy\d/);
});

test('a crash on any input gets a witness, if what is printed before it shows that the input is read', async () => {
  const { witness } = await compare(`${RIGHT}console.log('Read', masses.join(' ')); null.boom;`);
  expect(witness).toMatch(/^\d+$/);
});

test('a program that waits for a reply is given no verdict', async () => {
  box.write(
    '2019/day1.js',
    `${RIGHT}if (masses[0] > 0) throw new Error('no reply was typed'); console.log(0);`,
  );
  const { status, stdout } = await box.aoc('compare 2019 1 2019/day1.js --budget 2');
  expect([status, stdout]).toEqual([1, expect.stringContaining('? Your program was not judged')]);
});

test('a crash on the real input is shrunk to a line with the same error', async () => {
  const line = own.text.split('\n')[40];
  const { status, witness, shrink } = await compare(
    `${RIGHT}if (masses.includes(${line})) null.boom;\n${SAY}`,
    '--budget 60',
  );
  expect([status, witness, shrink.suspect[0].error.message]).toEqual([
    1,
    line,
    expect.stringContaining('TypeError'),
  ]);
});

describe('a program that is too slow for the real input', () => {
  const slow = 'while (masses.length > 50);';

  test('is told so, and that it is right on small ones', async () => {
    box.write('2019/day1.js', RIGHT + slow + SAY);
    const { stdout } = await box.aoc('compare 2019 1 2019/day1.js --timeout 2 --budget 3');
    expect(stdout).toMatch(/right on \d+ small inputs?, so it seems only to be too slow/);
  });

  test('is shown the smallest input, if it does not end on that either', async () => {
    const endless = `${RIGHT}console.log('Part 1:', one); for (;;);`;
    const { witness, shrink } = await compare(endless, '--timeout 2');
    expect([witness.length < 100, shrink.suspect[1].status]).toEqual([true, 'timeout']);
  });

  test('is shown its mistake, although it needs seconds for any input', async () => {
    const sluggish = `${WRONG}${slow} for (const end = Date.now() + 2200; Date.now() < end; );${SAY}`;
    const { shrink } = await compare(sluggish, '--timeout 5 --budget 60');
    expect(shrink.suspect[1].answer).toMatch(/^\d+$/);
  }, 120_000);

  test('is shown a crash, with a warning, if it solves no small one', async () => {
    box.write('2019/day1.js', `${RIGHT}${slow} if (masses[0] > 0) null.boom;`);
    const { stdout } = await box.aoc('compare 2019 1 2019/day1.js --timeout 2 --budget 3');
    expect(stdout).toMatch(/\? It crashes on small inputs, but not as[^]*on \d lines?[^]*TypeError/);
  });

  test('is still shown its mistake', async () => {
    expect((await compare(WRONG + slow + SAY, '--timeout 2')).shrink.suspect[1].answer).toMatch(/^\d+$/);
  });
});

test('an example of part 1 alone does not show that part 2 never ends', async () => {
  box.write('day10b.js', `console.log('rows', ${file('0')}.length); for (;;);`);
  const { witness = '#'.repeat(201) } = await box.json('compare 2019 10 day10b.js --timeout 1');
  expect(witness.match(/#/g).length).toBeGreaterThan(200);
});

test('a crash is shown on an input that suits both parts, rather than on an example of one', async () => {
  box.write('day4.js', `if (${file('0')}.includes('[')) null.boom;`);
  const { shrink } = await box.json('compare 2016 4 day4.js');
  expect(shrink.reference).toMatchObject([{ answer: expect.any(String) }, { answer: expect.any(String) }]);
});

test('with nothing smaller found, neither hidden answer is given away', async () => {
  const source = `${RIGHT}console.log('Part 2:', two + Number(two === ${own.answers[1]})); console.log('Part 1:', one);`;
  const { shrink } = await compare(source, '--budget 1');
  expect(shrink.reference).toMatchObject([{ note: 'hidden' }, { note: 'hidden' }]);
  expect(JSON.stringify(shrink.reference)).not.toContain('"answer"');
});

test.each([
  ['masses.length - 100 + 7', true],
  ['masses.length > 3 ? 100 : 0', false],
])('a source that adds %s is told that its input has 100 lines: %s', async (slip, isTold) => {
  box.write('2019/day1.js', `${RIGHT}\nconsole.log('Part 1:', one + (${slip}));`);
  const { stdout } = await box.aoc('compare 2019 1 2019/day1.js');
  expect([
    stdout.includes('They disagree on'),
    /has 100 lines.*\n.*day1\.js:\d+ {2}console/.test(stdout),
  ]).toEqual([true, isTold]);
});

test('a wrong program that crashes on every smaller input is told so, with the line that has the size', async () => {
  box.write('2019/day1.js', `${RIGHT}\nmasses[99].toFixed();\nconsole.log('Part 1:', one + 7);`);
  expect((await box.aoc('compare 2019 1 2019/day1.js --budget 3')).stdout).toMatch(
    /gives no answer to \d+ of the \d+ that were tried.*\n.*has 100 lines.*\n.*masses\[99\]/,
  );
});

test('a debug line of part 2’s file is not held to part 1, if the program fails on the real input', async () => {
  const debug = `console.log(masses.length === 4 ? 1 : one);`;
  box.write(
    '2019/day1b.js',
    `${RIGHT}if (masses.length > 80) for (;;); ${debug.repeat(6)} console.log(two);`,
  );
  const { witness, rightWhenSmall } = await box.json('compare 2019 1 2019/day1b.js --timeout 1 --budget 4');
  expect([witness, rightWhenSmall > 0]).toEqual([undefined, true]);
});

test('a program that does not end on its owner’s input alone is not called too slow', async () => {
  box.write('2019/day1.js', `${RIGHT}while (one === ${own.answers[0]});\n${SAY}`);
  expect((await box.aoc('compare 2019 1 2019/day1.js --timeout 1 --budget 12')).stdout).toContain(
    'probably sends it into an endless loop',
  );
});

test('a program that reads standard input and never ends gets a witness, from however deep a folder', async () => {
  box.write('2019/a/b/c/day1.js', `${file('0')}; for (;;);`);
  const { witness } = await box.json('compare 2019 1 2019/a/b/c/day1.js --timeout 1 --budget 8');
  expect(witness.length).toBeLessThan(100);
});

test('a program that prints nothing when its search fails gets a witness', async () => {
  box.write(
    '2018/day1b.js',
    `const seen = new Set([0]); let sum = 0;
    for (const line of ${file(`'input.txt'`)}.trim().split('\\n')) {
      if (seen.has((sum += Number(line)))) { console.log(sum); break; }
      seen.add(sum);
    }`,
  );
  const { witness } = await box.json('compare 2018 1 2018/day1b.js --budget 3');
  expect(witness.length).toBeLessThan(100);
});
