import { working, type Show } from '@adventkit/core';
import { DefaultMap, sortBy } from '@adventkit/lib';
import Day, { readProgram, TESTS } from './index.js';

function run(program: ReturnType<typeof readProgram>, show: Show): { largest: number; highest: number } {
  const registers = new DefaultMap<string, number>(() => 0);
  let highest = 0;
  for (const [name, operation, amount, tested, test, bound] of program) {
    const [before, value] = [registers.get(name), registers.get(tested)];
    const holds = TESTS[test](value, bound);
    if (holds) registers.set(name, operation === 'inc' ? before + amount : before - amount);
    highest = Math.max(highest, registers.get(name));
    show.row({
      instruction: `${name} ${operation} ${amount} if ${tested} ${test} ${bound}`,
      tests: `${value} ${test} ${bound}`,
      holds,
      leaves: `${name} = ${registers.get(name)}`,
      'highest yet': highest,
    });
  }
  const ranked = sortBy(registers, ([, value]) => -value);
  show.row({ 'at the end, from the largest': ranked.map((pair) => pair.join(' = ')) });
  return { largest: ranked[0]![1], highest };
}

export default working(Day, {
  parse: (input) => readProgram(input),
  part1: (program, show) => run(program, show).largest,
  part2: (program, show) => run(program, show).highest,
});
