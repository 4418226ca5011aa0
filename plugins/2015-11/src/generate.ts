import type { Random } from '@adventkit/core';

/**
 * As in real inputs, the first four letters hold no pair and no start of a straight, and the next password ends like
 * `ppqrr`. Later letters may be forbidden ones. Every password has eight letters, so the scale changes nothing.
 */
export function generate(random: Random): string {
  for (;;) {
    const head = [
      ...random.text(2, 'abcdefghjkmnpqrstuvwxyz'),
      random.pick('cdefgpqrstuvw'),
      random.pick('bcdefpqrstuvwx'),
    ];
    const codes = head.map((letter) => letter.charCodeAt(0));
    if (codes.slice(1).some((code, at) => Math.abs(code - codes[at]!) <= 1)) continue;
    const fifth = String.fromCharCode(random.int('a'.charCodeAt(0), codes[3]! - 1));
    return head.join('') + fifth + random.text(3);
  }
}
