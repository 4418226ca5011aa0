import type { Way } from './programs-file.js';

/** A source file in its repository. */
export interface Code {
  readonly root: string;
  readonly file: string;
  readonly text: string;
}

export interface Language {
  /** The first is the usual one. */
  readonly extensions: readonly string[];
  /** The other files that a build may read, by their extension or their whole name. */
  readonly buildFiles?: readonly string[];
  /** Whether a file can be a program by itself. By default any can. */
  isProgram?(code: Code): boolean;
  /** The usual commands, the likeliest first. They do not yet say how the input arrives. */
  commands(code: Code): Way[];
  /** A folder other than those above the file, in which its owner's editor starts it. It need not exist. */
  startFolder?(code: Code): string | undefined;
  /** `{project}` is the folder that the language's tools start from, and `{main}` is their name for the program. */
  project?(code: Code): { project: string; main: string } | undefined;
}
export function hasMain({ text }: Pick<Code, 'text'>): boolean {
  return /\bmain\s*\(/.test(text);
}
