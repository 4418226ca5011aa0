export const WIRES = 'abcdefg';

/** The segments of each digit, on a display that is wired right. */
export const DIGITS = [
  'abcefg',
  'cf',
  'acdeg',
  'acdfg',
  'bcdf',
  'abdfg',
  'abdefg',
  'acf',
  'abcdefg',
  'abcdfg',
];
