// No Space Left On Device: https://adventofcode.com/2022/day/7
// The session is replayed on a tree, so one name may stand in two places, and a second listing adds nothing.
// A directory is made after its parent, so one pass from the last to the first adds up the sizes.
import { either, natural, oneOf, pattern, refuse, Solution, token, type Input } from '@adventkit/core';
import { min, sum } from '@adventkit/lib/collections';

export { allowsCut, generate } from './generate.js';

interface Directory {
  readonly parent?: Directory;
  readonly children: Map<string, Directory>;
  readonly files: Set<string>;
  /** The line that first names it. */
  readonly line: number;
  listings: number;
  size: number;
}

/** The root's size comes first. */
type Disk = number[];

const SMALL = 100_000;
const CAPACITY = 70_000_000;
const UPDATE = 30_000_000;

export default class NoSpaceLeftOnDevice extends Solution<Disk> {
  static parseOnce = true;

  parse(input: Input): Disk {
    const name = token(/\S+/, 'a name');
    const entry = either(
      pattern`${either(natural, oneOf('dir', '$ cd'))} ${name}`,
      pattern`${oneOf('$ ls')}`,
    );
    const root: Directory = { children: new Map(), files: new Set(), size: 0, line: 0, listings: 0 };
    const directories = [root];
    const childOf = (parent: Directory, name: string, line: number): Directory => {
      let child = parent.children.get(name);
      if (!child) {
        directories.push(
          (child = { parent, children: new Map(), files: new Set(), size: 0, line, listings: 0 }),
        );
        parent.children.set(name, child);
      }
      return child;
    };

    let current = root;
    let oddity: [line: number, text: string] | undefined;
    input.each`${entry}`.forEach(([[kind, name = '']], line) => {
      if (kind === '$ cd') {
        if (name === '..')
          current =
            current.parent ?? input.record(line).fail('there is nothing above "/". Is a line missing?');
        else if (name === '/') current = root;
        else {
          if (!current.children.has(name))
            oddity ??= [line, 'no listing has this directory. Is a line missing?'];
          current = childOf(current, name, line);
        }
      } else if (kind === 'dir') childOf(current, name, line);
      else if (kind === '$ ls') {
        if (++current.listings > 1) oddity ??= [line, 'this directory is listed again, and counts once'];
      } else if (!current.files.has(name)) {
        current.files.add(name);
        current.size += kind;
      }
    });
    const unlisted = directories.find(({ listings }) => listings === 0);
    if (unlisted) oddity ??= [unlisted.line, 'this directory is never listed. Was the input cut short?'];
    if (oddity) input.record(oddity[0]).warn(oddity[1]);

    for (const { parent, size } of directories.toReversed()) if (parent) parent.size += size;
    return directories.map(({ size }) => size);
  }

  part1(sizes: Disk): number {
    return sum(sizes, (size) => (size <= SMALL ? size : 0));
  }

  part2(sizes: Disk): number {
    const free = CAPACITY - sizes[0]!;
    if (free < 0) refuse(`these files do not fit on a disk of ${CAPACITY}`);
    if (free >= UPDATE) refuse('there is room for the update already. Was the input cut short?');
    return min(sizes.filter((size) => free + size >= UPDATE));
  }
}
