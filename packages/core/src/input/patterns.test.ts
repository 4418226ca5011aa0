import fc from 'fast-check';
import {
  between,
  bigint,
  char,
  chars,
  digit,
  either,
  here,
  Input,
  int,
  lazy,
  letters,
  list,
  natural,
  oneOf,
  optional,
  pattern,
  rest,
  token,
  word,
  type Field,
} from '../index.js';

const from = Input.from;

test('fields give typed values, whatever the spacing', () => {
  const robots: [number, number, bigint][] = from(' p=1,-2 \t v=+9007199254740993  \n\np=-0,4 v=5')
    .each`p=${int},${int} v=${bigint}`;
  expect(robots).toEqual([
    [1, -2, 9007199254740993n],
    [0, 4, 5n],
  ]);
  expect(from('a_1 ab7 🎄.#.').read`${word} ${letters}${digit} ${char}${chars('.#')}`).toEqual([
    'a_1',
    'ab',
    7,
    '🎄',
    '.#.',
  ]);
  expect(from('turn  on 2-4').read`${oneOf('turn', 'turn on')} ${natural}-${natural}`).toEqual([
    'turn on',
    2,
    4,
  ]);
  expect(from('a: b c \n').read`${token(/[a-z]:/)}${rest}`.map(String)).toEqual(['a:', 'b c']);
});

