/** The two sides on which each pipe is open, from 0 for up, clockwise. */
export const OPENINGS: Record<string, [number, number]> = {
  '|': [0, 2],
  '-': [1, 3],
  L: [0, 1],
  J: [0, 3],
  '7': [2, 3],
  F: [1, 2],
};
