import { multiply, type Integer, type Scanner } from '@adventkit/core';
import type { Bag, Game } from './game.js';

const enum Byte {
  Newline = 10,
  Space = 32,
  Comma = 44,
  Zero = 48,
  Colon = 58,
  Semicolon = 59,
}

/** A colour as it stands after a count, such as `␣green`. Its first and last four bytes cover all of it. */
interface Spelling {
  readonly head: number;
  readonly tail: number;
  readonly length: number;
  readonly limit: number;
  /** The largest count in the game that is being read. */
  largest: number;
}

const GAME = quad('Game', 0);

/**
 * The fast reader, for lines as the site writes them: lower case, single spaces and counts below 100.
 * It checks every byte, but rejects nothing: a line that it does not know is left for `readGame`.
 */
export class UsualGames {
  private readonly spellings: Spelling[];
  /** By the low five bits of the first letter. Colours that share it, or have no spelling, are not usual. */
  private readonly byInitial = new Array<Spelling>(32).fill(spell('', 0));

  constructor(bag: Bag) {
    this.spellings = bag.map(({ colour, limit }) => spell(colour, limit));
    bag.forEach(({ colour }, index) => (this.byInitial[colour.charCodeAt(0) & 31] = this.spellings[index]!));
  }

  read(scanner: Scanner): Game | undefined {
    const { view } = scanner;
    const { byInitial, spellings } = this;
    let at = scanner.at;
    if (view.getInt32(at, true) !== GAME || view.getUint8(at + 4) !== Byte.Space) return undefined;
    let id = 0;
    for (at += 5; isDigit(view.getUint8(at)) && id < 1e8; at++) id = id * 10 + (view.getUint8(at) & 15);
    if (id === 0 || view.getUint8(at) !== Byte.Colon) return undefined;

    for (const spelling of spellings) spelling.largest = 0;
    let separator: Byte;
    do {
      // The separator, a space, a digit, and then a second digit or a space.
      const start = view.getInt32(at, true);
      const first = (start >> 16) & 255;
      const second = start >>> 24;
      if (((start >> 8) & 255) !== Byte.Space || !isDigit(first)) return undefined;
      let count = first & 15;
      at += 3;
      if (isDigit(second)) {
        count = count * 10 + (second & 15);
        at++;
      }

      const head = view.getInt32(at, true);
      const spelling = byInitial[(head >> 8) & 31]!;
      at += spelling.length;
      if (head !== spelling.head || view.getInt32(at - 4, true) !== spelling.tail) return undefined;
      if (count > spelling.largest) spelling.largest = count;
      separator = view.getUint8(at);
    } while (separator === Byte.Comma || separator === Byte.Semicolon);
    if (separator !== Byte.Newline) return undefined;

    scanner.at = at;
    let fitsBag = true;
    let power: Integer = 1;
    for (const { largest, limit } of spellings) {
      fitsBag &&= largest <= limit;
      power = multiply(power, largest);
    }
    return { id, fitsBag, power };
  }
}

/** Only names of three to seven letters have a spelling. The others get one that no text can match. */
function spell(colour: string, limit: Integer): Spelling {
  const text = /^[a-z]{3,7}$/.test(colour) ? ` ${colour}` : '\0\0\0\0';
  const { length } = text;
  return {
    head: quad(text, 0),
    tail: quad(text, length - 4),
    length,
    limit: limit < 100 ? Number(limit) : 100,
    largest: 0,
  };
}

/** Four characters as one little-endian number. */
function quad(text: string, at: number): number {
  return (
    text.charCodeAt(at) |
    (text.charCodeAt(at + 1) << 8) |
    (text.charCodeAt(at + 2) << 16) |
    (text.charCodeAt(at + 3) << 24)
  );
}

function isDigit(byte: number): boolean {
  return (byte - Byte.Zero) >>> 0 < 10;
}
