import { working, type DataOf, type Show } from '@adventkit/core';
import Day from './index.js';

function rearrange({ stacks, moves }: DataOf<typeof Day>, show: Show, isOneByOne: boolean): string {
  const picture = (): string[] => stacks.map((stack) => stack.join('') || '-');
  show.note('Each stack is written from its bottom to its top.');
  show.row({ move: 'at the start', stacks: picture() });
  for (const [crates, from, to] of moves) {
    const source = stacks[from - 1]!;
    const lifted = source.splice(Math.max(source.length - crates, 0));
    // Crates that go one by one onto their own stack stay as they were.
    stacks[to - 1]!.push(...(isOneByOne && from !== to ? lifted.reverse() : lifted));
    show.row({ move: `${crates} from ${from} to ${to}`, stacks: picture() });
  }
  return stacks.map((stack) => stack.at(-1) ?? '').join('');
}

export default working(Day, {
  part1: (yard, show) => rearrange(yard, show, true),
  part2: (yard, show) => rearrange(yard, show, false),
});
