export { bitCount, digitCount, digitsOf } from './digits.js';
export { divisors, isPrime, primeFactors } from './factors.js';
export { gcd, lcm } from './gcd.js';
export { solveIntegers, solveLinear, type Fraction } from './linear.js';
export { mod, modInverse, modMultiply, modPower } from './modular.js';
export { remainderTheorem, type Congruence } from './remainder-theorem.js';
export { squareRoot } from './square-root.js';
