import { Random, solve } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a medicine that cannot be made is refused', async () => {
  await expect(solve(Day, 'e => HF\nH => HF\n\nFHF')).rejects.toThrow(/cannot make/);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'agrees with a breadth-first search, on rules of no set form (seed %i)',
  async (seed) => {
    const random = new Random(seed);
    const rules = [...'eeAABBCC'].map((from) => [from, random.text(random.int(1, 3), 'ABC')] as const);
    const steps = new Map([['e', 0]]);
    for (const [molecule, count] of steps) {
      for (let at = 0; at < molecule.length; at++) {
        for (const [from, to] of rules) {
          const next = molecule.slice(0, at) + to + molecule.slice(at + 1);
          if (molecule[at] === from && next.length <= 6 && !steps.has(next)) steps.set(next, count + 1);
        }
      }
    }
    for (const [molecule, count] of [...steps].slice(-8)) {
      const text = `${rules.map((rule) => rule.join(' => ')).join('\n')}\n\n${molecule}`;
      expect(await solve(Day, text, { part: 2 })).toEqual({ part2: String(count) });
    }
  },
);

test('part 1 agrees with writing out every molecule, even where one is shorter or unchanged', async () => {
  const random = new Random(1);
  const elements = (most: number) => times(random.int(1, most), () => random.pick(['C', 'Ca', 'Caa', 'H']));
  for (let round = 0; round < 100; round++) {
    const rules = times(6, () => [elements(1).join(''), elements(3).join('')]);
    const medicine = elements(8);
    const molecules = medicine.flatMap((element, at) =>
      rules.filter(([from]) => from === element).map(([, to]) => medicine.with(at, to).join('')),
    );
    const text = `${rules.map((rule) => rule.join(' => ')).join('\n')}\n\n${medicine.join('')}`;
    expect(await solve(Day, text, { part: 1 })).toEqual({ part1: String(new Set(molecules).size) });
  }
});

test('a medicine is still made where undoing from the right gets stuck', async () => {
  expect(await solve(Day, 'e => DC\nD => AB\nF => BC\n\nABC', { part: 2 })).toEqual({ part2: '2' });
});
