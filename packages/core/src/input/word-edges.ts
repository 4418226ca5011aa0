// Whether a place lies inside a number or a word.
import type { Codes } from './origin.js';

const enum Code {
  Minus = 45,
  Zero = 48,
  Underscore = 95,
  CaseBit = 32,
  A = 97,
}

export function isDigit(code: number): boolean {
  return (code - Code.Zero) >>> 0 < 10;
}

/** Whether a minus sign stands before this place. A dash after a letter or a digit is none. */
export function followsSign(codes: Codes, at: number): boolean {
  return at > 0 && codes[at - 1]! === Code.Minus && !(at > 1 && isAlphanumeric(codes[at - 2]!));
}

/** Whether this place lies inside a word that starts after `from`. */
export function splitsWord(codes: Codes, from: number, at: number): boolean {
  if (at === codes.length || !isInWord(codes[at]!)) return false;
  let start = at;
  while (start > from && isInWord(codes[start - 1]!)) start--;
  return start > from && start < at;
}

function isInWord(code: number): boolean {
  return isAlphanumeric(code) || code === Code.Underscore;
}

function isAlphanumeric(code: number): boolean {
  return isDigit(code) || ((code | Code.CaseBit) - Code.A) >>> 0 < 26;
}
