import { scaled, type Random } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';

interface Directory {
  readonly children: Directory[];
  weights: number[];
}

/**
 * One walk, depth first, that lists each directory once and does not climb back at the end. Names come again in other
 * places, some directories are small, and the disk is too full for the update.
 */
export function generate(random: Random, scale: number): string {
  const directories: Directory[] = [{ children: [], weights: [1] }];
  for (let left = scaled(180, scale, 4); left > 0; left--) {
    const weights = times(random.int(0, 3), () => random.int(1, 100));
    const child = { children: [], weights };
    random.pick(directories).children.push(child);
    directories.push(child);
  }
  const isLeaf = ({ children }: Directory): boolean => children.length === 0;
  // A weight of 0 stands for a small file.
  directories.filter(isLeaf).forEach((leaf, i) => {
    if (i % 4 === 0 || leaf.weights.length === 0) leaf.weights = [0];
  });
  const smallest = Math.floor(90_000 / Math.max(scale, 1));
  const unit = random.int(41_000_000, 46_000_000) / sum(directories, ({ weights }) => sum(weights));

  const widest = Math.max(...directories.map(({ children, weights }) => children.length + weights.length));
  const pool = random.names(widest + scaled(20, scale, 0), scale < 0.1 ? 3 : 6, 'bcfghjlmnpqstvwz');
  const lines = ['$ cd /'];
  const visit = ({ children, weights }: Directory): void => {
    const names = random.sample(pool, children.length + weights.length);
    const files = weights.map((weight) => {
      const size = weight === 0 ? random.int(1, smallest) : Math.ceil(weight * unit);
      return `${size} ${names.pop()!}${random.chance(0.5) ? `.${random.text(3)}` : ''}`;
    });
    lines.push('$ ls', ...random.shuffle([...files, ...names.map((name) => `dir ${name}`)]));
    children.forEach((child, i) => {
      lines.push(`$ cd ${names[i]!}`);
      visit(child);
      lines.push('$ cd ..');
    });
  };
  visit(directories[0]!);
  while (lines.at(-1) === '$ cd ..') lines.pop();
  return lines.join('\n');
}

/** Each directory is still listed as soon as it is entered, is not empty, and has no entry twice. */
export function allowsCut(text: string): boolean {
  const [, ...visits] = text.split(/^\$ cd /m).map((visit) => visit.trim().split('\n'));
  return visits.every(([name, command, ...entries]) =>
    name === '..'
      ? command === undefined
      : command === '$ ls' && entries.length > 0 && new Set(entries).size === entries.length,
  );
}
