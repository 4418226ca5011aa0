import type { SourceMap, SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';

export interface Place {
  readonly file: string;
  /** From 1, as is the column. */
  readonly line: number;
  readonly column: number;
}

/** Finds the source of a place in a bundle. The map is parsed on first use, since most runs need none. */
export function sourceLocator(bundle: string, readMap: () => string): (place: Place) => Place {
  let map: SourceMap | undefined;
  return (place) => {
    if (place.file !== bundle) return place;
    try {
      map ??= new (process.getBuiltinModule('node:module').SourceMap)(
        JSON.parse(readMap()) as SourceMapPayload,
      );
    } catch {
      // With its map gone, a place in the bundle is better than another error.
      return place;
    }
    const entry = map.findEntry(place.line - 1, place.column - 1);
    if (!('originalSource' in entry) || !entry.originalSource) return place;
    const file = resolve(dirname(bundle), decodeURIComponent(entry.originalSource));
    return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  };
}

/** Rewrites the frames of a stack trace to their `.ts` lines. */
export function mapStack(stack: string, locate: (place: Place) => Place): string {
  return stack.replace(/^ +at .*$/gm, (frame) => {
    const [, lead, file, line, column, end] =
      /^( +at (?:async )?(?:[^(]* \()?)(.+):(\d+):(\d+)(\)?)$/.exec(frame) ?? [];
    if (!file) return frame;
    const place = locate({ file, line: Number(line), column: Number(column) });
    return `${lead}${place.file}:${place.line}:${place.column}${end}`;
  });
}
