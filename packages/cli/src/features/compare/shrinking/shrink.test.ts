import { withSmallerNumbers } from './cuts.js';
import { Layout } from './layout.js';
import { shrink } from './shrink.js';

async function shrunk(
  whole: string,
  shows: (text: string) => boolean,
  generate?: (seed: number, scale: number) => string,
  examples: string[] = [],
  isCrash = false,
) {
  let best = whole;
  await shrink(whole, {
    shows: async (text) => shows(text),
    generate: async (seed, scale) => generate?.(seed, scale),
    examples,
    isCrash,
    cutTestFor: async () => async (text) => !text.includes('!') || text.includes('?'),
    addsUp: async () => false,
    onBest: (text) => (best = text),
    width: 2,
  });
  return best;
}

const numbers = (count: number, start = 1000) => Array.from({ length: count }, (_, i) => start + i);

test('it drops lines, then items, then digits', async () => {
  expect(await shrunk(numbers(90).join('\n'), (text) => text.includes('1080'))).toBe('1080');
  expect(await shrunk(numbers(90).join(), (text) => text.includes('1080'))).toBe('1080');
  expect(await shrunk('x 987654', (text) => Number(text.slice(2)) > 50)).toBe('x 98');
});

test('a sentence keeps its full stop when it loses its last item', async () => {
  const shows = (text: string) => /^a box holds 1 pen.*\.$/.test(text);
  expect(await shrunk('a box holds 1 pen, 2 pens, 3 pens.', shows)).toBe('a box holds 1 pen.');
});

test('a line that is laid out in columns stays whole', async () => {
  expect(await shrunk(' 1   2   3   4 ', (text) => text.includes('3'))).toBe(' 1   2   3   4 ');
});

test('a small generated input is taken as it is', async () => {
  const generate = (seed: number, scale: number) => numbers(Math.ceil(1000 * scale), seed).join('\n');
  expect(await shrunk(numbers(1000).join('\n'), (text) => /7$/m.test(text), generate)).toBe('6\n7');
});

test('a mistake that needs one of the longer small inputs is met within a few tries, and then the shortest is found', async () => {
  const generate = (seed: number, scale: number) => 'x'.repeat(Math.ceil(1000 * scale) + (seed % 1000));
  const tried: number[] = [];
  const best = await shrunk('x'.repeat(5000), ({ length }) => (tried.push(length), length > 105), generate);
  expect([tried.findIndex((length) => length > 105) < 6, best.length]).toEqual([true, 106]);
});

test('a small generated line that crashes a program is not cut into pieces', async () => {
  const generate = (seed: number) => numbers(60, 1000 + seed).join();
  const lengthOf = async (isCrash: boolean) =>
    (await shrunk(numbers(900).join(), () => true, generate, [], isCrash)).length;
  expect([await lengthOf(true), (await lengthOf(false)) < 200]).toEqual([299, true]);
});

test('a short example that shows the mistake is cut down too', async () => {
  const example = numbers(20, 2000).join('\n');
  const shows = (text: string) => /1080|2013/.test(text);
  const best = await shrunk(numbers(90).join('\n'), shows, undefined, [example]);
  expect([best.includes('2013'), best.split('\n').length <= 6]).toEqual([true, true]);
});

test('a list of blocks is still cut block by block when only a few are left', async () => {
  const blocks = (count: number) =>
    numbers(count).map((id) => `${'x'.repeat(1 + (id % 7))} ${id + 5}\n${'y'.repeat(1 + (id % 5))}`);
  const generate = (_: number, scale: number) => blocks(4 + Math.round(100 * scale)).join('\n\n');
  const best = await shrunk(blocks(150).join('\n\n'), (text) => text.includes('1006'), generate);
  expect(best.split('\n\n').length).toBeLessThan(3);
});

