// Internet Protocol Version 7: https://adventofcode.com/2016/day/7
// One pass over an address finds both kinds of pattern, and forgets the latest letters at each bracket. An ABA
// and its BAB are kept as the same number.
import { Solution, token, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';
import { code } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Support {
  readonly tls: boolean;
  readonly ssl: boolean;
}

const ADDRESS = token(/(?=[a-z[])[a-z]*(?:\[[a-z]*\][a-z]*)*/, 'an address');
const OPEN = code('[');
const CLOSE = code(']');

export default class InternetProtocolVersion7 extends Solution<Support[]> {
  static parseOnce = true;

  parse(input: Input): Support[] {
    return input.each`${ADDRESS}`.map(([address]) => supportOf(address));
  }

  part1(addresses: Support[]): number {
    return count(addresses, ({ tls }) => tls);
  }

  part2(addresses: Support[]): number {
    return count(addresses, ({ ssl }) => ssl);
  }
}

function supportOf(address: string): Support {
  const accessors: number[] = [];
  const blocks: number[] = [];
  let [isInside, hasAbbaInside, hasAbbaOutside] = [false, false, false];
  // The latest four characters are a, b, c and d. A bracket counts as 0.
  for (let at = 0, a = 0, b = 0, c = 0; at < address.length; at++) {
    let d = address.charCodeAt(at);
    if (d === OPEN || d === CLOSE) {
      isInside = d === OPEN;
      b = c = d = 0;
    } else if (d === b && d !== c) {
      if (isInside) blocks.push(128 * c + d);
      else accessors.push(128 * d + c);
    } else if (d === a && b === c && d !== c) {
      if (isInside) hasAbbaInside = true;
      else hasAbbaOutside = true;
    }
    a = b;
    b = c;
    c = d;
  }
  return { tls: hasAbbaOutside && !hasAbbaInside, ssl: accessors.some((pair) => blocks.includes(pair)) };
}
