// Integers straight from character codes. Each function gives up on anything unusual, and `Input` then takes the
// slow way, which knows the places for an error.

import type { Codes } from './origin.js';
import { followsSign, isDigit } from './word-edges.js';

const enum Code {
  Newline = 10,
  Space = 32,
  Comma = 44,
  Minus = 45,
  Zero = 48,
}

/** So many digits are always a safe integer. */
const SAFE_DIGITS = 15;

export function plainInteger(text: string): number | undefined {
  const first = text.length > 1 && text.charCodeAt(0) === Code.Minus ? 1 : 0;
  if (text.length === 0 || text.length > SAFE_DIGITS) return undefined;
  let value = 0;
  for (let at = first; at < text.length; at++) {
    const digit = text.charCodeAt(at) - Code.Zero;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return first === 1 ? 0 - value : value;
}

/** Integers between one separator, or by default between spaces, line breaks and single commas. */
export function plainIntegers(codes: Codes, separator?: string): number[] | undefined {
  const values: number[] = [];
  const mark = separator === undefined ? Code.Comma : separator.charCodeAt(0);
  let hasMark = true;
  for (let at = 0; at < codes.length;) {
    let code = codes[at]!;
    if (code === mark) {
      if (hasMark) return undefined;
      hasMark = true;
      at++;
    } else if (code === Code.Space || code === Code.Newline) at++;
    else {
      if (!hasMark && (separator !== undefined || codes[at - 1]! > Code.Space)) return undefined;
      const isNegative = code === Code.Minus;
      const first = isNegative ? ++at : at;
      let value = 0;
      for (; at < codes.length && isDigit((code = codes[at]!)); at++) value = value * 10 + (code - Code.Zero);
      if (at === first || value > Number.MAX_SAFE_INTEGER) return undefined;
      values.push(isNegative ? 0 - value : value);
      hasMark = false;
    }
  }
  return hasMark ? undefined : values;
}

/** Every integer in a text. A dash is a sign unless it follows a letter or a digit. */
export function allIntegers(codes: Codes): number[] | undefined {
  const values: number[] = [];
  for (let at = 0; at < codes.length; at++) {
    let code = codes[at]!;
    if (!isDigit(code)) continue;
    const isNegative = followsSign(codes, at);
    let value = 0;
    for (; at < codes.length && isDigit((code = codes[at]!)); at++) value = value * 10 + (code - Code.Zero);
    if (value > Number.MAX_SAFE_INTEGER) return undefined;
    values.push(isNegative ? 0 - value : value);
  }
  return values;
}
