import { Input, InputError } from '../index.js';

const texts = (pieces: Input[]) => pieces.map(({ text }) => text);

test('it splits without losing spaces', () => {
  expect(texts(Input.from(' a\n\nb ').lines())).toEqual([' a', '', 'b ']);
  expect(texts(Input.from('  \n a\nb \n \t\n\n c\n ').blocks())).toEqual([' a\nb ', ' c']);
  expect(texts(Input.from(' a \t b\nc').split())).toEqual(['a', 'b', 'c']);
  expect(texts(Input.from('a, b,').split(','))).toEqual(['a', ' b', '']);
  expect(texts(Input.from('a1b22c').split(/(\d)+/))).toEqual(['a', 'b', 'c']);
  expect(texts(Input.from('a🎄').split(''))).toEqual(['a', '🎄']);
  expect(texts(Input.from('a: b: c').cut(': '))).toEqual(['a', 'b: c']);
  expect(texts(Input.from(' x=12 ').match(/(\w)=(\d+)(!)?/))).toEqual(['x', '12', '']);
});

test('records are the lines with something on them', () => {
  expect(texts(Input.from(' \n a b\t\n\nc\n ').records())).toEqual(['a b', 'c']);
});

test('it reads numbers', () => {
  expect(Input.from(' 1, -2  +3,-0').ints()).toEqual([1, -2, 3, 0]);
  expect(Input.from('1x2').ints('x')).toEqual([1, 2]);
  expect(Input.from('x=-3, 2-4 and a-5').numbers()).toEqual([-3, 2, 4, 5]);
  expect(Input.from('9007199254740993').bigint()).toBe(9007199254740993n);
});

test.each<[string, (input: Input) => unknown, number, number, string]>([
  ['\n\n1\n 2x', (input) => input.lines().map((line) => line.int()), 4, 2, 'expected a number, found "2x"'],
  ['1\n\n2', (input) => input.lines().map((line) => line.int()), 2, 1, 'found nothing'],
  ['1,,2', (input) => input.ints(), 1, 3, 'found nothing'],
  ['1 1.5', (input) => input.ints(), 1, 3, '"1.5"'],
  ['1\u200b', (input) => input.int(), 1, 1, '"1\\u200b"'],
  ['0x10', (input) => input.int(), 1, 1, '"0x10"'],
  ['a 9007199254740993', (input) => input.numbers(), 1, 3, 'past 2^53'],
  ['🎄 é up', (input) => input.split()[2]!.oneOf('on', 'off'), 1, 5, '"on" or "off"'],
  ['a\nb c', (input) => input.lines()[1]!.cut(':'), 2, 1, 'expected ":"'],
  ['ab', (input) => input.match(/a|b/, 'one letter'), 1, 1, 'expected one letter'],
  ['a\nb', (input) => input.match(/^a$/m), 1, 1, 'expected /^a$/m'],
])('%j fails at its place', (text, read, line, column, message) => {
  expect(() => read(Input.from(text))).toThrow(InputError);
  expect(() => read(Input.from(text))).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
  );
});

test('a scanner reads records, exactly', () => {
  const scanner = Input.from(' \n\tKEY 7 :é, 18446744073709551617\n \n').scanner();
  expect(scanner.nextLine()).toBe(true);
  scanner.keyword('key');
  const read = [
    scanner.natural(),
    scanner.accept(':'),
    scanner.word(),
    scanner.accept(','),
    scanner.natural(),
  ];
  expect([...read, scanner.nextLine()]).toEqual([7, true, 'é', true, 2n ** 64n + 1n, false]);
});

test('a scanner over a piece fails at the place in the whole, counting characters', () => {
  const scanner = Input.from('a\nb: é 1x').lines()[1]!.cut(':')[1].scanner();
  scanner.word();
  expect(() => scanner.natural()).toThrow(expect.objectContaining({ line: 2, column: 6 }));
});

test('a scanner takes a mark of several characters whole, or not at all', () => {
  const scanner = Input.from('-1 -> → 2').scanner();
  const taken = [scanner.accept('->'), scanner.accept('-'), scanner.natural(), scanner.accept('->')];
  expect([...taken, scanner.accept('→'), scanner.natural()]).toEqual([false, true, 1, true, true, 2]);
});

test('failing on each of very many lines stays linear', () => {
  const lines = Input.from('x\n'.repeat(50_000)).lines();
  const places = lines.map((line) => {
    try {
      return line.int();
    } catch (error) {
      return (error as InputError).line;
    }
  });
  expect(places.at(-1)).toBe(50_000);
});

test('asking for each record by its index splits the text once', () => {
  const input = Input.from('a\nb');
  const records = jest.spyOn(input, 'records');
  expect([input.record(0).text, input.record(1).text, records.mock.calls.length]).toEqual(['a', 'b', 1]);
});
