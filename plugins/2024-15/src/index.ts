// Warehouse Woes: https://adventofcode.com/2024/day/15
// A move gathers all that it would push, nearest first, taking both halves of a wide box. If none of that meets a
// wall, it shifts the farthest first, so nothing is overwritten. One rule serves both warehouses.
import { inject, injectable, Screen, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { facings } from '@adventkit/lib/points';
import { Warehouse, widen } from './warehouse.js';

export { generate } from './generate.js';

interface Plan {
  readonly map: FlatGrid;
  readonly moves: Uint8Array;
}

@injectable()
export default class WarehouseWoes extends Solution<Plan> {
  static parseOnce = true;

  constructor(@inject(Screen) private readonly screen: Screen) {
    super();
  }

  parse(input: Input): Plan {
    const [drawing, moves] = input.halves('a blank line between the map and the moves');
    const map = FlatGrid.read(drawing, '#.O@', { border: '#' });
    // The wide map is not in the file, so a missing or second robot is reported here.
    map.find('@');
    return { map, moves: facings(moves) };
  }

  part1({ map, moves }: Plan): number {
    return this.coordinatesAfter(moves, map.copy());
  }

  part2({ map, moves }: Plan): number {
    return this.coordinatesAfter(moves, widen(map));
  }

  private coordinatesAfter(moves: Uint8Array, map: FlatGrid): number {
    const warehouse = new Warehouse(map);
    const frame = (): string => String(map);
    this.screen.show(frame);
    for (let i = 0; i < moves.length; i++) {
      warehouse.move(map.steps[moves[i]!]!);
      this.screen.show(frame);
    }
    return sum(map.findAll('O['), (box) => 100 * map.y(box) + map.x(box));
  }
}
