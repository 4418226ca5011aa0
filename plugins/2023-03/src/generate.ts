import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/**
 * A square with no symbol on its edge. A number has up to three digits and touches one symbol at most. As in real
 * inputs, every symbol touches a number and only a star touches two, so a solver need not ask which symbol a pair
 * shares. Numbers repeat, even at one gear, and stand at both ends of lines.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(140, Math.sqrt(scale), 8);
  const rows = times(side, () => Array<string>(side).fill('.'));
  const around = (x: number, y: number, length: number): string =>
    [y - 1, y, y + 1].map((row) => rows[row]?.slice(Math.max(x - 1, 0), x + length + 1).join('')).join('');
  const number = (): string => String(random.chance(0.8) ? random.int(100, 999) : random.int(1, 99));
  const values = times(side * 5, number);
  /** Writes a number if the ring around it would hold this symbol and nothing else. */
  const write = (text: string, x: number, y: number, symbol: string): boolean => {
    if (x < 0 || x + text.length > side || around(x, y, text.length).replaceAll('.', '') !== symbol)
      return false;
    if (rows[y]!.slice(x, x + text.length).some((cell) => cell !== '.')) return false;
    rows[y]!.splice(x, text.length, ...text);
    return true;
  };

  for (const turn of range(Math.ceil(side ** 2 / 17))) {
    const [x, y] = [random.int(1, side - 2), random.int(1, side - 2)];
    if (/[^.]/.test(around(x, y, 1))) continue;
    const symbol = turn === 0 || random.chance(0.5) ? '*' : random.pick('#$%&+--/=@');
    rows[y]![x] = symbol;
    let wanted = turn === 0 || (symbol === '*' && random.chance(0.8)) ? 2 : 1;
    let text = random.pick(values);
    for (let tries = 0; tries < 30 && wanted > 0; tries++) {
      if (!write(text, x + random.int(-text.length, 1), y + random.int(-1, 1), symbol)) continue;
      wanted--;
      if (random.chance(0.8)) text = random.pick(values);
    }
    if (!/\d/.test(around(x, y, 1))) rows[y]![x] = '.';
  }
  for (let tries = Math.ceil(side ** 2 / 30) + 3; tries > 0; tries--) {
    const text = random.pick(values);
    const x = Math.min(Math.max(random.int(-3, side), 0), side - text.length);
    write(text, x, random.int(0, side - 1), '');
  }
  return rows.map((row) => row.join('')).join('\n');
}
