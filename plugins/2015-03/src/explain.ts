import { working, type Show } from '@adventkit/core';
import { direction, move, point, PointSet, type Point } from '@adventkit/lib';
import Day from './index.js';

const START = point(0, 0);

/** Every house at which a present is left, and who leaves it, as the Santas take the moves in turn. */
export function deliveries(moves: string, santas: string[]): { by: string; house: Point }[] {
  const places = santas.map(() => START);
  const later = [...moves].map((arrow, index) => {
    const turn = index % santas.length;
    places[turn] = move(places[turn]!, direction(arrow));
    return { by: santas[turn]!, house: places[turn] };
  });
  return [{ by: santas.join(' and '), house: START }, ...later];
}

function countHouses(moves: string, show: Show, santas: string[]): number {
  const houses = new PointSet();
  deliveries(moves, santas).forEach(({ by, house }, index) => {
    const isNew = !houses.has(house);
    show.row({ move: index, arrow: moves[index - 1], by, house, new: isNew, houses: houses.add(house).size });
  });
  show.map('The houses, with the start at S. North is up, where y is less', houses, { S: [START] });
  return houses.size;
}

export default working(Day, {
  parse: (input) => input.text.replace(/\s/g, ''),
  part1: (moves, show) => countHouses(moves, show, ['Santa']),
  part2: (moves, show) => countHouses(moves, show, ['Santa', 'Robo-Santa']),
});
