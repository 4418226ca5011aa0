import type { Way } from './programs-file.js';

/** A source file in its repository. */
export interface Code {
  readonly root: string;
  readonly file: string;
  readonly text: string;
}

/** What a language's tools make of a source file. */
export interface Project {
  /** The folder or the file that they start from, which is `{project}` in a command. */
  readonly project: string;
  /** Their name for the program, which is `{main}`. */
  readonly main: string;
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
  /** All the other sources that a file may use, in a language in which it names none of their paths. */
  helpers?(code: Code): string[];
  /** How long its tool may take, on a busy machine, to compile a script before each run. */
  readonly startSeconds?: number;
  /** People run it in many ways, so a `#!` line goes before the usual commands. */
  readonly prefersOwnInterpreter?: boolean;
  /** A script that cannot open a file may go on with no error, as if the file were empty. */
  readonly ignoresMissingFiles?: boolean;
  /** A folder other than those above the file, in which its owner's editor starts it. It need not exist. */
  startFolder?(code: Code): string | undefined;
  project?(code: Code): Project | undefined;
}

export function hasMain({ text }: Pick<Code, 'text'>): boolean {
  return /\bmain\s*\(/.test(text);
}
