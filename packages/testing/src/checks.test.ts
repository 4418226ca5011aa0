import { Solution, todo, type Input, type SolutionClass } from '@adventkit/core';
import { sourceOf, type Example, type Part } from '@adventkit/core/host';
import { checksOf } from './checks.js';

function example(text: string, ...expected: [Part, string][]): Example {
  return { number: 1, params: {}, expected: new Map(expected), load: () => sourceOf(text) };
}

async function failures(Day: SolutionClass, ...examples: Example[]) {
  const messages: string[] = [];
  for (const { run } of checksOf(Day, examples)) await run().catch((error) => messages.push(error.message));
  return messages;
}

class Count extends Solution<number[]> {
  parse(input: Input) {
    return input.ints();
  }
  part1(numbers: number[]) {
    return numbers.splice(0).length;
  }
  part2(numbers: number[]) {
    return numbers.length;
  }
}

test('a right day passes, and a day with no answer has no check', async () => {
  expect(await failures(Count, example('1 2', [1, '2'], [2, '2']))).toEqual([]);
  expect(checksOf(Count, [example('1')])).toEqual([]);
});

test('a wrong answer, bad input and an unwritten part each fail', async () => {
  class Unwritten extends Count {
    part1 = todo;
  }
  expect((await failures(Count, example('1', [1, '2'])))[0]).toMatch(/Expected: "2"\nReceived: "1"/);
  expect((await failures(Count, example('1 x', [1, '2'])))[0]).toMatch(/line 1, column 3/);
  expect((await failures(Unwritten, example('1', [1, '1'])))[0]).toMatch(/not written/);
});

test('state at module level fails in the reverse order', async () => {
  const seen = new Set<number>();
  class Leaky extends Count {
    part1(numbers: number[]) {
      for (const number of numbers) seen.add(number);
      return seen.size;
    }
  }
  expect(await failures(Leaky, example('1', [1, '1']), example('1 2', [1, '2']))).toEqual([
    expect.stringContaining('module level'),
  ]);
});

test('parseOnce fails if a part changes its data', async () => {
  class Once extends Count {
    static parseOnce = true;
  }
  expect(await failures(Once, example('1 2', [2, '2']))).toEqual([expect.stringContaining('parseOnce')]);
});
