import { working, type DataOf, type Show } from '@adventkit/core';
import {
  cartesian,
  code,
  difference,
  DIRECTIONS,
  dot,
  mod,
  move,
  point,
  samePoint,
  scale,
  turnLeft,
  turnRight,
  ValueMap,
  type FlatGrid,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';
import { flatWrap, walk, type Pose, type Wrap } from './walk.js';

const FACINGS = ['up', 'right', 'down', 'left'];

/** Three faces meet at each corner of a cube. So the face to your side is the one that you reach by going on and turning. */
function fold(map: FlatGrid): Wrap {
  const side = Math.sqrt(map.count('.#') / 6);
  const tiles = map.findAll('.#').map((at) => map.pointAt(at));
  const faceOf = ({ x, y }: Point): Point => point(x - mod(x - tiles[0]!.x, side), y - (y % side));
  const faces = tiles.filter((tile) => samePoint(tile, faceOf(tile)));
  const edges = new ValueMap<[face: Point, way: Point], [face: Point, way: Point]>();
  for (const [face, way] of cartesian(faces, DIRECTIONS)) {
    const next = move(face, scale(way, side));
    if (faces.some((other) => samePoint(other, next))) edges.set([face, way], [next, way]);
  }
  while (edges.size < 24) {
    for (const [[face, way], [next, onward]] of [...edges]) {
      for (const [turn, back] of [
        [turnLeft, turnRight],
        [turnRight, turnLeft],
      ] as const) {
        const third = edges.get([next, turn(onward)]);
        if (third) edges.set([face, turn(way)], [third[0], back(third[1])]);
      }
    }
  }
  // Over an edge you stay as far to the right of the face's middle as you were.
  const middle = (face: Point): Point => move(face, point((side - 1) / 2, (side - 1) / 2));
  return (at, facing) => {
    const [tile, way] = [map.pointAt(at), DIRECTIONS[facing]!];
    const [face, onward] = edges.get([faceOf(tile), way])!;
    const aside = dot(difference(tile, middle(faceOf(tile))), turnRight(way));
    const to = move(middle(face), move(scale(onward, (1 - side) / 2), scale(turnRight(onward), aside)));
    return { at: map.indexOf(to.x, to.y), facing: DIRECTIONS.findIndex((step) => samePoint(step, onward)) };
  };
}

/** Takes the path one instruction at a time. `wrap` says where a step off the map leads. */
export function password({ map, path }: DataOf<typeof Day>, show: Show, wrap: Wrap, go = walk): number {
  const place = ({ at, facing }: Pose): string =>
    `row ${map.y(at) + 1}, column ${map.x(at) + 1}, ${FACINGS[facing]}`;
  let pose = walk(map, [], wrap);
  let turn = '';
  for (const instruction of path) {
    let edge = '';
    const watched: Wrap = (at, facing) => {
      const beyond = wrap(at, facing);
      edge = `${place({ at, facing })} to ${place(beyond)}${map.cells[beyond.at] === code('#') ? ': a wall' : ''}`;
      return beyond;
    };
    pose = go(map, [instruction], watched, pose);
    if (typeof instruction === 'string') turn = instruction;
    else show.row({ move: `${turn}${instruction}`, 'ends at': place(pose), 'over an edge': edge });
  }
  const [row, column, facing] = [
    map.y(pose.at) + 1,
    map.x(pose.at) + 1,
    ['right', 'down', 'left', 'up'].indexOf(FACINGS[pose.facing]!),
  ];
  show.note(`The password is 1000 × ${row} + 4 × ${column} + ${facing}.`);
  return 1000 * row + 4 * column + facing;
}

export default working(Day, {
  part1: (notes, show) => password(notes, show, flatWrap(notes.map)),
  part2: (notes, show) => password(notes, show, fold(notes.map)),
});
