import { scaled, type Random } from '@adventkit/core';

/** The row and the column differ, so swapping them shows. */
export function generate(random: Random, scale: number): string {
  const row = scaled(random.int(2900, 3000), scale ** (scale < 1 ? 1 : 0.5), 2);
  const column = row + random.int(1, scaled(150, scale, 9));
  return `To continue, please consult the code grid in the manual.  Enter the code at row ${row}, column ${column}.`;
}
