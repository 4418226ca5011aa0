import { Fault } from '../fault.js';
import { trimLineBreaks } from '../input/loader.js';
import { readLetters } from './letters.js';

/** A whole number or a text. Text of several lines is a picture, whose block letters are read for you. */
export type Answer = number | bigint | string;

/** An answer as it is shown and compared. @internal */
export interface Reading {
  readonly answer: string;
  /** The picture that the day drew. If it is not letters, it is the answer too. */
  readonly picture?: string;
}

/** @internal */
export function readAnswer(value: unknown): Reading {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return { answer: String(value) };
  if (typeof value !== 'string' || value.trim() === '') throw new Fault(objection(value));
  if (!value.includes('\n')) return { answer: value };

  const picture = trimLineBreaks(value.replaceAll('\r\n', '\n'));
  if (!picture.includes('\n')) {
    throw new Fault(`the answer ${JSON.stringify(value)} has a line break at one end. Return it without`);
  }
  return { answer: readLetters(picture) ?? picture, picture };
}

function objection(value: unknown): string {
  if (value === undefined)
    return 'the part returned undefined. Return the answer, or call todo() until there is one';
  if (typeof value === 'string')
    return 'the part returned an empty string. Return the answer, or call todo()';
  if (typeof value !== 'number') {
    const kind =
      value === null ? 'null' : Array.isArray(value) ? 'an array' : `a value of type ${typeof value}`;
    return `the part returned ${kind}. Return a number, a bigint or a string`;
  }
  if (Number.isNaN(value)) return 'the part returned NaN. Look for a missing value or a failed conversion';
  if (!Number.isFinite(value))
    return `the part returned ${value}. Look for a division by zero or an empty search`;
  if (!Number.isInteger(value))
    return `the part returned the fraction ${value}. Round it, or return a string`;
  return `the part returned ${value}, which is past 2^53 and may have been rounded. Compute it with bigint`;
}
