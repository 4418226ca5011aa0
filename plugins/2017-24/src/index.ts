// Electromagnetic Moat: https://adventofcode.com/2017/day/24
// One search tries every bridge, and keeps the strongest of each length. A component with equal ports only ever helps,
// so all of those are taken the first time that their port is reached, which spares most of the search.
import { natural, Solution, type Input } from '@adventkit/core';
import { DefaultMap, exactSum, max } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Component {
  readonly strength: number;
  isUsed: boolean;
}

interface Port {
  readonly pins: number;
  doubles: number;
  readonly links: { component: Component; far: Port }[];
}

/** Real inputs need about a thousandth of this. */
const MOST_BRIDGES = 200_000_000;

export default class ElectromagneticMoat extends Solution<number[]> {
  static parseOnce = true;

  /** The greatest strength that was found for each length, up to the longest. */
  parse(input: Input): number[] {
    const components = readComponents(input);
    if (exactSum(components.flat()) > Number.MAX_SAFE_INTEGER)
      input.fail('the ports have too many pins to count');
    const ports = new DefaultMap<number, Port>((pins) => ({ pins, doubles: 0, links: [] }));
    for (const [a, b] of components) {
      const component = { strength: a + b, isUsed: false };
      if (a === b) ports.get(a).doubles++;
      else {
        ports.get(a).links.push({ component, far: ports.get(b) });
        ports.get(b).links.push({ component, far: ports.get(a) });
      }
    }
    if (!ports.has(0)) input.fail('no component has a port of 0, so no bridge can start');
    return strongestByLength(ports.get(0), input);
  }

  part1(strengths: number[]): number {
    return max(strengths);
  }

  part2(strengths: number[]): number {
    return strengths.at(-1)!;
  }
}

export function readComponents(input: Input): [pins: number, otherPins: number][] {
  return input.each`${natural}/${natural}`;
}

function strongestByLength(start: Port, input: Input): number[] {
  const strengths: number[] = [];
  let bridges = 0;
  const extend = (port: Port, length: number, strength: number): void => {
    if (++bridges > MOST_BRIDGES)
      input.fail(`these components make over ${MOST_BRIDGES} bridges, too many to try`);
    const { doubles, links } = port;
    length += doubles;
    strength += 2 * doubles * port.pins;
    while (strengths.length <= length) strengths.push(0);
    if (strength > strengths[length]!) strengths[length] = strength;
    port.doubles = 0;
    for (let i = 0; i < links.length; i++) {
      const { component, far } = links[i]!;
      if (component.isUsed) continue;
      component.isUsed = true;
      extend(far, length + 1, strength + component.strength);
      component.isUsed = false;
    }
    port.doubles = doubles;
  };
  extend(start, 0, 0);
  return strengths;
}
