import fc from 'fast-check';
import {
  between,
  bigint,
  chars,
  either,
  Input,
  int,
  lazy,
  list,
  natural,
  oneOf,
  optional,
  pattern,
  rest,
  word,
} from '../index.js';

const from = Input.from;
const HUGE = '9'.repeat(20);

describe('scan', () => {
  const small = between(0, 999);

  test('never starts inside a number, a word or a list', () => {
    expect(from('1234,5 6,7').scan`${small},${int}`).toEqual([[6, 7]]);
    expect(from('abcd abc').scan`${word.where(({ length }) => length === 3, 'short')}`).toEqual([['abc']]);
    const pair = list(int, ',').where(({ length }) => length === 2, 'a pair');
    expect(from('1,2,3 4,5').scan`${pair}`).toEqual([[[4, 5]]]);
  });

  test('keeps a sign with its number, and knows a dash from a sign', () => {
    expect(from('x=-5 2-4 a-6').scan`${small}`.flat()).toEqual([2, 4, 6]);
    expect(from('.-467.').scan`${natural}`.flat()).toEqual([467]);
  });

  test('still finds a literal inside a word', () => {
    expect(from('undo a=1').scan`${either(pattern`${word}=${int}`, oneOf('do'))}`.flat()).toEqual([
      'do',
      ['a', 1],
    ]);
  });

  test('agrees with numbers() on what lies in a range', () => {
    const texts = fc.string({ unit: fc.constantFrom('1', '50', '-', ' ', ',', 'x'), maxLength: 8 });
    fc.assert(
      fc.property(texts, (text) => {
        const input = from(`.${text}`);
        expect(input.scan`${between(1, 99)}`.flat()).toEqual(
          input.numbers().filter((n) => n >= 1 && n <= 99),
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test.each([
    ['word', 'a'.repeat(5000), (field) => field(word)],
    ['list', '1,'.repeat(5000), (field) => list(field(int), ',')],
  ])('reads a long %s once', (_, text, make) => {
    let reads = 0;
    const counted = make((field) => field.map(() => reads++));
    expect(from(text).scan`${counted}!`).toEqual([]);
    expect(reads).toBeLessThanOrEqual(text.length / 2);
  });
});

test('a separator does not take the start of a word', () => {
  for (const or of [' or ', 'or']) {
    expect(() => from('red orange').read`${list(word, or)}`).toThrow(/found "orange"/);
    expect(from('red or orange').read`${list(word, or)}`).toEqual([['red', 'orange']]);
  }
  expect(from('London to Dublin total 5').read`${list(word, ' to ')} total ${int}`).toEqual([
    ['London', 'Dublin'],
    5,
  ]);
  expect(from('2x3 x4 x 5').read`${list(int, ' x ')}`).toEqual([[2, 3, 4, 5]]);
  expect(from('LxR').read`${list(chars('LR'), 'x')}`).toEqual([['L', 'R']]);
});

test('an integer past 2^53 goes to a choice that is a bigint, and is an error anywhere else', () => {
  expect(from(`1 ${HUGE}`).read`${list(either(int, bigint))}`).toEqual([[1, BigInt(HUGE)]]);
  expect(from(`1,${HUGE}`).scan`${either(pattern`${int},${int}`, pattern`${int},${bigint}`)}`).toEqual([
    [[1, BigInt(HUGE)]],
  ]);
  expect(() => from(HUGE).read`${either(int, word)}`).toThrow(/past 2\^53/);
  expect(() => from(HUGE).read`${optional(int)}${rest}`).toThrow(/past 2\^53/);
  expect(() => from(`a ${HUGE}`).scan`${int}`).toThrow(/past 2\^53/);
  expect(() => from(HUGE).read`${between(0, Infinity)}`).toThrow(/past 2\^53/);
  expect(() => from(HUGE).read`${between(0, 9)}`).toThrow(/from 0 to 9/);
});

test('chars takes any character', () => {
  expect(from('█.█ 🎄]🎄🎅').read`${chars('█.')} ${chars('🎄]')}🎅`).toEqual(['█.█', '🎄]🎄']);
});

test.each([between(1, 9), int.where((n) => n < 10, 'a small number')])(
  'a refused value does not hide a choice that got further',
  (small) => {
    const pair = pattern`${int},${int}`;
    for (const choice of [either(pair, small), either(small, pair)])
      expect(() => from('12,x').read`${choice}`).toThrow(expect.objectContaining({ column: 4 }));
  },
);

describe('a shape that holds itself', () => {
  let reads = 0;
  const inner = lazy(() => term);
  const term = either(
    int.map((n) => (reads++, n)),
    pattern`(${inner}+${inner})`.map(([a, b]) => a + b),
    pattern`(${inner}*${inner})`.map(([a, b]) => a * b),
    pattern`(${inner}-${inner})`.map(([a, b]) => a - b),
  );
  const nested = (last) => `${'('.repeat(60)}100${'-1)'.repeat(59)}${last}`;

  test('is not read again for each choice at each depth', () => {
    expect(from(`${nested('-1)')}\n${nested('*2)')}`).each`${term}`).toEqual([[40], [82]]);
    expect(() => from(nested('/1)')).read`${term}`).toThrow('expected "+" or "*" or "-", found "/1)"');
    expect(reads).toBeLessThan(2000);
  });

  test('may not start with itself', () => {
    const sum = either(pattern`${lazy(() => sum)}+${int}`, int);
    expect(() => from('1+2').read`${sum}`).toThrow(/starts with itself/);
  });
});
