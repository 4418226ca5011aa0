import { hash } from 'node:crypto';
import { working } from '@adventkit/core';
import { groupBy, point } from '@adventkit/lib';
import Day from './index.js';
import { advance, isAtVault, type Walk } from './rooms.js';

const onwards = (walk: Walk): Walk[] => advance([walk], [hash('md5', walk.text)]);

/** Every path that reaches the vault, where it has to end, from the shortest. */
function pathsToVault(passcode: string): string[] {
  const walks: Walk[] = [{ text: passcode, x: 0, y: 0 }];
  for (const walk of walks) if (!isAtVault(walk)) walks.push(...onwards(walk));
  return walks.filter(isAtVault).map(({ text }) => text.slice(passcode.length));
}

export default working(Day, {
  parse: (input) => input.text.trim(),
  part1(passcode, show) {
    const path = pathsToVault(passcode)[0]!;
    show.note('The hash starts with the doors up, down, left and right, and b to f is open.');
    let walk: Walk = { text: passcode, x: 0, y: 0 };
    for (const goes of path) {
      const { text, x, y } = walk;
      const next = onwards(walk);
      show.row({
        room: point(x, y),
        hashed: text,
        hash: hash('md5', text).slice(0, 4),
        'can go': next.map((one) => one.text.at(-1)),
        goes,
      });
      walk = next.find((one) => one.text.endsWith(goes))!;
    }
    return path;
  },
  part2(passcode, show) {
    const paths = pathsToVault(passcode);
    for (const [steps, found] of groupBy(paths, ({ length }) => length))
      show.row({ steps, 'paths to the vault': found.length, 'one ends with': found[0]!.slice(-30) });
    return paths.at(-1)!.length;
  },
});
