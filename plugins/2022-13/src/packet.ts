/** Numbers and empty lists with commas between, each perhaps after some `[` and before some `]`. */
export const PACKET: RegExp = /\[+(?:\d{1,15}|\])\]*(?:, ?(?:\[+(?:\d{1,15}|\])|\d{1,15})\]*)*/;

const [OPEN, CLOSE] = ['['.charCodeAt(0), ']'.charCodeAt(0)];
const [ZERO, NINE] = ['0'.charCodeAt(0), '9'.charCodeAt(0)];
/** Tokens are numbers, or one of these. The end of a list comes before any value. */
const [LIST, END] = [-1, -2];

/** Whether the first bracket closes at the very end. */
export function isBalanced(packet: string): boolean {
  let depth = 1;
  let at = 1;
  for (; at < packet.length && depth > 0; at++) {
    const mark = packet.charCodeAt(at);
    depth += Number(mark === OPEN) - Number(mark === CLOSE);
  }
  return depth === 0 && at === packet.length;
}

/** Negative if `left` comes first, and 0 if neither does. */
export function compare(left: string, right: string): number {
  const a = new Tokens(left);
  const b = new Tokens(right);
  for (let depth = 0; ;) {
    const x = a.next();
    const y = b.next();
    if (x === LIST && y >= 0) b.wrap(y);
    else if (y === LIST && x >= 0) a.wrap(x);
    else if (x !== y) return x - y;
    if (x === LIST || y === LIST) depth++;
    else if (x === END && --depth === 0) return 0;
  }
}

class Tokens {
  #at = 0;
  /** Tokens that are not in the text, the next one last. */
  readonly #owed: number[] = [];

  constructor(private readonly text: string) {}

  next(): number {
    if (this.#owed.length > 0) return this.#owed.pop()!;
    let mark = this.text.charCodeAt(this.#at++);
    while (mark < ZERO) mark = this.text.charCodeAt(this.#at++);
    if (mark > NINE) return mark === OPEN ? LIST : END;
    let value = mark - ZERO;
    for (; (mark = this.text.charCodeAt(this.#at)) >= ZERO && mark <= NINE; this.#at++)
      value = 10 * value + mark - ZERO;
    return value;
  }

  /** Goes on as if the number just read had been the start of a list that holds only it. */
  wrap(value: number): void {
    this.#owed.push(END, value);
  }
}
