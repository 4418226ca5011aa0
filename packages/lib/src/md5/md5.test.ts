import { hash } from 'node:crypto';
import { inject, injectable, Pool, Solution, solve } from '@adventkit/core';
import fc from 'fast-check';
import { Md5 } from './index.js';

const md5 = new Md5(new Pool());
const check = (property, numRuns = 100) => fc.assert(property, { seed: 1321, numRuns });
const slow = (text, rehashes = 0) => {
  for (let time = 0; time <= rehashes; time++) text = hash('md5', text);
  return text;
};
const numbers = (from, count) => Array.from({ length: count }, (_, offset) => from + offset);

const text = (maxLength) =>
  fc.oneof(fc.string({ maxLength, size: 'max' }), fc.string({ unit: 'binary', maxLength, size: 'max' }));
/** Just before a number gains a digit, or its fifth from last changes. */
const start = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.nat(15), fc.nat(40))
  .map(([digit, power, before]) => Math.max(digit * 10 ** power - before, 0));

test('a series agrees with node:crypto', () =>
  check(
    fc.asyncProperty(text(200), start, fc.nat(70), fc.nat(3), async (key, from, count, rehashes) => {
      expect(await md5.series(key, { from, to: from + count, rehashes })).toEqual(
        numbers(from, count).map((number) => slow(key + number, rehashes)),
      );
    }),
  ));

test('half a surrogate pair in a key is hashed as node:crypto hashes it', async () => {
  expect(await md5.series('%\ud800\n', { to: 1 })).toEqual([slow('%\ud800\n0')]);
});

test('the digits and the padding may fall anywhere in a block', async () => {
  for (const key of numbers(0, 135).map((length) => 'k'.repeat(length))) {
    for (const from of [9, 99, 999, 9999, 2 ** 53 - 3]) {
      expect(await md5.series(key, { from, to: from + 2 })).toEqual([
        slow(key + from),
        slow(key + (from + 1)),
      ]);
    }
  }
});

test.each([
  [45_000, 0],
  [40, 2016],
])('a series of %i with %i rehashes is whole across pieces', async (to, rehashes) => {
  const expected = numbers(0, to).map((number) => slow(`salt${number}`, rehashes));
  expect((await md5.series('salt', { to, rehashes })).join()).toBe(expected.join());
});

test('hits come in order, with none left out', () =>
  check(
    fc.asyncProperty(text(100), start, fc.nat(2), async (key, from, zeros) => {
      const hits = md5.hits(key, { zeros, from });
      for (let number = from, found = 0; found < 20; number++) {
        const digest = slow(key + number);
        if (!digest.startsWith('0'.repeat(zeros))) continue;
        expect((await hits.next()).value).toEqual({ number, digest });
        found++;
      }
    }),
    30,
  ));

test('a list of any strings agrees with node:crypto', () =>
  check(
    fc.asyncProperty(fc.array(text(300), { maxLength: 40, size: 'max' }), async (messages) => {
      expect(await md5.all(messages)).toEqual(messages.map((message) => slow(message)));
    }),
    30,
  ));

test('only a long list goes through the pool', async () => {
  const pool = new Pool();
  const map = jest.spyOn(pool, 'map');
  for (const [count, calls] of [
    [1000, 0],
    [9000, 1],
  ]) {
    const messages = numbers(0, count).map((number) => 'D'.repeat(number % 1000));
    expect(await new Md5(pool).all(messages)).toEqual(messages.map((message) => slow(message)));
    expect(map).toHaveBeenCalledTimes(calls);
  }
});

test('a day can inject it', async () => {
  @injectable()
  class Mining extends Solution {
    constructor(@inject(Md5) private readonly md5) {
      super();
    }
    parse(input) {
      return input.text;
    }
    async part1(key) {
      return (await this.md5.first(key, { zeros: 5, from: 1 })).number;
    }
  }
  // The example of Advent of Code 2015, day 4.
  expect(await solve(Mining, 'abcdef')).toEqual({ part1: '609043' });
});

test.each([
  [() => md5.first('a', { zeros: 33 }), /zeros must be/],
  [() => md5.first('a', { zeros: 1, from: -1 }), /from must be/],
  [() => md5.first('a', { zeros: 9, from: 2 ** 53 - 99 }), /no safe integer/],
  [() => md5.first(undefined, { zeros: 1 }), /takes a string/],
  [() => md5.series('a', { to: Infinity }), /to must be/],
  [() => md5.series('a', { to: 1, rehashes: 0.5 }), /rehashes must be/],
  [() => md5.all(['a', undefined]), /takes a string/],
])('bad arguments are refused (%#)', (call, message) => expect(call()).rejects.toThrow(message));
