import { code, FlatGrid } from '@adventkit/lib/grid';
import type { Machine } from '@adventkit/lib/intcode';
import { facing, type Point } from '@adventkit/lib/points';

export type View = FlatGrid;

const SPACE = code('.');
const ROBOT = '^>v<';
/** The turns for each number of quarters clockwise. */
const TURNS = ['', 'R', 'RR', 'L'];

export function photograph(camera: Machine): View {
  const picture = camera.runText().text.trim();
  const rows = picture.split('\n');
  const width = rows[0]!.length;
  if (!/^[.#^>v<\n]+$/.test(picture) || rows.some((row) => row.length !== width)) {
    camera.fail('expected the program to draw a scaffold');
  }
  const view = FlatGrid.blank(width, rows.length, SPACE, { border: SPACE });
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) view.cells[view.indexOf(x, y)] = row.charCodeAt(x);
  });
  return view;
}

export function intersections(view: View): Point[] {
  return view
    .findAll(`#${ROBOT}`)
    .filter((at) => view.steps.every((step) => view.cells[at + step] !== SPACE))
    .map((at) => view.pointAt(at));
}

/** The robot's way over the whole scaffold, as `L`, `R` and an `F` for each step. */
export function route(view: View): string | undefined {
  const { cells, steps } = view;
  const robots = view.findAll(ROBOT);
  if (robots.length !== 1) return undefined;
  let at = robots[0]!;
  let heading = facing(cells[at]!);
  const left = new Set(view.findAll('#'));
  let moves = '';
  // With more steps than there are poses, the robot is going round in a circle.
  for (let spare = 4 * (left.size + 1); left.size > 0; spare--) {
    const choices = moves === '' ? [0, 1, 3, 2] : [0, 1, 3];
    const turn = choices.find((quarters) => cells[at + steps[(heading + quarters) % 4]!] !== SPACE);
    if (turn === undefined || spare === 0) return undefined;
    heading = (heading + turn) % 4;
    at += steps[heading]!;
    left.delete(at);
    moves += `${TURNS[turn]}F`;
  }
  return moves;
}
