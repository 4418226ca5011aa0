// Rain Risk: https://adventofcode.com/2020/day/12
// A heading is a waypoint one step away, so the parts differ only in what the compass moves: the ship or the waypoint.
import { add, multiply, natural, oneOf, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { direction } from '@adventkit/lib/points';

export { generate } from './generate.js';

type Instruction = [action: string, value: number];

/** `y` grows to the south. */
interface Place {
  x: Integer;
  y: Integer;
}

export default class RainRisk extends Solution<Instruction[]> {
  static parseOnce = true;

  parse(input: Input): Instruction[] {
    const route = input.each`${oneOf(...'NESWLRF')}${natural}`;
    const odd = route.findIndex(([action, value]) => (action === 'L' || action === 'R') && value % 90 !== 0);
    if (odd >= 0) input.record(odd).fail('expected a turn by a multiple of 90 degrees');
    return route;
  }

  part1(route: Instruction[]): Integer {
    return sail(route, { x: 1, y: 0 }, 'ship');
  }

  part2(route: Instruction[]): Integer {
    return sail(route, { x: 10, y: -1 }, 'waypoint');
  }
}

function sail(route: Instruction[], waypoint: Place, moved: 'ship' | 'waypoint'): Integer {
  const ship: Place = { x: 0, y: 0 };
  for (const [action, value] of route) {
    if (action === 'F') advance(ship, waypoint, value);
    else if (action === 'R') turnRight(waypoint, value % 360);
    else if (action === 'L') turnRight(waypoint, 360 - (value % 360));
    else advance(moved === 'ship' ? ship : waypoint, direction(action), value);
  }
  return exactSum([ship.x, ship.y], (offset) => (offset < 0 ? -offset : offset));
}

function advance(place: Place, step: Readonly<Place>, times: number): void {
  place.x = add(place.x, multiply(step.x, times));
  place.y = add(place.y, multiply(step.y, times));
}

function turnRight(place: Place, degrees: number): void {
  for (let left = degrees; left > 0; left -= 90) [place.x, place.y] = [-place.y, place.x];
}
