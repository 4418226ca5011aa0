import { times } from '@adventkit/lib/collections';

/** What a run of instructions does to one light, under the rules of both parts. */
export interface Effect {
  /** A light that is 0 or 1 ends as `(light & keeps) ^ flips`. */
  keeps: number;
  flips: number;
  /** A brightness of `b` ends as `max(b + gain, fromDark)`. */
  gain: number;
  fromDark: number;
}

export const NO_EFFECT: Effect = { keeps: 1, flips: 0, gain: 0, fromDark: 0 };

export type Action = 'turn on' | 'turn off' | 'toggle';

export const EFFECTS: Record<Action, Effect> = {
  'turn on': { keeps: 0, flips: 1, gain: 1, fromDark: 1 },
  'turn off': { keeps: 0, flips: 0, gain: -1, fromDark: 0 },
  toggle: { keeps: 1, flips: 1, gain: 2, fromDark: 2 },
};

/** Effects that follow each other, as a segment tree: node `n` is node `2n` and then node `2n + 1`. */
export class Sequence {
  /** The effect of them all, which is kept up to date. */
  readonly whole: Readonly<Effect>;
  readonly #nodes: Effect[];
  readonly #firstLeaf: number;

  constructor(length: number) {
    this.#firstLeaf = 2 << Math.floor(Math.log2(length));
    this.#nodes = times(2 * this.#firstLeaf, () => ({ keeps: 1, flips: 0, gain: 0, fromDark: 0 }));
    this.whole = this.#nodes[1]!;
  }

  set(turn: number, effect: Effect): void {
    const nodes = this.#nodes;
    nodes[this.#firstLeaf + turn] = effect;
    for (let at = (this.#firstLeaf + turn) >> 1; at > 0; at >>= 1) {
      const first = nodes[2 * at]!;
      const then = nodes[2 * at + 1]!;
      const both = nodes[at]!;
      both.keeps = first.keeps & then.keeps;
      both.flips = (first.flips & then.keeps) ^ then.flips;
      both.gain = first.gain + then.gain;
      both.fromDark = Math.max(first.fromDark + then.gain, then.fromDark);
    }
  }
}
