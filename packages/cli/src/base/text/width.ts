import type * as StringWidth from 'string-width';

const ONE_COLUMN_EACH = /^[ -~µ·×–’…✓✗★☆⚠■█░]*$/;

/** The columns that text takes. string-width is slow to load, so that waits for text which needs it. */
export default function width(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require('string-width') as typeof StringWidth).default(text);
}
