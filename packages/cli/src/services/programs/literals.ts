// Some people paste their input into the source, as a string, a list or a number. Such a value is called a literal.
import { groupBy } from '../../base/group-by.js';
import type { Code } from './languages.js';

/** A value in a source that may be the input. */
export interface Literal {
  readonly file: string;
  /** The line on which it starts. */
  readonly line: number;
  /** The input that it stands for. */
  readonly text: string;
  /** The whole source, with another input in its place. */
  sourceWith(input: string): string;
}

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
const KNOWN_ESCAPE = /\\([\\"'`$n\n])/g;
/** The text below the code in Ruby and Perl, their here-documents, and a raw string of C++. */
const BLOCKS = [
  /^__(END|DATA)__\n(?<inside>[^]*)/dgm,
  /<<[-~]?["']?([A-Z_]{3,20})\b.{0,80}\n(?<inside>[^]*?)\n[ \t]*\1$/dgm,
  /\bR"\((?<inside>[^]*?)\)"/dg,
];
const LIST = /[[{]([^[\]{}]+)[\]}]/g;
const NUMBER = /^-?\d+$/;
const PLAIN_STRING = /^(["'])([^"'\\\n]*)\1$/;
/** What may stand between the items of a list, in an input. */
const SEPARATORS = ['\n', ',', ' ', ', '];
const SHORTEST = 3;

/**
 * The values of a source that may be an input, the longest first. The source is not parsed, so some of them are only the
 * code between two strings. A list comes once for each way in which an input may part its items.
 */
export function literalsIn({ file, text }: Code): Literal[] {
  const source = text.replaceAll('\r\n', '\n');
  const strings = QUOTES.flatMap((quote) => stringsIn(source, quote, file));
  const spans = [...strings, ...blocksIn(source), ...listsIn(source), ...numbersIn(source)]
    .filter((span) => span.text.length >= SHORTEST)
    .sort((a, b) => b.text.length - a.text.length || a.start - b.start);
  // An input may be pasted once for each part. Two kinds of quotes may also lead to one and the same stretch.
  return groupBy(spans, (span) => span.text).map((alike) => {
    const places = groupBy(alike, ({ start }) => String(start)).map(([first]) => first!);
    return literalAt(file, source, places);
  });
}

/** @param places Stretches of the source that all stand for one input, in their order. */
export function literalAt(file: string, source: string, places: readonly Span[]): Literal {
  return {
    file,
    text: places[0]!.text,
    get line() {
      return lineBreaksIn(source.slice(0, places[0]!.start)) + 1;
    },
    sourceWith: (input) => filled(source, places, input.replaceAll('\r\n', '\n').replace(/\n$/, '')),
  };
}

/** Blank lines above it make up for a shorter input, so that an error names the line which its owner sees. */
function filled(source: string, places: readonly Span[], input: string): string {
  const pieces = places.map(({ start, end, written }, nth) => {
    const [before, body] = [source.slice(places[nth - 1]?.end ?? 0, start), written(input)];
    const above = before.replaceAll('\\\n', '  ').trimEnd().lastIndexOf('\n') + 1;
    const lost = nth > 0 && above === 0 ? 0 : lineBreaksIn(source.slice(start, end)) - lineBreaksIn(body);
    return before.slice(0, above) + '\n'.repeat(Math.max(lost, 0)) + before.slice(above) + body;
  });
  return pieces.join('') + source.slice(places.at(-1)!.end);
}

function stringsIn(source: string, quote: string, file: string): Span[] {
  const places = Array.from(source.matchAll(new RegExp(`(?<!\\\\)${quote}`, 'g')), ({ index }) => index);
  return places.slice(1).flatMap((closing, nth): Span[] => {
    const opening = places[nth]!;
    const inside = source.slice(opening + quote.length, closing);
    const span = rawSpan(inside, opening + quote.length);
    const before = source.slice(Math.max(opening - 12, 0), opening);
    if (RAW.test(before) || (quote === '`' && file.endsWith('.go'))) return [span];
    // Languages differ in what they make of any other escape.
    if (span.text.replace(KNOWN_ESCAPE, '').includes('\\')) return [];
    const text = span.text.replace(KNOWN_ESCAPE, (_, char: string) => ({ n: '\n', '\n': '' })[char] ?? char);
    const special = quote === '`' ? /[\\`]|\$(?=\{)/g : new RegExp(`[\\\\${quote[0]}]`, 'g');
    const newline = inside.includes('\n') && !inside.includes('\\n') ? '\n' : '\\n';
    return [{ ...span, text, written: (input) => input.replace(special, '\\$&').replaceAll('\n', newline) }];
  });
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
    const values = items.map((item) => (isOfStrings ? PLAIN_STRING.exec(item)?.[2] : NUMBER.exec(item)?.[0]));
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

function lineBreaksIn(text: string): number {
  return text.split('\n').length - 1;
}
