import { misuse } from '../misuse.js';

/** The text between a pattern's fields: character codes, and a `Gap` for each run of white space. */
export type Literal = readonly number[];

export const enum Gap {
  /** Any run of spaces and tabs. */
  Spaces = -1,
  MaybeSpaces = -2,
  /** One line break, with any spaces around it. */
  Line = -3,
  /** Two line breaks or more. */
  BlankLine = -4,
}

const wholes = new WeakMap<readonly string[], Literal[]>();
const stretches = new WeakMap<readonly string[], Literal[]>();
const separators = new Map<string, Literal>();

/**
 * A template's strings are the same object on each call, so each is compiled once.
 *
 * @param isWhole White space around a whole record means nothing, but that around a nested stretch does.
 */
export function literalsOf(strings: readonly string[], isWhole: boolean, fields: number): Literal[] {
  const cache = isWhole ? wholes : stretches;
  let literals = cache.get(strings);
  if (literals?.length !== fields + 1) {
    checkTemplate(strings, fields);
    const texts = [...strings];
    if (isWhole) {
      texts[0] = texts[0]!.trimStart();
      texts.push(texts.pop()!.trimEnd());
    }
    cache.set(strings, (literals = texts.map(compile)));
  }
  return literals;
}

/** A list's separator. Spaces around a mark are optional. */
export function separatorOf(text: string): Literal {
  let literal = separators.get(text);
  if (!literal) {
    const isMark = text.trim() !== '' && !text.includes('\n');
    literal = isMark ? [Gap.MaybeSpaces, ...compile(text.trim()), Gap.MaybeSpaces] : compile(text);
    separators.set(text, literal);
  }
  return literal;
}

export function compile(text: string): Literal {
  const literal: number[] = [];
  for (let at = 0; at < text.length;) {
    const start = at;
    let breaks = 0;
    for (; text[at] === ' ' || text[at] === '\t' || text[at] === '\n'; at++) if (text[at] === '\n') breaks++;
    if (at === start) literal.push(text.charCodeAt(at++));
    else literal.push(breaks === 0 ? Gap.Spaces : breaks === 1 ? Gap.Line : Gap.BlankLine);
  }
  return literal;
}

function checkTemplate(strings: readonly string[] & { raw?: readonly string[] }, fields: number): void {
  if (
    !Array.isArray(strings) ||
    strings.length !== fields + 1 ||
    strings.some((text) => typeof text !== 'string')
  )
    misuse('a pattern is a template with no brackets round it', strings, 'input.each`${int},${int}`');
  const { raw = [] } = strings as { raw?: readonly string[] };
  const escape = /(?<!\\)(?:\\\\)*(\\[dsw])/i.exec(raw.join(' '))?.[1];
  if (escape) misuse('a pattern is not a regular expression', escape, '${int}, ${word} or ${token(/\\d+/)}');
}
