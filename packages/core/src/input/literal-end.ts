// Where the text between a pattern's fields ends in the input.
import { Gap, type Literal } from './literal.js';
import type { Codes } from './origin.js';

const enum Code {
  Tab = 9,
  Newline = 10,
  Space = 32,
}

/** Where a literal ends, or -1 if it does not stand here. */
export function literalEnd(codes: Codes, from: number, literal: Literal): number {
  let at = from;
  for (let place = 0; place < literal.length && at >= 0; place++) {
    const code = literal[place]!;
    at = code < 0 ? gapEnd(codes, at, code) : at < codes.length && codes[at] === code ? at + 1 : -1;
  }
  return at;
}

/** A quick test, by its first character alone, of whether a literal can stand here. */
export function mayStart(codes: Codes, at: number, literal: Literal): boolean {
  return literal.length === 0 || literal[0]! < 0 || (at < codes.length && codes[at] === literal[0]);
}

/** Whether this one character stands here, with more than white space after it. */
export function isLone(codes: Codes, at: number, code: number): boolean {
  return at + 1 < codes.length && codes[at] === code && codes[at + 1]! > Code.Space;
}

export function spacesEnd(codes: Codes, from: number): number {
  let at = from;
  while (at < codes.length && isSpace(codes[at]!)) at++;
  return at;
}

/** Where a gap ends, or -1 if there is no such gap. */
export function gapEnd(codes: Codes, from: number, gap: Gap): number {
  let at = spacesEnd(codes, from);
  if (gap === Gap.MaybeSpaces || (gap === Gap.Spaces && at > from)) return at;
  // Spaces may have been trimmed from a line's end, or taken by the gap before an absent field.
  if (gap === Gap.Spaces) {
    return at === codes.length || codes[at] === Code.Newline || isSpace(codes[at - 1]!) ? at : -1;
  }
  let breaks = 0;
  for (; at < codes.length && codes[at]! === Code.Newline; breaks++) at = spacesEnd(codes, at + 1);
  return (gap === Gap.Line ? breaks === 1 : breaks > 1) ? at : -1;
}

export function isSpace(code: number): boolean {
  return code === Code.Space || code === Code.Tab;
}
