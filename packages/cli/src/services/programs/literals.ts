// Some people paste their input into the source, as a string, a list or a number. Such a value is called a literal.
import { groupBy } from '../../base/group-by.js';
import type { Code } from './languages.js';
import { spansIn, type Span } from './spans.js';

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

/** What lies between two values that are assigned one after the other. */
const UP_TO_NEXT_VALUE = /^.{0,40}\n\s{0,40}[^\n=]{1,40}= ?r?["'`[{\\\n]{0,5}$/;
const MOST_PAIRED = 4;

/**
 * The values of a source that may be an input, the longest first. The source is not parsed, so some of them are only the
 * code between two strings. A list comes once for each way in which an input may part its items.
 */
export function literalsIn({ file, text }: Code): Literal[] {
  const source = text.replaceAll('\r\n', '\n');
  // An input may be pasted once for each part. Two kinds of quotes may also lead to one and the same stretch.
  return groupBy(spansIn(source, file), (span) => span.text).map((alike) => {
    const places = groupBy(alike, ({ start }) => String(start)).map(([first]) => first!);
    return literalAt(file, source, places);
  });
}

/** The inputs that two values make, which are assigned one after the other. The input's first line or section is one of them. */
export function pairsIn({ file, text }: Code): Literal[] {
  const source = text.replaceAll('\r\n', '\n');
  const spans = spansIn(source, file);
  const isNext = (first: Span, second: Span): boolean =>
    second.start > first.end && UP_TO_NEXT_VALUE.test(source.slice(first.end, second.start));
  const pairs = spans.slice(0, MOST_PAIRED).flatMap((long) =>
    spans.flatMap((other) =>
      isNext(long, other) || isNext(other, long)
        ? ([
            [long, other],
            [other, long],
          ] as const)
        : [],
    ),
  );
  return pairs.flatMap(([head, tail]) =>
    ['\n\n', '\n'].map((separator) => {
      const places = [head, tail].map((span, nth) => ({
        ...span,
        text: head.text + separator + tail.text,
        written: (input: string) => span.written(halvesOf(input)[nth]!),
      }));
      return literalAt(
        file,
        source,
        places.sort((a, b) => a.start - b.start),
      );
    }),
  );
}

function halvesOf(input: string): [string, string] {
  const separator = input.includes('\n\n') ? '\n\n' : '\n';
  const [head = '', ...rest] = input.split(separator);
  return [head, rest.join(separator)];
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

function lineBreaksIn(text: string): number {
  return text.split('\n').length - 1;
}
