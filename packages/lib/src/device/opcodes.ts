import { add, multiply, type Integer } from '@adventkit/core';
import { checkArray, isNumber, refuse } from '../checks.js';
import { narrow } from '../numbers/exact.js';

/**
 * The sixteen opcodes of the wrist device of 2018.
 *
 * @example OPCODES.filter((opcode) => evaluate(opcode, a, b, before) === after[c])
 */
export const OPCODES = [
  'addr',
  'addi',
  'mulr',
  'muli',
  'banr',
  'bani',
  'borr',
  'bori',
  'setr',
  'seti',
  'gtir',
  'gtri',
  'gtrr',
  'eqir',
  'eqri',
  'eqrr',
] as const;

/**
 * The name of an opcode.
 *
 * @example const jump: Opcode = 'seti';
 */
export type Opcode = (typeof OPCODES)[number];

/**
 * The exact value that an opcode writes, or `undefined` if it reads a register that is not there.
 *
 * @example evaluate('muli', 1, 5, [0, 3]) // 15
 */
export function evaluate(
  opcode: Opcode,
  a: number,
  b: number,
  registers: readonly Integer[],
): Integer | undefined {
  if (typeof opcode !== 'string' || opcode.length !== 4) checkOpcode('evaluate', opcode);
  if (!isNumber(a) || !isNumber(b)) refuse('evaluate', 'two numbers after its opcode', isNumber(a) ? b : a);
  checkArray('evaluate', registers, 'an array of registers');
  const x = readsA(opcode) ? registers[a] : a;
  const y = readsB(opcode) ? registers[b] : b;
  if (x === undefined || y === undefined) return undefined;
  if (!isInteger(x) || !isInteger(y)) refuse('evaluate', 'whole numbers as registers', isInteger(x) ? y : x);
  switch (opcode) {
    case 'addr':
    case 'addi':
      return add(x, y);
    case 'mulr':
    case 'muli':
      return narrow(multiply(x, y));
    case 'banr':
    case 'bani':
      return isSmall(x) && isSmall(y) ? x & y : narrow(BigInt(x) & BigInt(y));
    case 'borr':
    case 'bori':
      return isSmall(x) && isSmall(y) ? x | y : narrow(BigInt(x) | BigInt(y));
    case 'setr':
    case 'seti':
      return x;
    case 'gtir':
    case 'gtri':
    case 'gtrr':
      return x > y ? 1 : 0;
    case 'eqir':
    case 'eqri':
    case 'eqrr':
      return x >= y && x <= y ? 1 : 0;
    default:
      return refuse('evaluate', AN_OPCODE, opcode);
  }
}

const AN_OPCODE = 'one of the names in OPCODES';

/** @internal */
export function checkOpcode(name: string, opcode: Opcode): void {
  if (!OPCODES.includes(opcode)) refuse(name, AN_OPCODE, opcode);
}

/** Whether the first operand names a register. */
export function readsA(opcode: Opcode): boolean {
  return opcode !== 'seti' && opcode !== 'gtir' && opcode !== 'eqir';
}

/** Whether the second operand names a register. */
export function readsB(opcode: Opcode): boolean {
  return opcode[3] === 'r' && opcode !== 'setr';
}

function isInteger(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint';
}

function isSmall(value: Integer): value is number {
  return typeof value === 'number' && (value | 0) === value;
}
