import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { Input, int } from '@adventkit/core';
import { msOf, ratioOf, type Figure, type Settings } from './lab.js';

interface Readers {
  day: string;
  what: string;
  atMost: number;
  ours: (input: Input) => unknown;
  plain: (text: string) => unknown;
}

const ROBOT = /^p=(\d+),(\d+) v=(-?\d+),(-?\d+)$/;

const plainRobots = (text: string): number[][] =>
  text.split('\n').map((line) => {
    const found = ROBOT.exec(line)!;
    return [Number(found[1]), Number(found[2]), Number(found[3]), Number(found[4])];
  });

const READERS: Readers[] = [
  {
    day: '2024-01',
    what: 'ints()',
    atMost: 1,
    ours: (input) => input.ints(),
    plain: (text) => text.split(/\s+/).map(Number),
  },
  {
    day: '2024-14',
    what: 'numbers()',
    atMost: 1,
    ours: (input) => input.numbers(),
    plain: (text) => text.match(/-?\d+/g)!.map(Number),
  },
  {
    day: '2024-14',
    what: 'records(), match() and int()',
    atMost: 2,
    ours: (input) =>
      input.records().map((line) => {
        const groups = line.match(/p=(\d+),(\d+) v=(-?\d+),(-?\d+)/);
        return [groups[0].int(), groups[1].int(), groups[2].int(), groups[3].int()];
      }),
    plain: plainRobots,
  },
  {
    day: '2024-14',
    what: 'a typed pattern',
    atMost: 0.5,
    ours: (input) => input.each`p=${int},${int} v=${int},${int}`,
    plain: plainRobots,
  },
];

/** `Input`'s readers against plain JavaScript that checks nothing. Both start from text in memory. */
export async function* reading({ inputOf }: Settings): AsyncGenerator<Figure> {
  for (const { day, what, atMost, ours, plain } of READERS) {
    const { path, kind } = inputOf(day);
    const input = Input.from(readFileSync(path));
    const { text } = input;
    deepStrictEqual(ours(input), plain(text));
    const timed = (read: () => unknown) => (): number =>
      msOf(() => Array.from({ length: 100 }, () => void read())) / 100;
    yield {
      what: `${what} on ${day}, ${kind} input, over split, RegExp and Number`,
      atMost,
      ...(await ratioOf(
        101,
        timed(() => ours(input)),
        timed(() => plain(text)),
      )),
    };
  }
}
