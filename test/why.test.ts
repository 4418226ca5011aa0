import { day, Sandbox } from './support/sandbox.js';

const namesOf = ({ causes }: { causes: { name: string }[] }) => causes.map(({ name }) => name);

describe('a shipped day', () => {
  // The answers are 10×1 + 700×2 + 3000×3 = 10410 for part 1, and 10×1 + 3000×2 + 700×3 = 8110 for part 2.
  const HANDS = '22222 700\nJJJJJ 3000\nJ2345 10\n';
  // With JJJJJ as the weakest: 3000×1 + 10×2 + 700×3.
  const FIVE_JOKERS = 5120;
  let box: Sandbox;
  beforeEach(() => {
    box = new Sandbox();
    box.write('inputs/2023/07.txt', HANDS);
  });

  test('names the mistake, with a small input that shows it, and hides the answer', async () => {
    const { stdout, status } = await box.aoc(`why 2023 7 ${FIVE_JOKERS}`);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^✗ Too low for part 2\. You get exactly this if JJJJJ[^]*the puzzle gives/);
    expect(stdout).not.toContain('8110');

    const found = await box.json(`why 2023/7 ${FIVE_JOKERS} --part 2`);
    expect(found).toMatchObject({ part: 2, verdict: 'too-low', causes: [{ name: 'five jokers' }] });
    expect(found.causes[0].input).toContain('JJJJJ');
    expect(JSON.stringify(found)).not.toContain('8110');
    expect((await box.aoc(`why 2023 7 ${FIVE_JOKERS} --reveal`)).stdout).toContain('The answer is 8110');
  });

  test('only a right answer exits with 0', async () => {
    expect(await box.json('why 2023 7 8110')).toMatchObject({
      status: 0,
      part: 2,
      verdict: 'right',
      causes: [],
    });
    expect(await box.json('why 2023 7 8110 --part 1')).toMatchObject({
      status: 1,
      verdict: 'too-low',
      causes: [{ name: 'the other part' }],
    });
  });

  test('with no match it does not guess, and gives the next command', async () => {
    expect(await box.json('why 2023 7 9000')).toMatchObject({ part: null, verdict: 'wrong', causes: [] });
    expect(await box.json('why 2023 7 -5')).toMatchObject({ verdict: 'too-low', causes: [] });
    expect((await box.aoc('why 2023 7 9000 --part 2')).stdout).toMatch(
      /^✗ Too high\.\n {2}No known mistake[^]*aoc compare 2023 7 YOUR-PROGRAM --part 2\n$/,
    );
  });

  test.each([
    [10411, 'off by one'],
    [6440, "the example's answer"],
    [700 + 2 * 3000, 'last record dropped'],
    [10 + 2 * 3000, 'first record dropped'],
  ])('%d is a mistake of any day: %s', async (answer, name) => {
    expect(namesOf(await box.json(`why 2023 7 ${answer} --part 1`))).toEqual([name]);
  });

  test('bad input gets the day’s error, and a missing answer is a usage error', async () => {
    box.write('bad.txt', '22222 7\n2222X 3\n');
    expect(await box.aoc('why 2023 7 1 --input bad.txt')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/bad\.txt:2:\d+ {2}expected/),
    });
    expect(await box.aoc('why 2023 7')).toMatchObject({ status: 2 });
  });
});

describe('a day of one’s own', () => {
  const SUMMING = `
    import { solution } from '@adventkit/core';
    export const generate = (random) => [1, 2, -3, 4].map((sign) => sign * random.int(1, 9)).join('\\n');
    export default solution({
      params: { factor: 1 },
      parse: (input) => input.ints(),
      part1: (numbers, { factor }) => factor * numbers.reduce((a, b) => a + b),
    });`;
  const mistakes = (list: string) => `
    import { mistakes } from '@adventkit/core';
    import Day from './index.js';
    export default mistakes(Day, [${list}]);`;
  const LOST_SIGNS = `{ name: 'lost signs', if: 'signs are lost', edit: (text) => text.replaceAll('-', '') }`;
  let box: Sandbox;
  beforeEach(async () => {
    box = await Sandbox.workspace();
    box.plugin('2020-01', SUMMING, [{ text: '1', params: { factor: 7 }, part1: 7 }]);
    box.write('inputs/2020/01.txt', '500\n-200\n30\n');
  });

  test('a sum over lines gets one line as its small input', async () => {
    box.write('plugins/2020-01/src/mistakes.ts', mistakes(LOST_SIGNS));
    expect((await box.aoc('why 2020 1 730 --variant default')).stdout).toMatch(
      /signs are lost\.\n {4}On the line `-(\d+)` that gives \1, and the puzzle gives -\1\.\n {2}That is judged by your own/,
    );
  });

  test('the example’s parameters are tried', async () => {
    const { causes } = await box.json(`why 2020 1 ${7 * 330} --variant default`);
    expect(causes).toEqual([{ name: "the example's parameters", text: expect.stringMatching(/factor = 7/) }]);
  });

  test('a mistake that throws or hangs keeps no other from being tried', async () => {
    const broken = `{ name: 'a', if: 'a', part1: () => null.x }, { name: 'b', if: 'b', part1() { for (;;); } }`;
    box.write('plugins/2020-01/src/mistakes.ts', mistakes(`${broken}, ${LOST_SIGNS}`));
    const found = await box.json('why 2020 1 730 --variant default --timeout 3');
    expect([namesOf(found), found.untried]).toEqual([['lost signs'], ['b']]);
  });

  test('it judges an answer only when it is named', async () => {
    box.plugin('2026-01', day());
    expect(await box.aoc('why 2026 1 3')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/does not ship/),
    });
    expect(await box.aoc('why 2026 1 3 --variant default')).toMatchObject({ status: 0 });
  });
});
