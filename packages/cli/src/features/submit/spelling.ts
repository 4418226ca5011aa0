/** An answer as it should be sent, or why it should not be. */
export interface Spelling {
  readonly answer: string;
  readonly objection?: string;
}

/** What JavaScript makes of a missing or rounded value when it is put into a string. */
const ONLY_A_BUG =
  /undefined|NaN|Infinity|\[object |(?<![a-z])null(?![a-z])|^(true|false|None|nan|inf)$|=>|function[ (*]/;
const GROUPED = /^-?\d{1,3}([,_ '.]\d{3})+$/;

/**
 * The site compares text, so a number must go in its one plain spelling.
 *
 * @param options.isNumber The site has called an answer too high or too low, and so wants a number.
 * @param options.isForced Takes `117,120` as it stands: some answers are places.
 */
export function spell(
  given: string,
  { isNumber, isForced }: { isNumber: boolean; isForced?: boolean },
): Spelling {
  const refused = (why: string): Spelling => ({
    answer: given,
    objection: `${JSON.stringify(given)} ${why}`,
  });
  if (given.includes('\n')) return { answer: given };
  if (ONLY_A_BUG.test(given)) return refused('can only come from a bug. Look for a missing value');

  const text = given
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^(["'`])(.*)\1$/, '$2')
    .replace(/^\+(?=\d)/, '');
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
  return isNumber
    ? refused('is not a number, and the site has called an earlier answer too high or too low')
    : { answer: given };
}
