import fc from 'fast-check';
import { product, range } from '../collections/index.js';
import {
  bitCount,
  digitCount,
  digitsOf,
  divisors,
  gcd,
  isPrime,
  lcm,
  mod,
  modInverse,
  modMultiply,
  modPower,
  primeFactors,
  remainderTheorem,
  solveIntegers,
  solveLinear,
  squareRoot,
} from './index.js';

fc.configureGlobal({ seed: 1, numRuns: 300 });
const between = (min, max) => fc.integer({ min, max });
const natural = fc.oneof(fc.nat(30), fc.nat(), fc.maxSafeNat(), fc.bigInt(0n, 10n ** 40n));
const whole = fc.oneof(between(-30, 30), fc.integer(), fc.maxSafeInteger(), fc.bigInt());
const moduli = fc.oneof(natural.filter(Boolean), between(2 ** 32 - 9, 2 ** 32 + 9));

test('gcd and lcm agree with a search', () => {
  fc.assert(
    fc.property(fc.array(between(-20, 20).filter(Boolean), { minLength: 1, maxLength: 3 }), (values) => {
      expect(gcd(values)).toBe(range(21).findLast((d) => values.every((value) => value % d === 0)));
      expect(lcm(values)).toBe(range(1, 8000).find((m) => values.every((value) => m % value === 0)));
    }),
  );
});

test('gcd times lcm is the product, at any size', () => {
  fc.assert(
    fc.property(whole, whole, (a, b) => {
      const both = BigInt(a) * BigInt(b);
      expect(BigInt(gcd(a, b)) * BigInt(lcm(a, b))).toBe(both < 0n ? -both : both);
    }),
  );
  expect([gcd(0, 0), lcm(0, 0), lcm(0n, 0n), lcm([])]).toEqual([0, 0, 0n, 1]);
});

test('modular arithmetic agrees with bigints', () => {
  fc.assert(
    fc.property(whole, whole, fc.nat(40), moduli, (a, b, exponent, modulus) => {
      const m = BigInt(modulus);
      const reduced = (value) => (typeof modulus === 'number' ? Number : BigInt)(((value % m) + m) % m);
      expect(mod(a, modulus)).toBe(reduced(BigInt(a)));
      expect(modMultiply(a, b, modulus)).toBe(reduced(BigInt(a) * BigInt(b)));
      expect(modPower(a, exponent, modulus)).toBe(reduced(BigInt(a) ** BigInt(exponent)));
      if (gcd(a, modulus) > 1) expect(() => modInverse(a, modulus)).toThrow('no inverse');
      else expect(reduced(BigInt(a) * BigInt(modInverse(a, modulus)))).toBe(reduced(1n));
    }),
  );
});

test('the remainder theorem agrees with a search', () => {
  const congruence = fc.record({ remainder: between(-20, 20), modulus: between(1, 12) });
  fc.assert(
    fc.property(fc.array(congruence, { maxLength: 3 }), (all) => {
      const [first, second] = range(2000).filter((x) =>
        all.every((c) => (x - c.remainder) % c.modulus === 0),
      );
      const expected = first === undefined ? undefined : { remainder: first, modulus: second - first };
      expect(remainderTheorem(all)).toEqual(expected);
    }),
  );
  const large = [2 ** 40, 3 ** 25].map((modulus) => ({ remainder: -1, modulus }));
  expect(remainderTheorem(large).remainder).toBe(2n ** 40n * 3n ** 25n - 1n);
});

test('factors agree with trying every number', () => {
  for (const n of range(1, 800)) {
    const all = range(1, n + 1).filter((d) => n % d === 0);
    const primes = primeFactors(n);
    expect([divisors(n), isPrime(n)]).toEqual([all, all.length === 2]);
    expect([product(primes), primes.every(isPrime)]).toEqual([n, true]);
  }
  expect(primeFactors(2 ** 53 - 1)).toEqual([6361, 69431, 20394401]);
  expect([-7, 0].some(isPrime)).toBe(false);
});

test('digits agree with the written number', () => {
  fc.assert(
    fc.property(natural, between(2, 16), (n, base) => {
      expect(digitsOf(n, base)).toEqual([...BigInt(n).toString(base)].map((digit) => parseInt(digit, base)));
      expect(digitCount(n)).toBe(String(n).length);
      expect(bitCount(n)).toBe(n.toString(2).replaceAll('0', '').length);
    }),
  );
  expect([10 ** 15 - 1, 10 ** 15].map(digitCount)).toEqual([15, 16]);
});

test('a square root steps up exactly at each square', () => {
  fc.assert(
    fc.property(between(1, 94_906_265), fc.bigInt(1n, 10n ** 40n), (n, big) => {
      expect([n * n - 1, n * n].map(squareRoot)).toEqual([n - 1, n]);
      expect([big * big - 1n, big * big].map(squareRoot)).toEqual([big - 1n, big]);
    }),
  );
});

test("linear systems agree with Cramer's rule", () => {
  const determinant = ([top, ...rest]) =>
    top?.reduce(
      (all, x, j) => all + (j % 2 ? -x : x) * determinant(rest.map((row) => row.toSpliced(j, 1))),
      0n,
    ) ?? 1n;
  const exactly = (n, item) => fc.array(item, { minLength: n, maxLength: n });
  const systems = between(1, 4).chain((n) =>
    fc.tuple(exactly(n, exactly(n, fc.bigInt(-2n, 2n))), exactly(n, whole.map(BigInt))),
  );
  fc.assert(
    fc.property(systems, ([matrix, totals]) => {
      const below = determinant(matrix);
      const above = totals.map((_, j) => determinant(matrix.map((row, i) => row.with(j, totals[i]))));
      const solution = solveLinear(matrix, totals);
      expect(solution?.length).toBe(below === 0n ? undefined : totals.length);
      solution?.forEach(({ numerator, denominator }, j) => {
        expect(numerator * below).toBe(above[j] * denominator);
        expect([gcd(numerator, denominator), denominator > 0n]).toEqual([1n, true]);
      });
      const isWhole = below !== 0n && above.every((x) => x % below === 0n);
      expect(solveIntegers(matrix, totals)).toEqual(isWhole ? above.map((x) => x / below) : undefined);
      expect(solveLinear([matrix[0], ...matrix], [totals[0], ...totals])).toEqual(solution);
      expect(solveLinear([matrix[0], ...matrix], [totals[0] + 1n, ...totals])).toBeUndefined();
    }),
  );
});

test.each([
  [() => mod(2 ** 53, 7), 'as a bigint'],
  [() => mod(1, 0), 'modulus is 0'],
  [() => modMultiply(0.5, 2, 7), 'not a whole number'],
  [() => modPower(2, -1, 7), 'exponent is -1'],
  [() => gcd(NaN, 2), 'not a whole number'],
  [() => divisors(0), 'from 1 up'],
  [() => digitsOf(5, 1), 'base is 1'],
  [() => bitCount(1 << 31), '>>> 0'],
  [() => squareRoot(-1n), 'from 0 up'],
  [() => solveLinear([[1, 2], [3]], [1, 2]), 'one length'],
])('%s is refused', (act, message) => {
  expect(act).toThrow(message);
});
