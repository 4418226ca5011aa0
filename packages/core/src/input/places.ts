// The fields that give a piece of the input itself.
import { Field } from './fields.js';
import type { Input } from './input.js';
import { Kind, Step } from './step.js';

/** The rest of the line, perhaps nothing, without the spaces around it. */
export const rest: Field<Input> = new Field(new Step(Kind.Rest, ''));
/**
 * Takes no text, and gives this place, so that a day can `fail` or `warn` at it later.
 *
 * @example for (const [place, from, to] of input.each`${here}${word} -> ${word}`) …
 */
export const here: Field<Input> = new Field(new Step(Kind.Here, ''));
