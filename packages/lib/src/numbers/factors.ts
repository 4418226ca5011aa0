import { checkAtLeast, safe } from './exact.js';

/**
 * Whether the number is prime, by trial division.
 * @example
 * isPrime(97); // true
 */
export function isPrime(n: number): boolean {
  return safe(n) >= 2 && leastFactor(n, 2) === n;
}

/**
 * The primes whose product is the number, in rising order and with repeats.
 * @example
 * primeFactors(12); // [2, 2, 3]
 */
export function primeFactors(n: number): number[] {
  checkAtLeast('the number to factorise', safe(n), 1);
  const primes: number[] = [];
  for (let prime = 2; n > 1; n /= prime) {
    prime = leastFactor(n, prime);
    primes.push(prime);
  }
  return primes;
}

/**
 * Every positive divisor, in rising order.
 * @example
 * divisors(12); // [1, 2, 3, 4, 6, 12]
 */
export function divisors(n: number): number[] {
  const found = [1];
  let previous = 0;
  let stride = 0;
  for (const prime of primeFactors(n)) {
    // A repeated prime multiplies only the divisors that its last use made.
    if (prime !== previous) stride = found.length;
    previous = prime;
    for (let i = 0; i < stride; i++) found.push(found[found.length - stride]! * prime);
  }
  return found.sort((a, b) => a - b);
}

/** The least prime factor of a number that has none below the prime `from`. */
function leastFactor(n: number, from: number): number {
  if (n % 2 === 0) return 2;
  for (let factor = from | 1; factor * factor <= n; factor += 2) if (n % factor === 0) return factor;
  return n;
}
