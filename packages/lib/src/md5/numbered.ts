import { threaded } from '@adventkit/core';
import type { Code } from './assembly.js';
import { hashNumbers } from './counter.js';
import { hexOf } from './hex.js';
import { digestList, Kernel } from './kernel.js';
import { RESULT } from './layout.js';

/**
 * A number whose digest starts with enough zeros.
 *
 * @example
 * const { number, digest } = await md5.first('abcdef', { zeros: 5 }); // 609043, '000001dbbfa3…'
 */
export interface Hit {
  readonly number: number;
  /** In lower-case hex. */
  readonly digest: string;
}

type Piece<Rule, Result> = (from: number, to: number, shared: { code: Code; key: string } & Rule) => Result;

/** Every hit in a piece of the numbers, and where the next piece starts. A piece with none gives nothing. */
export const findHits: Piece<{ zeros: number }, { hits: Hit[]; next: number } | undefined> = threaded(
  (from, to, { code, key, zeros }) => {
    const kernel = Kernel.of(code);
    const { words } = kernel;
    // The first word has eight of the hex digits, and rules out all but the rarest digest.
    let mask = 0;
    // A byte's high half is its first digit.
    for (let digit = 0; digit < Math.min(zeros, 8); digit++) mask |= 15 << (4 * (digit ^ 1));
    const prefix = '0'.repeat(zeros);
    const list = digestList(1);
    const hits: Hit[] = [];
    hashNumbers(kernel, key, from, to, mask, (first, count) => {
      for (let lane = 0; lane < count; lane++) {
        if ((words[RESULT + lane]! & mask) !== 0) continue;
        kernel.copyDigest(lane, list, 0);
        const digest = hexOf(list)[0]!;
        if (digest.startsWith(prefix)) hits.push({ number: first + lane, digest });
      }
    });
    return hits.length > 0 ? { hits, next: to } : undefined;
  },
);

/** The digest list of a piece of the numbers. */
export const digestNumbers: Piece<{ rehashes: number }, Int32Array> = threaded(
  (from, to, { code, key, rehashes }) => {
    const kernel = Kernel.of(code);
    const list = digestList(to - from);
    hashNumbers(kernel, key, from, to, 0, (first, count) => {
      kernel.rehash(rehashes);
      for (let lane = 0; lane < count; lane++) kernel.copyDigest(lane, list, first - from + lane);
    });
    return list;
  },
);
