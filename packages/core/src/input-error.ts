import { Fault } from './fault.js';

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
  return text === '' ? 'nothing' : JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