test('many blocks that every input has are cut line by line', async () => {
  const maps = (count: number) =>
    [...'abcdefg']
      .map((name, index) => [`${name} map:`, ...numbers(count, 1000 * index + 1000)].join('\n'))
      .join('\n\n');
  const best = await shrunk(
    maps(40),
    (text) => text.includes('3030'),
    (_, scale) => maps(2 + Math.round(20 * scale)),
  );
  expect([best.split('\n\n').length, best.length < 100]).toEqual([7, true]);
});

test('a cut keeps what every valid input has', () => {
  const layout = new Layout(['####\n#S.#\n#.E#\n####', '#####\n#S..#\n#.#.#\n#..E#\n#####']);
  expect(layout.allows('####\n#SE#\n#..#\n####')).toBe(true);
  for (const broken of ['####\n#SE#\n####', '#S.\n#.E\n###', '####\n#S.#\n#..#\n####'])
    expect(layout.allows(broken)).toBe(false);

  const rows = new Layout(['1 2 3\n4 5 6', '7 8 9\n1 5 9\n2 4 6']);
  expect(['1 2 9\n3 4 5', '1 2\n3 4', '0 1 2\n3 4 5'].map((text) => rows.allows(text))).toEqual([
    true,
    false,
    false,
  ]);
});

test('moves that are wrapped into lines are cut as one text', async () => {
  const moves = `${'<>'.repeat(499)}^^\n^v${'<>'.repeat(499)}\n${'><'.repeat(500)}`;
  const best = await shrunk(`####\n#@.#\n#.O#\n####\n\n${moves}`, (text) =>
    text.replaceAll('\n', '').includes('^^^v'),
  );
  expect([best.length < 400, best.split('\n\n')[0]]).toEqual([true, '####\n#@.#\n#.O#\n####']);
});

test('where nothing is smaller, a generated input of the same size stands in for the user’s', async () => {
  const generate = (seed: number) => `Honey ${10_000 + seed}\nCocoa 2`;
  expect(await shrunk('Egg 1\nNut 2', (text) => text.includes('\n'), generate)).toMatch(/^Honey/);
});

test('an example with a longer number than any valid input has is not laid out like one', () => {
  const layout = new Layout(['a 51234567']);
  expect(['a 729', 'a 90071992547409931'].map((text) => layout.allows(text))).toEqual([true, false]);
});

test('a cut keeps the line with which every valid input starts', () => {
  const layout = new Layout(['100\n12\n12\n7', '100\n5\n100']);
  expect(['100\n12', '12\n100'].map((text) => layout.allows(text))).toEqual([true, false]);
});

test('a cut that the day refuses is not made', async () => {
  const whole = [...numbers(40), 'a?', ...numbers(40, 2000), 'b!'].join('\n');
  expect(await shrunk(whole, (text) => text.includes('!'))).toBe('a?\nb!');
});

test('numbers that have one length by chance are not cut as the columns of a grid', async () => {
  const generate = (_: number, scale: number) =>
    numbers(scale < 1 ? 30 : 200, scale < 1 ? 500 : 900).join('\n');
  const best = await shrunk(numbers(300, 800).join('\n'), () => true, generate);
  expect(best).toMatch(/^(5\d\d\n?){2,6}$/);
});

test('the short lines of a small valid input stay whole', async () => {
  const generate = (seed: number) =>
    numbers(4, seed)
      .map((row) => numbers(12, 1000 + 20 * row).join())
      .join('\n');
  const best = await shrunk(
    `${generate(100)}\n`.repeat(9).trim(),
    (text) => text.split('\n').length > 3,
    generate,
  );
  expect(best).toBe(generate(1));
});

test('a number that every valid input has is not made shorter', () => {
  const { constants } = new Layout(['1518-03 a 745', '1518-11 a 201\n1518-04 a 33']);
  expect([...withSmallerNumbers('1518-03 a 745', constants)]).toEqual(['1518-03 a 7', '1518-03 a 74']);
});

test('a cut keeps columns that line up', () => {
  const columns = new Layout(['123 45\n  6 78', '9 876\n5  43']);
  expect(['12 45\n 6 78', '1 45\n  6 78'].map((text) => columns.allows(text))).toEqual([true, false]);
});
