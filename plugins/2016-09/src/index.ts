// Explosives in Cyberspace: https://adventofcode.com/2016/day/9
// Nothing is decompressed: a character counts as many times as the product of the markers that cover it. Part 2
// needs each marker's data to lie within that of the markers round it, as it does in real inputs.
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';

export { generate } from './generate.js';

interface Compressed {
  readonly input: Input;
  /** Without white space. */
  readonly text: string;
}

const ZERO = '0'.charCodeAt(0);

export default class ExplosivesInCyberspace extends Solution<Compressed> {
  static parseOnce = true;

  parse(input: Input): Compressed {
    const stray = input.text.search(/[^A-Za-z\d()\s]/);
    if (stray >= 0) input.slice(stray).fail('expected a letter or a marker such as (3x2)');
    return { input, text: input.words().join('') };
  }

  part1(file: Compressed): Integer {
    return decompressedLength(file, false);
  }

  part2(file: Compressed): Integer {
    return decompressedLength(file, true);
  }
}

function decompressedLength({ input, text }: Compressed, isNested: boolean): Integer {
  const fail = (at: number, message: string): never => input.matchAll(/\S/)[at]![0].fail(message);
  const marker = /\(\d+x\d{1,15}\)/y;
  const sections: { end: number; copies: Integer }[] = [{ end: text.length, copies: 1 }];
  let length: Integer = 0;
  for (let at = 0; sections.length > 0;) {
    const { end, copies } = sections.at(-1)!;
    const start = at;
    if (!isNested && sections.length > 1) at = end;
    while (at < end && text[at] !== '(') at++;
    length = add(length, multiply(copies, at - start));
    if (at === end) {
      sections.pop();
      continue;
    }
    marker.lastIndex = at;
    if (!marker.test(text)) fail(at, 'expected a marker such as (3x2)');
    const cross = text.indexOf('x', at);
    const section = {
      end: marker.lastIndex + numberIn(text, at + 1, cross),
      copies: multiply(copies, numberIn(text, cross + 1, marker.lastIndex - 1)),
    };
    if (section.end > text.length) fail(at, 'this marker reaches past the end. Was the input cut short?');
    if (section.end > end) fail(at, 'this marker reaches past the data of the marker round it');
    sections.push(section);
    at = marker.lastIndex;
  }
  return length;
}

function numberIn(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = 10 * value + (text.charCodeAt(at) - ZERO);
  return value;
}
