// Stream Processing: https://adventofcode.com/2017/day/9
// A group's score is its depth, so one pass with a counter answers both parts, with no need for a tree.
import { Solution, type Input } from '@adventkit/core';
import { code } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Stream {
  readonly score: number;
  readonly garbage: number;
}

const OPEN = code('{');
const CLOSE = code('}');
const COMMA = code(',');
const GARBAGE = code('<');
const END = code('>');
const CANCEL = code('!');

export default class StreamProcessing extends Solution<Stream> {
  static parseOnce = true;

  parse(input: Input): Stream {
    const stream = input.trim();
    const { text } = stream;
    let [score, garbage, depth] = [0, 0, 0];
    for (let at = 0; at < text.length; at++) {
      const mark = text.charCodeAt(at);
      if (at > 0 && depth === 0) stream.slice(at).fail('expected the stream to end with its outermost group');
      if (mark === OPEN) score += ++depth;
      else if (mark === CLOSE && depth > 0) depth--;
      else if (mark === GARBAGE) {
        const start = at;
        for (at++; at < text.length && text.charCodeAt(at) !== END; at++) {
          if (text.charCodeAt(at) === CANCEL) at++;
          else garbage++;
        }
        if (at >= text.length) stream.slice(start).fail('this garbage never ends. Was the input cut short?');
      } else if (mark !== COMMA || depth === 0) stream.slice(at).fail('expected a group or garbage');
    }
    if (depth > 0) stream.slice(text.length).fail('a group is still open. Was the input cut short?');
    return { score, garbage };
  }

  part1({ score }: Stream): number {
    return score;
  }

  part2({ garbage }: Stream): number {
    return garbage;
  }
}
