export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Moves each letter on through the alphabet, and leaves the dashes. */
export function rotate(name: string, shift: number): string {
  let rotated = '';
  for (const mark of name) rotated += mark === '-' ? mark : ALPHABET[(ALPHABET.indexOf(mark) + shift) % 26]!;
  return rotated;
}
