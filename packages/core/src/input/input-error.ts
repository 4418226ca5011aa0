import { Fault } from '../fault.js';

/** The input is not what the day expects. `input.fail()` and the strict readers throw it, with the place. */
export class InputError extends Fault {
  override readonly name: string = 'InputError';
  /** The line in the file, from 1. It is absent when the file as a whole is at fault. */
  readonly line?: number;
  /** The character in that line, from 1. */
  readonly column?: number;

  constructor(message: string, place?: { line: number; column: number }) {
    super(message);
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** Names a piece of input in a message. @internal */
export function quote(text: string): string {
  if (text === '') return 'nothing';
  // A pasted no-break space looks like any other, so such characters are spelled out.
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(
    /[\xa0\xad\u2000-\u200f\u202f\u3000\ufeff]/g,
    (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Whoever reads this may not have written the day, so it gives the cause and no order. @internal */
export function pastSafe(digits: string): string {
  return `${quote(digits)} is past 2^53, and so too large for a day that does not read it as a bigint`;
}
