import { stripVTControlCharacters } from 'node:util';

/** An answer as it should be sent, or why it should not be. */
export interface Spelling {
  readonly answer: string;
  readonly objection?: string;
}

/** What JavaScript makes of a missing or rounded value when it is put into a string. */
const ONLY_A_BUG =
  /undefined|NaN|Infinity|\[object |(?<![a-z])null(?![a-z])|^(true|false|None|nan|inf)$|=>|function[ (*]/;
const GROUPED = /^-?\d{1,3}([,_ '.]\d{3})+$/;
/** A number with a label before it or punctuation around it, as in `Part 1: 35`, `[35]` and `35;`. */
const WRAPPED = /^(?:[a-z][a-z ]*[12]?\s*(?::|= )\s*|part\s*[12]\s+)?[[({\s]*(-?\d+)[\])}\s,;]*$/i;
/** No puzzle so far has wanted any other character. */
const USUAL = /^[\w,=-]+$/;

/**
 * The site compares text, so a number must go in its one plain spelling.
 *
 * @param options.isNumber The site has called an answer too high or too low, and so wants a number.
 * @param options.isForced Takes `117,120` and `a b` as they stand: some answers are places, and a new puzzle may want anything.
 */
export function spell(
  given: string,
  { isNumber, isForced }: { isNumber: boolean; isForced?: boolean },
): Spelling {
  const refused = (why: string): Spelling => ({
    answer: given,
    objection: `${JSON.stringify(given)} ${why}`,
  });
  const text = stripVTControlCharacters(given)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^(["'`])(.*)\1$/, '$2')
    .replace(/^\+(?=\d)/, '');
  if (text.includes('\n')) return { answer: given };
  if (text === '') return refused('is empty');
  if (ONLY_A_BUG.test(text)) return refused('can only come from a bug. Look for a missing value');

  const whole = /^(-?\d+)(?:n|\.0{0,2}|\.0{4,})?$/.exec(text)?.[1];
  // Some answers are codes, whose leading zeros count.
  if (whole !== undefined) return { answer: isNumber || whole === '-0' ? String(BigInt(whole)) : whole };
  if (GROUPED.test(text) && !text.includes('.')) {
    const digits = text.replace(/[^-\d]/g, '');
    if (isNumber || !text.includes(',') || /,0/.test(text)) return { answer: digits };
    return isForced
      ? { answer: text }
      : refused(`may be a number or a list. Give --answer ${digits}, or --force to send it as it is`);
  }
  if (/^-?(\d+\.\d*|\.\d+)$|^-?\d+(\.\d*)?e[+-]\d+$|^-?\d\.\d+e\d+$|^\de\d\d?$|^0x[\da-f]+$/i.test(text)) {
    return refused(
      'is not a whole number in plain digits, and may have been rounded. Compute it as an integer or a bigint',
    );
  }
  const inner = WRAPPED.exec(text)?.[1];
  if (inner)
    return refused(`has more in it than the number. Return the number alone, or give --answer ${inner}`);
  if (isNumber)
    return refused('is not a number, and the site has called an earlier answer too high or too low');
  return USUAL.test(text) || isForced
    ? { answer: text }
    : refused(
        'has a space or a mark that no puzzle’s answer is known to have. Write it as the puzzle asks, or give --force to send it as it is',
      );
}
