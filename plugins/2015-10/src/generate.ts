import { scaled, type Random } from '@adventkit/core';

/** Conway's elements of up to ten digits, shortest first, apart from those that are real inputs and the unchanging 22. */
const ELEMENTS = [
  3, 12, 13, 132, 312, 1112, 1113, 3112, 3113, 11131, 11132, 13211, 31132, 32112, 111312, 131112, 132112,
  132113, 311311, 311312, 311332, 1112133, 1113222, 1321132, 1322112, 1322113, 3112112, 3112221, 11131221,
  11133112, 13122112, 13211312, 13211321, 31131112, 123222112, 123222113, 311311222,
];

/** One of Conway's elements, as every real input is, since some solutions start from his table. */
export function generate(random: Random, scale: number): string {
  return String(random.pick(ELEMENTS.slice(0, scaled(ELEMENTS.length, Math.sqrt(scale), 9)).slice(-15)));
}
