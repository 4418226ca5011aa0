import { findLoop } from '@adventkit/lib/search';

export type Decks = [number[], number[]];

/** A deck in a ring. Its length is a power of two, so that a mask wraps an index. */
class Hand {
  readonly #ring: number[];
  readonly #mask: number;
  #top = 0;
  size: number;

  constructor(cards: number[], room: number) {
    this.#ring = new Array<number>(1 << (32 - Math.clz32(room))).fill(0);
    this.#mask = this.#ring.length - 1;
    this.size = cards.length;
    for (let at = 0; at < cards.length; at++) this.#ring[at] = cards[at]!;
  }

  at(depth: number): number {
    return this.#ring[(this.#top + depth) & this.#mask]!;
  }

  draw(): number {
    const card = this.at(0);
    this.#top = (this.#top + 1) & this.#mask;
    this.size--;
    return card;
  }

  keep(card: number): void {
    this.#ring[(this.#top + this.size++) & this.#mask] = card;
  }

  copy(size: number = this.size): number[] {
    const cards: number[] = [];
    for (let depth = 0; depth < size; depth++) cards.push(this.at(depth));
    return cards;
  }

  equals(cards: number[]): boolean {
    if (cards.length !== this.size) return false;
    for (let depth = 0; depth < cards.length; depth++) if (cards[depth] !== this.at(depth)) return false;
    return true;
  }
}

class Game {
  readonly first: Hand;
  readonly second: Hand;
  readonly #isRecursive: boolean;

  constructor([first, second]: Decks, isRecursive: boolean) {
    this.first = new Hand(first, first.length + second.length);
    this.second = new Hand(second, first.length + second.length);
    this.#isRecursive = isRecursive;
  }

  playRound(): void {
    const { first, second } = this;
    const one = first.draw();
    const two = second.draw();
    const recurses = this.#isRecursive && one <= first.size && two <= second.size;
    const firstWins = recurses ? firstWinsSubGame(first.copy(one), second.copy(two)) : one > two;
    const winner = firstWins ? first : second;
    winner.keep(firstWins ? one : two);
    winner.keep(firstWins ? two : one);
  }

  /** Plays until a deck is empty, and gives 0, or until the game is in a loop, and gives its length. */
  playOut(): number {
    const { first, second } = this;
    const loop = findLoop<Decks>({
      step: () => {
        this.playRound();
        return first.size > 0 && second.size > 0;
      },
      save: () => [first.copy(), second.copy()],
      isBackAt: (saved) => first.equals(saved[0]) && second.equals(saved[1]),
    });
    return loop?.length ?? 0;
  }
}

function firstWinsSubGame(first: number[], second: number[]): boolean {
  if (Math.max(...first) > Math.max(...second)) return true;
  const game = new Game([first, second], true);
  game.playOut();
  return game.first.size > 0;
}

/** The winner's cards. After a repeat, those are player 1's, as they first came again. */
export function finalDeck(decks: Decks, isRecursive: boolean): { cards: number[]; isRepeat: boolean } {
  const game = new Game(decks, isRecursive);
  const period = game.playOut();
  if (period === 0) return { cards: [...game.first.copy(), ...game.second.copy()], isRepeat: false };

  const [behind, ahead] = [new Game(decks, isRecursive), new Game(decks, isRecursive)];
  for (let round = 0; round < period; round++) ahead.playRound();
  while (!ahead.first.equals(behind.first.copy()) || !ahead.second.equals(behind.second.copy())) {
    behind.playRound();
    ahead.playRound();
  }
  return { cards: ahead.first.copy(), isRepeat: true };
}
