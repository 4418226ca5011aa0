import type { InputFile, Origin } from './origin.js';

/** A regex literal is a new object each time, so these go by source. A day may build any number of patterns. */
const anchored = new Map<string, { flags: string; whole: RegExp }>();
const MOST_CACHED = 256;

/** The groups of a pattern that must match the whole text. */
export function matchWhole(pattern: RegExp, text: string): RegExpExecArray | null {
  const { source, flags } = pattern;
  let entry = anchored.get(source);
  if (entry?.flags !== flags) {
    if (anchored.size >= MOST_CACHED) anchored.clear();
    anchored.set(source, (entry = { flags, whole: anchor(pattern, '') }));
  }
  entry.whole.lastIndex = 0;
  return entry.whole.exec(text);
}

/** The origin of a match's groups. Finding their places is slow, so it matches again when one is needed. */
export class GroupPlaces implements Origin {
  constructor(
    readonly file: InputFile,
    private readonly pattern: RegExp,
    private readonly text: string,
    private readonly textStart: () => number,
  ) {}

  start(group: number): number {
    return this.textStart() + (anchor(this.pattern, 'd').exec(this.text)?.indices?.[group]?.[0] ?? 0);
  }
}

function anchor({ source, flags }: RegExp, extra: string): RegExp {
  return new RegExp(`(?:${source})(?![^])`, `${flags.replace(/[dgy]/g, '')}y${extra}`);
}
