import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

const FIELDS = [
  ...['location', 'station', 'platform', 'track', 'date', 'time'].map((name) => `departure ${name}`),
  ...['location', 'station', 'platform', 'track'].map((name) => `arrival ${name}`),
  ...['class', 'duration', 'price', 'route', 'row', 'seat', 'train', 'type', 'wagon', 'zone'],
];

/**
 * The usual twenty fields, which can be settled by crossing out one at a time. Some values lie on the end of a range.
 * An invalid ticket has one invalid value, and on one of them that is 0, which adds nothing to the error rate.
 */
export function generate(random: Random, scale: number): string {
  // The gaps are nested, so a value at the edge of one is refused by just the fields of higher rank.
  const edges = times(FIELDS.length, (rank) => 500 - 10 * rank - random.int(0, 9));
  const ranks = random.shuffle(range(FIELDS.length));
  const rules = FIELDS.map((name, field) => {
    const rank = ranks[field]!;
    return `${name}: ${random.int(25, 50)}-${edges[rank]} or ${random.int(510, 540)}-${random.int(949, 974)}`;
  });

  const columns = random.shuffle(range(FIELDS.length));
  const plain = (): number[] =>
    columns.map(() => (random.chance(0.4) ? random.int(50, 300) : random.int(540, 949)));
  const valid = times(scaled(190, scale, 2), plain);
  columns.forEach((rank, column) => (random.pick(valid)[column] = edges[rank]!));
  const invalid = times(scaled(50, scale, 2), (index) => {
    const value = index === 0 ? 0 : random.pick([random.int(1, 24), random.int(975, 999)]);
    return plain().with(random.int(0, FIELDS.length - 1), value);
  });
  const mine = random.sample(range(53, 200).filter(isPrime), FIELDS.length);
  return [
    ...rules,
    '',
    'your ticket:',
    mine,
    '',
    'nearby tickets:',
    ...random.shuffle([...valid, ...invalid]),
  ].join('\n');
}
