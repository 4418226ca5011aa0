import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

/** Leaves in h the sum of 1000 for a prime, and the two counters. A padded loop is not recognised, so it is run. */
function primeTest(target, padding = []) {
  const loop = (counter, body) => {
    const turn = [...body, `sub ${counter} -1`, `set b ${counter}`, 'sub b g'];
    return [`set ${counter} 2`, ...turn, `jnz b ${-turn.length}`];
  };
  const search = loop('c', loop('f', [...padding, 'set b c', 'mul b f', 'sub b g', 'jnz b 2', 'set h 0']));
  return [`set g ${target}`, 'set h 1000', ...search, 'sub b c', 'sub b f', 'sub h b'].join('\n');
}

test.each([3, 4, 9, 13, 25])('the short cut for %i leaves what running the loops does', async (target) => {
  expect(await solve(Day, primeTest(target))).toEqual(await solve(Day, primeTest(target, ['set e e'])));
});

test('the loops are recognised with other registers, at another place', async () => {
  expect(await solve(Day, primeTest(1_000_003))).toEqual({ part1: '1000002000001', part2: '2001006' });
});

test('a long loop of another shape is refused', async () => {
  await expect(
    solve(Day, primeTest(1_000_003, ['set e e']), { part: 2, params: { mostSteps: 5000 } }),
  ).rejects.toThrow(/not recognised/);
});
