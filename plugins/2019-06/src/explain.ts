import { working } from '@adventkit/core';
import { sum, windows } from '@adventkit/lib';
import Day from './index.js';

/** All that a body orbits, from the nearest to COM. */
function chainOf(body: string, centres: Map<string, string>): string[] {
  const chain: string[] = [];
  for (let at = centres.get(body); at !== undefined; at = centres.get(at)) chain.push(at);
  return chain;
}

export default working(Day, {
  parse(_input, bodies) {
    const names = new Map([...bodies].map(([name, body]) => [body, name]));
    return new Map([...bodies].flatMap(([name, { centre }]) => (centre ? [[name, names.get(centre)!]] : [])));
  },
  part1: (centres, show) =>
    sum(centres.keys(), (body) => {
      const chain = chainOf(body, centres);
      show.row({ body, orbits: chain.length, around: chain });
      return chain.length;
    }),
  part2(centres, show) {
    const [yours, santas] = [chainOf('YOU', centres), chainOf('SAN', centres)];
    const shared = yours.find((body) => santas.includes(body))!;
    const way = [
      ...yours.slice(0, yours.indexOf(shared) + 1),
      ...santas.slice(0, santas.indexOf(shared)).reverse(),
    ];
    show.note(
      `YOU orbits ${yours[0]} and SAN orbits ${santas[0]}. The nearest body that both orbit is ${shared}.`,
    );
    show.table(windows(way, 2).map(([from, to], index) => ({ transfer: index + 1, from, to })));
    return way.length - 1;
  },
});
