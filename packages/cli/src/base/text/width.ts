import type * as StringWidth from 'string-width';

// Built from a string, which the bundler escapes: one wide character would double the bundle's size in memory.
const ONE_COLUMN_EACH = new RegExp('^[ -~µ·×–’…✓✗★☆⚠■█░]*$');

/** The columns that text takes. string-width is slow to load, so that waits for text which needs it. */
export default function width(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require('string-width') as typeof StringWidth).default(text);
}
