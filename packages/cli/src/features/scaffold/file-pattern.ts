import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';

export interface Found {
  readonly path: string;
  readonly year?: number;
  readonly day: number;
}

/** The files that a pattern such as `src/{year}/day{day}.ts` names. A day may be padded or not. */
export function findFiles(pattern: string): Found[] {
  const shapeOf = (text: string): RegExp =>
    new RegExp(
      `^${text
        .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
        .replaceAll('{year}', '(\\d{4})')
        .replaceAll('{day}', '(\\d{1,2})')}$`,
    );
  const [root = '', ...segments] = resolve(pattern).split(sep);
  let found: { path: string; year?: number; day?: number }[] = [{ path: root + sep }];
  for (const segment of segments) {
    const holes = segment.match(/(?<=\{)(year|day)(?=\})/g) as ('year' | 'day')[] | null;
    found = found.flatMap((parent) => {
      if (!holes) return { ...parent, path: join(parent.path, segment) };
      const names = statSync(parent.path, { throwIfNoEntry: false })?.isDirectory()
        ? readdirSync(parent.path).sort()
        : [];
      return names.flatMap((name) => {
        const values = shapeOf(segment).exec(name)?.slice(1).map(Number);
        const child = { ...parent, path: join(parent.path, name) };
        return values && holes.every((hole, index) => (child[hole] ??= values[index]) === values[index])
          ? child
          : [];
      });
    });
  }
  return found.filter(
    (file): file is Found => file.day !== undefined && existsSync(file.path) && statSync(file.path).isFile(),
  );
}
