import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, parse } from 'node:path';
import type { Part, Puzzle } from '@adventkit/core/host';
import { partSpelt } from './part-names.js';

export interface Found {
  readonly path: string;
  readonly year?: number;
  readonly day: number;
  readonly part?: Part;
}

const SHAPES: Record<string, string> = {
  '{year}': '(\\d{4})',
  '{day}': '(\\d{1,2})',
  '{dd}': '(\\d\\d)',
  '{part}': '([12abAB]|[Oo]ne|[Tt]wo|[Ff]irst|[Ss]econd)',
};
const HOLE = /\{(?:year|day|dd|part)\}/g;

/**
 * The files that a pattern such as `src/{year}/day{day}.ts` names. `{day}` may be padded or not, and `*` is any part
 * of one name.
 *
 * @param only Leaves out the files that are known to be of another year or day.
 */
export function findFiles(pattern: string, from: string, only: Partial<Puzzle> = {}): Found[] {
  const start = isAbsolute(pattern) ? parse(pattern).root : '';
  let found: (Partial<Found> & { path: string })[] = [{ path: start || from }];
  for (const segment of pattern.slice(start.length).split(process.platform === 'win32' ? /[\\/]/ : '/')) {
    const holes = segment.match(HOLE) ?? [];
    const shape = shapeOf(segment);
    found = found.flatMap((parent) => {
      if (holes.length === 0 && !segment.includes('*'))
        return { ...parent, path: join(parent.path, segment) };
      return namesIn(parent.path).flatMap((name) => {
        const texts = shape.exec(name)?.slice(1);
        const child = { ...parent, path: join(parent.path, name) };
        const fits = (hole: string, index: number): boolean => {
          const key = hole === '{year}' ? 'year' : hole === '{part}' ? 'part' : 'day';
          const value = key === 'part' ? partSpelt(texts![index]!) : Number(texts![index]);
          const wanted = child[key] ?? (key === 'part' ? undefined : only[key]) ?? value;
          Object.assign(child, { [key]: value });
          return value === wanted;
        };
        return texts && holes.every(fits) ? child : [];
      });
    });
  }
  return found.filter((file): file is Found => file.day !== undefined && isFile(file.path));
}

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** A `*` after a day takes no digit first, so `day{day}*` does not read `day12` as day 1. */
function shapeOf(segment: string): RegExp {
  const source = segment
    .replace(/[.+?^$()|[\]\\]/g, '\\$&')
    .replace(/(?<=\})\*/g, '(?!\\d)*')
    .replace(/\*(?=\{)/g, '*(?<!\\d)')
    .replaceAll('*', '.*')
    .replace(/\{\w*\}|[{}]/g, (hole) => SHAPES[hole] ?? hole.replace(/[{}]/g, '\\$&'));
  return new RegExp(`^(?!\\.)${source}$`);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
