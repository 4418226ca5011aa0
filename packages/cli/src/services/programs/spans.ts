// The places in a source at which a value is written: strings, here-documents, lists and numbers.

/** A stretch of a source, the input that it stands for, and how another input is written there. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly written: (input: string) => string;
}

const QUOTES = ['"""', "'''", '`', '"', "'"];
/** What stands before the quote of a string in which a backslash is no escape. */
const RAW = /(?<!\w)(r#*|String\.raw)$/;
const KNOWN_ESCAPE = /\\([\\"'`$nrt\n])/g;
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '', t: '\t', '\n': '' };
/** Strings of one line each that are joined, by `+` or by nothing, as an editor writes what is pasted between quotes. */
const CHAIN = /(?<!\\)(["'])(?:(?!\1)[^\\\n]|\\.)*\1(?:[ \t]*\+?[ \t]*\n[\s+]*\1(?:(?!\1)[^\\\n]|\\.)*\1)+/g;
const LINK = /["'][ \t]*\+?[ \t]*\n[\s+]*["']/g;
/** The text below the code in Ruby and Perl, their here-documents, and a raw string of C++. */
const BLOCKS = [
  /^__(END|DATA)__\n(?<inside>[^]*)/dgm,
  /<<[-~]?["']?([A-Z_]{3,20})\b.{0,80}\n(?<inside>[^]*?)\n[ \t]*\1$/dgm,
  /\bR"\((?<inside>[^]*?)\)"/dg,
];
const LIST = /[[{]([^[\]{}]+)[\]}]/g;
const NUMBER = /^-?\d+$/;
const PLAIN_STRING = /^(["'])([^"'\n]*)\1$/;
/** What may stand between the items of a list, in an input. */
const SEPARATORS = ['\n', ',', ' ', ', '];
const SHORTEST = 3;

/** The longest is first. */
export function spansIn(source: string, file: string): Span[] {
  const strings = QUOTES.flatMap((quote) => stringsIn(source, quote, file));
  return [...strings, ...chainsIn(source), ...blocksIn(source), ...listsIn(source), ...numbersIn(source)]
    .filter((span) => span.text.length >= SHORTEST)
    .sort((a, b) => b.text.length - a.text.length || a.start - b.start);
}

function stringsIn(source: string, quote: string, file: string): Span[] {
  const places = Array.from(source.matchAll(new RegExp(`(?<!\\\\)${quote}`, 'g')), ({ index }) => index);
  return places.slice(1).flatMap((closing, nth): Span[] => {
    const opening = places[nth]!;
    const inside = source.slice(opening + quote.length, closing);
    const span = rawSpan(inside, opening + quote.length);
    const before = source.slice(Math.max(opening - 12, 0), opening);
    const isRaw = RAW.test(before) || (quote === '`' && file.endsWith('.go'));
    return isRaw ? [span] : unescaped(span, quote, inside.includes('\n'));
  });
}

/** Another input goes into such a chain as one string. */
function chainsIn(source: string): Span[] {
  return [...source.matchAll(CHAIN)].flatMap(({ 0: chain, 1: quote, index }) => {
    const span = rawSpan(chain.slice(1, -1), index + 1);
    return unescaped({ ...span, text: span.text.replace(LINK, '') }, quote!, false);
  });
}

function unescaped(span: Span, quote: string, hasLines: boolean): Span[] {
  // Languages differ in what they make of any other escape.
  if (span.text.replace(KNOWN_ESCAPE, '').includes('\\')) return [];
  const whole = span.text.replace(KNOWN_ESCAPE, (_, char: string) => ESCAPED[char] ?? char);
  const text = whole.replace(/\n$/, '');
  const special = quote === '`' ? /[\\`]|\$(?=\{)/g : new RegExp(`[\\\\${quote[0]}]`, 'g');
  const newline = /(\\r)?\\n/.exec(span.text)?.[0] ?? (hasLines ? '\n' : '\\n');
  const written = (input: string): string =>
    (input + whole.slice(text.length)).replace(special, '\\$&').replaceAll('\n', newline);
  return [{ ...span, text, written }];
}

function blocksIn(source: string): Span[] {
  return BLOCKS.flatMap((pattern) =>
    Array.from(source.matchAll(pattern), ({ groups, indices }) =>
      rawSpan(groups!.inside!, indices!.groups!.inside![0]),
    ),
  );
}

/** The line breaks around an input stay, since the program strips them or counts on them. */
function rawSpan(inside: string, at: number): Span {
  const { length } = /^\\?\n+|/.exec(inside)![0];
  const text = inside.slice(length).trimEnd();
  return { start: at + length, end: at + length + text.length, text, written: (input) => input };
}

function listsIn(source: string): Span[] {
  return [...source.matchAll(LIST)].flatMap(({ 1: inside = '', index }): Span[] => {
    const isOfStrings = /^\s*["']/.test(inside);
    const items = (isOfStrings ? inside.split(/(?<=["'])\s*,/) : inside.split(',')).flatMap(
      (item) => item.trim() || [],
    );
    const values = items.map((item) =>
      isOfStrings ? PLAIN_STRING.exec(item)?.[2]!.replaceAll('\\\\', '\\') : NUMBER.exec(item)?.[0],
    );
    if (values.length < 2 || values.includes(undefined)) return [];
    const itemOf = (value: string): string =>
      isOfStrings ? JSON.stringify(value) : value.replace(/^\s*0+(?=\d)/, '');
    return SEPARATORS.map((separator) => ({
      start: index + 1,
      end: index + 1 + inside.length,
      text: values.join(separator),
      written: (input) => input.split(separator).map(itemOf).join(', '),
    }));
  });
}

function numbersIn(source: string): Span[] {
  return Array.from(source.matchAll(/(?<=[^=!<>]= ?|\()[1-9]\d+(?![\w.])/g), ({ 0: text, index }) =>
    rawSpan(text, index),
  );
}
