import { scaled, type Random } from '@adventkit/core';
import { maxBy, times } from '@adventkit/lib/collections';
import { code, FlatGrid, OUTSIDE } from '@adventkit/lib/grid';

const [SPACE, CORNER, UPRIGHT, LEVEL] = [code(' '), code('+'), code('|'), code('-')];

/**
 * One path that crosses itself, with a margin of spaces and rows of one length. Parallel lines never touch. The letters
 * differ, and stand on straight stretches, never beside a corner. One is at the path's end.
 */
export function generate(random: Random, scale: number): string {
  const side = 2 * scaled(100, Math.sqrt(scale), 5) + 1;
  const { diagram, path } = maxBy(
    times(8, () => wander(random, side)),
    ({ path }) => path.length,
  );
  const between = path
    .filter((at) => diagram.y(at) > 0 && (diagram.x(at) + diagram.y(at)) % 2 === 1)
    .filter((at) => diagram.steps.every((step) => diagram.cells[at + step] !== CORNER));
  const count = Math.min(scaled(9, scale ** 0.2, 2), 25, between.length);
  const places = [...random.sample(between, count), path.at(-1)!];
  random.sample('ABCDEFGHIJKLMNOPQRSTUVWXYZ', places.length).forEach((letter, i) => {
    diagram.cells[places[i]!] = code(letter);
  });
  return diagram.toString();
}

/** A cut would leave pieces of the path that lead nowhere. */
export const allowsCut = false;

/** Corners are at odd columns and rows, and a line runs over other lines, but never through a corner. */
function wander(random: Random, side: number): { diagram: FlatGrid; path: number[] } {
  const diagram = FlatGrid.blank(side, side, ' ', { thickness: 2 });
  const { cells, stride } = diagram;
  const stops = (from: number, step: number): number[] => {
    const found: number[] = [];
    for (let at = from + 2 * step; cells[at] !== OUTSIDE && cells[at] !== CORNER; at += 2 * step) {
      if (cells[at] === SPACE) found.push(at);
    }
    return found.slice(0, 16);
  };
  const turns = (from: number, axis: number): number[] => [...stops(from, axis), ...stops(from, -axis)];

  let at = diagram.indexOf(2 * random.int(0, (side - 3) / 2) + 1, 0);
  const path = [at];
  cells[at] = UPRIGHT;
  let choices = stops(at - stride, stride).slice(1);
  for (let axis = stride; choices.length > 0 && path.length < 0.4 * side * side;) {
    const across = stride + 1 - axis;
    const end = random.shuffle(choices).find((stop) => turns(stop, across).length > 0) ?? choices[0]!;
    for (const step = Math.sign(end - at) * axis; at !== end;) {
      path.push((at += step));
      if (cells[at] === SPACE || random.chance(0.5)) cells[at] = axis === 1 ? LEVEL : UPRIGHT;
    }
    cells[at] = CORNER;
    axis = across;
    choices = turns(at, axis);
  }
  return { diagram, path };
}
