import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

type Span = [least: number, most: number];

/** Every field allows one range from `start` to an edge of its own, and another from `restart` to `end`. */
interface Layout {
  readonly fields: string[];
  readonly start: Span;
  /** The highest edge, and how far apart the edges are. */
  readonly edge: [highest: number, step: number];
  readonly restart: Span;
  readonly end: Span;
  /** Where the primes on your ticket lie. */
  readonly mine: Span;
  readonly largest: number;
}

const DEPARTURES = ['location', 'station', 'platform', 'track', 'date', 'time'].map(
  (name) => `departure ${name}`,
);

const REAL: Layout = {
  fields: [
    ...DEPARTURES,
    ...['location', 'station', 'platform', 'track'].map((name) => `arrival ${name}`),
    ...['class', 'duration', 'price', 'route', 'row', 'seat', 'train', 'type', 'wagon', 'zone'],
  ],
  start: [25, 50],
  edge: [500, 10],
  restart: [510, 540],
  end: [949, 974],
  mine: [53, 199],
  largest: 999,
};

const SMALL: Layout = {
  fields: [...DEPARTURES, 'row'],
  start: [3, 9],
  edge: [40, 2],
  restart: [43, 50],
  end: [90, 97],
  mine: [53, 89],
  largest: 99,
};

/**
 * The usual twenty fields, or seven at the smallest scales, which can be settled by crossing out one at a time. Some
 * values lie on the end of a range. An invalid ticket has one invalid value, and on one of them that is 0, which adds
 * nothing to the error rate. The answer to part 2 passes 32 bits.
 */
export function generate(random: Random, scale: number): string {
  const { fields, start, edge, restart, end, mine, largest } = scale <= 0.01 ? SMALL : REAL;
  // The gaps are nested, so a value at the edge of one is refused by just the fields of higher rank.
  const [highest, step] = edge;
  const edges = times(fields.length, (rank) => highest - step * rank - random.int(0, step - 1));
  const ranks = random.shuffle(range(fields.length));
  const rules = fields.map((name, field) => {
    const rank = ranks[field]!;
    return `${name}: ${random.int(...start)}-${edges[rank]} or ${random.int(...restart)}-${random.int(...end)}`;
  });

  const columns = random.shuffle(range(fields.length));
  const [low, high]: [Span, Span] = [
    [start[1], highest - step * fields.length],
    [restart[1], end[0]],
  ];
  const plain = (): number[] => columns.map(() => random.int(...(random.chance(0.4) ? low : high)));
  const valid = times(scaled(190, scale, 2), plain);
  columns.forEach((rank, column) => (random.pick(valid)[column] = edges[rank]!));
  const invalid = times(scaled(50, scale, 3), (index) => {
    const value =
      index === 0 ? 0 : random.pick([random.int(1, start[0] - 1), random.int(end[1] + 1, largest)]);
    return plain().with(random.int(0, fields.length - 1), value);
  });
  return [
    ...rules,
    '',
    'your ticket:',
    random.sample(range(mine[0], mine[1] + 1).filter(isPrime), fields.length),
    '',
    'nearby tickets:',
    ...random.shuffle([...valid, ...invalid]),
  ].join('\n');
}
