import { InputError } from '../input/input-error.js';
import type { Input } from '../input/input.js';
import { isOptions, misuse } from '../misuse.js';

/** An input error that does not know its file yet. */
class Refusal extends InputError {
  constructor(
    message: string,
    readonly record: number | undefined,
  ) {
    super(message);
  }
}

/**
 * Rejects the input from anywhere in a day, with no `Input` at hand. The error points to the input's start, or to
 * one of its records: the lines that are not blank, counted from 0, with -1 for the last.
 *
 * @example
 * return route?.length ?? refuse('no route visits every city');
 * if (bank.length < 12) refuse('this bank is too short', { record: index });
 */
export function refuse(message: string, place: { readonly record?: number } = {}): never {
  const example = "refuse('this bank is too short', { record: 3 })";
  if (typeof message !== 'string') misuse('refuse() takes a message', message, example);
  if (!isOptions(place) || Object.keys(place).some((key) => key !== 'record'))
    misuse('refuse() takes a place with only a record', place, example);
  throw new Refusal(message, place.record);
}

/** Gives a refusal its place in the input that was being solved. Any other error stays as it is. @internal */
export function located(error: unknown, input: Input): unknown {
  if (!(error instanceof Refusal)) return error;
  const record = error.record === undefined ? undefined : input.records().at(error.record);
  return (record ?? input).errorHere(error.message);
}
