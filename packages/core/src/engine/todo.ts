/** @internal */
export class NotWritten extends Error {}

/** Stands in for a part that is not written yet. The part shows as not written, never as an answer. */
export function todo(): never {
  throw new NotWritten('this part is not written yet');
}