test('lists nest, span lines and stop at what follows them', () => {
  expect(from('1 ,2;3').read`${list(list(int, ','), ';')}`).toEqual([[[1, 2], [3]]]);
  expect(from('1  2 | 3').read`${list(int)} | ${list(digit, '')}`).toEqual([[1, 2], [3]]);
  expect(from('1\n 2 \n \n\n3').read`${list(int, '\n')}\n\n${list(int, '\n')}`).toEqual([[1, 2], [3]]);
  expect(
    from('A: 1\n  B: 2\n\nA: 3\nB: 4').each`
      A: ${int}
      B: ${int}`,
  ).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test('a stretch may be absent, one of several, or hold itself', () => {
  expect(from('a -> b, c\nd').each`${word}${optional(pattern` -> ${list(word, ',')}`)}`).toEqual([
    ['a', [['b', 'c']]],
    ['d', undefined],
  ]);
  const [first, second] = from('a:\nb: ').each`${word}: ${optional(list(int), [])}`;
  expect(first![1]).toEqual([]);
  expect(first![1]).not.toBe(second![1]);
  const tree: Field<unknown> = either(int, pattern`[${lazy(() => tree)},${lazy(() => tree)}]`);
  expect(from('[1,[2,3]]').read`${tree}`).toEqual([[1, [2, 3]]]);
});

test('every match is found, whatever lies between', () => {
  expect(from('mul(mul(1,2)mul(3, 4)mul(5,6)').scan`mul(${natural},${natural})`).toEqual([
    [1, 2],
    [5, 6],
  ]);
  expect(
    from('a1 b22')
      .matchAll(/[a-z](\d+)/)
      .map((groups) => groups.map(String)),
  ).toEqual([
    ['a1', '1'],
    ['b22', '22'],
  ]);
});

test('words, lines, digits and JSON', () => {
  const input = from(' a b\n\nc ');
  expect([input.words(), input.textLines(), input.fileText]).toEqual([
    ['a', 'b', 'c'],
    ['a b', 'c'],
    ' a b\n\nc \n',
  ]);
  expect(from('907 ').digits()).toEqual([9, 0, 7]);
  expect(from('{ "1234567890123456789": [\n0.12500000000000000, null ] }').json()).toEqual({
    '1234567890123456789': [0.125, null],
  });
});

test.each<[string, (input: Input) => unknown, string]>([
  ['Card 1', (input) => input.each`Game ${int}`, '1:1 expected "Game", found "Card"'],
  ['Game 1\nGame x', (input) => input.each`Game ${int}`, '2:6 expected a number, found "x"'],
  ['1 2x', (input) => input.each`${list(int)}`, '1:4 expected a space or the end of the line, found "x"'],
  ['1,2,\n3', (input) => input.each`${list(int, ',')}`, '1:5 expected a number, found the end of the line'],
  [
    '1 ->',
    (input) => input.read`${int} -> ${int}`,
    '1:5 expected a number, found the end of the input. Was it cut short?',
  ],
  ['1\n2', (input) => input.read`${int}`, '2:1 expected nothing more, found "2"'],
  ['1\nx', (input) => input.read`${list(int, '\n')}`, '2:1 expected a number or nothing more, found "x"'],
  [
    '1 10 3',
    (input) => input.read`${list(between(1, 9))}`,
    '1:3 expected a number from 1 to 9 or the end of the line, found "10"',
  ],
  ['up', (input) => input.read`${oneOf('on', 'off')}`, '1:1 expected "on" or "off", found "up"'],
  ['x', (input) => input.each`${optional(int)}`, '1:1 expected a number or the end of the line, found "x"'],
  [
    'a 9007199254740992',
    (input) => input.read`a ${int}`,
    '1:3 "9007199254740992" is past 2^53, and so too large for a day that does not read it as a bigint',
  ],
  ['a 1\nb 2', (input) => input.each`${word} ${here}${int}`[1]![1].fail('no'), '2:3 no'],
  [
    '\n a=1 b= x',
    (input) =>
      input
        .match(/a=(\d) b=(.*)/)[1]
        .trim()
        .match(/(\w)/)[0]
        .int(),
    '2:9 expected a number, found "x"',
  ],
  ['12a', (input) => input.digits(), '1:3 expected a digit, found "a"'],
  ['[1,\n{"a" 2}]', (input) => input.json(), '2:6 expected ":", found "2}]"'],
  [
    '[9007199254740993]',
    (input) => input.json(),
    '1:2 "9007199254740993" is past 2^53, and so too large for a day that does not read it as a bigint',
  ],
])('%j fails at its place', (text, read, expected) => {
  let found = 'no error';
  try {
    read(from(text));
  } catch (error) {
    const { line, column, message } = error as { line: number; column: number; message: string };
    found = `${line}:${column} ${message}`;
  }
  expect(found).toBe(expected);
});

describe('on any text', () => {
  const unit = fc.constantFrom('0', '7', '12', '9'.repeat(15), '-', '+', ',', ' ', '\t', '\n', 'x');
  const texts = fc.string({ unit, maxLength: 8 }).filter((text) => text.trim() !== '');
  const attempt = (read: () => unknown) => {
    try {
      return read();
    } catch (error) {
      return (error as Error).name;
    }
  };
  const exactly = (pieces: string[]) =>
    pieces.every((piece) => /^\s*[+-]?\d+\s*$/.test(piece) && Number.isSafeInteger(+piece))
      ? pieces.map((piece) => +piece + 0)
      : 'InputError';

  test.each<[string, (input: Input) => unknown, (text: string) => unknown]>([
    ['int', (input) => [input.int()], (text) => exactly([text])],
    ['ints', (input) => input.ints(), (text) => exactly(text.trim().split(/\s*,\s*|\s+/))],
    ['ints by commas', (input) => input.ints(','), (text) => exactly(text.split(','))],
    ['ints by spaces', (input) => input.ints(' '), (text) => exactly(text.trim().split(' '))],
    ['numbers', (input) => input.numbers(), (text) => exactly(text.match(/(?:(?<![a-z\d])-)?\d+/g) ?? [])],
    [
      'a list',
      (input) => input.read`${list(int, ',')}`[0],
      (text) => (text.trim().includes('\n') ? 'InputError' : exactly(text.split(','))),
    ],
  ])('%s agrees with plain JavaScript', (_, read, plain) => {
    fc.assert(
      fc.property(texts, (text) => void expect(attempt(() => read(from(text)))).toEqual(plain(text))),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test('an input has two halves, and a record has its place', () => {
  expect(from('  \n\n a\n \n\nb\n\nc').halves().map(String)).toEqual(['  \n\n a', 'b\n\nc']);
  expect(() => from('a\nb').halves()).toThrow(expect.objectContaining({ line: 2, column: 2 }));
  expect(() => from('a\n\n b').record(1).fail('no')).toThrow(expect.objectContaining({ line: 3, column: 2 }));
});
