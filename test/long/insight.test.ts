import { file, inputOf, repository } from '../support/repository.js';
import { Sandbox } from '../support/sandbox.js';

/** 2023/7, where the jokers keep the place of a jack in a tie. */
const STRONG_JOKERS = String.raw`const hands = ${file('process.argv[2]')}.trim().split('\n').map((line) => line.split(' '));
const play = (wild) => { const key = (hand) => { const rest = [...hand].filter((c) => c !== wild);
    const counts = [...new Set(rest)].map((c) => rest.filter((d) => d === c).length).sort().reverse();
    return [...hand].reduce((n, c) => n * 13 + '23456789TJQKA'.indexOf(c), 3 * ((counts[0] ?? 0) + 5 - rest.length) + (counts[1] ?? 0)); };
  const ranked = hands.toSorted((a, b) => key(a[0]) - key(b[0]));
  if (wild && ranked.length < 20) console.error('ranked', ranked.map(([hand]) => hand).join());
  return ranked.reduce((sum, [, bid], i) => sum + bid * (i + 1), 0); };
console.log('Part 1:', play()); console.log('Part 2:', play('J'));`;

test('below the witness stand the working, what the program printed, and the name of its mistake', async () => {
  const box = repository();
  box.write('day7.js', STRONG_JOKERS);
  const { stdout } = await box.aoc('compare 2023 7 day7.js');
  expect(stdout).toMatch(
    /They disagree[^]*rank +hand +counts as[^]*yours printed on it\n +ranked \w{5},[^]*The mistake\n.*J still ranks/,
  );
  expect(await box.json('compare 2023 7 day7.js')).toMatchObject({
    causes: [{ name: 'strong jokers' }],
    shrink: { working: [expect.stringContaining('counts as')] },
  });
});

test('a working that would give the hidden answer away is left out', async () => {
  const box = repository();
  const lines = (await inputOf('2023-07')).text.split('\n').slice(0, 3);
  box.write('in.txt', lines.join('\n'));
  box.write('day7.js', `console.log('Part 1:', ${file('0')}.length)`);
  const { shrink } = await box.json('compare 2023 7 day7.js --input in.txt');
  const [secret] = await box.answers('run 2023 7 --input in.txt');
  expect(JSON.stringify([shrink.working, shrink.reference[0].answer])).not.toMatch(
    new RegExp(`\\b${secret}\\b`),
  );
});

test('an input on which the working and the day disagree is no witness', async () => {
  const box = await Sandbox.workspace();
  const day = (answer: string) =>
    `import { solution } from '@adventkit/core'; export default solution({ parse: (input) => input.ints(), part1: (numbers) => ${answer} });`;
  box.plugin('2031-01', day('numbers.length'));
  box.plugin('2031-01-other', day('numbers.length + 1'));
  box.write('inputs/2031/01.txt', '11\n12\n13\n14\n15\n16\n17\n18');
  box.write(
    'plugins/2031-01/src/explain.ts',
    `import { working } from '@adventkit/core'; import Day from './index.js';
    export default working(Day, { part1: (numbers) => Math.max(numbers.length, 3) });`,
  );
  expect((await box.json('compare 2031 1 --shrink')).witness.split('\n')).toHaveLength(3);
});

test('the command for the witness builds the program anew, so that it follows a fix', async () => {
  const box = repository();
  box.write('day1.js', `console.log('Part 1:', ${file('0')}.length)`);
  const flags = ['--build', 'cp day1.js {out}', '--with', 'node {out}', '--shrink'];
  const { stdout } = await box.aoc(['compare', '2019/1', ...flags]);
  expect(stdout).toMatch(/To run it:\n +aoc compare 2019 1 .*--build .*--input/);
});

test.each([
  [
    '2021 6',
    'one new fish a day',
    `let timers = Array.from({ length: 9 }, (_, timer) => text.trim().split(',').filter((each) => +each === timer).length);
    for (let day = 0; day < 80; day++) { const due = timers.shift(); timers[6] += due; timers.push(due ? 1 : 0); }
    console.log('Part 1:', timers.reduce((a, b) => a + b));`,
  ],
  [
    '2017 24',
    'always the strongest next',
    `const all = text.trim().split('\\n').map((line) => line.split('/').map(Number)).sort((a, b) => b[0] + b[1] - a[0] - a[1]);
    const from = (part, port, left) => { if (!part) return 0; const rest = left.filter((other) => other !== part), far = part[0] + part[1] - port;
      return port + far + from(rest.find((other) => other.includes(far)), far, rest); };
    console.log('Part 1:', Math.max(...all.filter((part) => part.includes(0)).map((part) => from(part, 0, all))));`,
  ],
])('on %s, it names the mistake "%s"', async (day, name, source) => {
  const box = repository();
  box.write('day.js', `const text = ${file('0')};\n${source}`);
  expect((await box.json(`compare ${day} day.js`)).causes).toMatchObject([{ name }]);
});

test('a count that is one off on the whole input alone is not called off by one, and gets more cases', async () => {
  const box = repository();
  box.write('input.txt', '1 2 3 4 5\n9 9 1 2 3\n8 6 4 3 1\n1 5 9 2 7\n3 4 6 7 9\n');
  // It takes a report that starts with a fall of 2 for unsafe.
  box.write(
    'day2.js',
    `const reports = ${file('process.argv[2]')}.trim().split('\\n').map((line) => line.split(' ').map(Number));
    const isSafe = (r) => [1, -1].some((way) => r.slice(1).every((n, i) => [1, 2, 3].includes(way * (n - r[i]))));
    console.log('Part 1:', reports.filter((r) => isSafe(r) && r[0] - r[1] !== 2).length);`,
  );
  const { causes = [], shrink } = await box.json('compare 2024 2 day2.js --input input.txt');
  expect(causes).toEqual([]);
  expect(shrink.others.right).toBeGreaterThan(0);
  expect((await box.aoc('compare 2024 2 day2.js --input input.txt')).stdout).toMatch(
    /Other small inputs\n[^]*✓ \d/,
  );
});

test('a last line that is really lost is still named', async () => {
  const box = repository();
  box.write('input.txt', (await inputOf('2019-01')).text);
  box.write(
    'day1.js',
    `const masses = ${file('process.argv[2]')}.trim().split('\\n').slice(0, -1);
    console.log('Part 1:', masses.reduce((sum, mass) => sum + Math.floor(mass / 3) - 2, 0));`,
  );
  expect(await box.json('compare 2019 1 day1.js --input input.txt')).toMatchObject({
    causes: [{ name: 'last record dropped' }],
  });
});
