import { inject, injectable, Pool } from '@adventkit/core';
import { checkArray, checkOptions } from '../checks.js';
import { assemble } from './assembly.js';
import { hexOf } from './hex.js';
import { LANES } from './layout.js';
import { digestMessages } from './messages.js';
import { digestNumbers, findHits, type Hit } from './numbered.js';

/** About half a millisecond of work. At the end of a call, a thread may wait that long for another. */
const HASHES_PER_PIECE = 30_000;

const MESSAGES_PER_PIECE = 2048;

/**
 * Which numbers `first` and `hits` look for.
 *
 * @example
 * await md5.first(key, { zeros: 6, from: 1 });
 */
export interface Search {
  /** How many zeros the hex digest starts with, at least. Each one takes 16 times as long. */
  readonly zeros: number;
  /** The first number to try. By default 0. */
  readonly from?: number;
}

/**
 * The numbers from `from` up to but not including `to`, for `series`.
 *
 * @example
 * await md5.series(salt, { from: 1000, to: 2000, rehashes: 2016 });
 */
export interface Series {
  /** By default 0. */
  readonly from?: number;
  readonly to: number;
  /** How many more times each digest is hashed, as lower-case hex. By default 0. */
  readonly rehashes?: number;
}

/**
 * Hashes many messages at once, in WebAssembly SIMD on the pool. Text is hashed as UTF-8, and digests are
 * lower-case hex.
 *
 * @example
 * constructor(@inject(Md5) private readonly md5: Md5) {
 *   super();
 * }
 */
@injectable()
export class Md5 {
  readonly #pool: Pool;

  constructor(@inject(Pool) pool: Pool) {
    if (!(pool instanceof Pool))
      throw new TypeError('Md5 is a service. Inject it with @inject(Md5), or write new Md5(pool)');
    this.#pool = pool;
  }

  /**
   * The lowest number for which the digest of the key and that number starts with enough zeros.
   *
   * @example
   * const { number } = await md5.first('abcdef', { zeros: 5, from: 1 }); // 609043
   */
  async first(key: string, search: Search): Promise<Hit> {
    return (await this.hits(key, search).next()).value;
  }

  /**
   * Every such number in order, until the caller leaves the loop.
   *
   * @example
   * for await (const { digest } of md5.hits(door, { zeros: 5 })) {
   *   if ((password += digest[5]).length === 8) return password;
   * }
   */
  async *hits(key: string, search: Search): AsyncGenerator<Hit, never> {
    checkOptions('an MD5 search', search, ['zeros', 'from']);
    const { zeros, from = 0 } = search;
    checkText(key);
    checkWhole('zeros', zeros, 32);
    checkWhole('from', from);
    const shared = { code: assemble(), key, zeros };
    // Where hits are common, a smaller piece saves listing those that nobody asks for.
    const step = Math.min(HASHES_PER_PIECE, LANES * 16 ** zeros);
    for (let next = from; ;) {
      const found = await this.#pool.findFirst(findHits, { from: next, to: 2 ** 53, step }, shared);
      if (!found) throw new RangeError(`no safe integer from ${next} gives a digest with ${zeros} zeros`);
      yield* found.hits;
      next = found.next;
    }
  }

  /**
   * The digest of the key and each number of a range, in order.
   *
   * @example
   * const digests = await md5.series('abc', { to: 1000 }); // of abc0, abc1, … abc999
   */
  async series(key: string, series: Series): Promise<string[]> {
    checkOptions('an MD5 series', series, ['from', 'to', 'rehashes']);
    const { from = 0, to, rehashes = 0 } = series;
    checkText(key);
    checkWhole('from', from);
    checkWhole('to', to);
    checkWhole('rehashes', rehashes);
    const shared = { code: assemble(), key, rehashes };
    const step = LANES * Math.ceil(HASHES_PER_PIECE / LANES / (1 + rehashes));
    return (await this.#pool.mapRanges(digestNumbers, { from, to, step }, shared)).flatMap(hexOf);
  }

  /**
   * The digest of each message, in order.
   *
   * @example
   * const digests = await md5.all(paths.map((path) => passcode + path));
   */
  async all(messages: readonly string[]): Promise<string[]> {
    checkArray("Md5's all", messages, 'an array of strings');
    for (const message of messages) checkText(message);
    const code = assemble();
    // A few pieces are hashed sooner than they are copied to a thread.
    if (messages.length <= 4 * MESSAGES_PER_PIECE) return hexOf(digestMessages(messages, code));
    const pieces = Array.from({ length: Math.ceil(messages.length / MESSAGES_PER_PIECE) }, (_, piece) =>
      messages.slice(piece * MESSAGES_PER_PIECE, (piece + 1) * MESSAGES_PER_PIECE),
    );
    return (await this.#pool.map(digestMessages, pieces, code)).flatMap(hexOf);
  }
}

function checkText(text: unknown): void {
  if (typeof text !== 'string') throw new TypeError(`MD5 takes a string, but was given ${typeof text}`);
}

function checkWhole(name: string, value: number, most: number = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, but it is ${value}`);
}
