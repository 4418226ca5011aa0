import { InputError, type Integer, type Scanner } from '@adventkit/core';

/** The parameter `bag`. A colour is known by its place in it. */
export class Bag {
  readonly limits: Integer[] = [];
  private readonly names: string[] = [];

  constructor(description: string) {
    for (const item of description.split(',')) {
      const [, count, name] = /^\s*(\d+)\s+([^\s;:|]+)\s*$/.exec(item.toLowerCase()) ?? [];
      if (!count || !name || this.names.includes(name)) {
        throw new InputError(
          `the parameter "bag" must name each colour once, as in "12 red, 13 green": "${item}"`,
        );
      }
      this.names.push(name);
      this.limits.push(count.length < 16 ? Number(count) : BigInt(count));
    }
  }

  readColour(scanner: Scanner): number {
    scanner.peek();
    const { bytes, at } = scanner;
    for (let colour = 0; colour < this.names.length; colour++) {
      const name = this.names[colour]!;
      let i = 0;
      while (i < name.length && bytes[at + i] === name.charCodeAt(i)) i++;
      const next = bytes[at + i];
      if (i === name.length && (next === 44 || next === 59 || next === 10)) {
        scanner.at = at + i;
        return colour;
      }
    }
    const word = scanner.word('a colour');
    const colour = this.names.indexOf(word.toLowerCase());
    if (colour >= 0) return colour;
    return scanner.fail(
      `"${word}" is not a colour in the bag. Correct it, or add it to the parameter "bag"`,
      at,
    );
  }
}
