import { working } from '@adventkit/core';
import { chunks, exactProduct, Grid, maxBy, move, point, PointSet, sortBy, type Point } from '@adventkit/lib';
import Day from './index.js';
import { TILE } from './jigsaw.js';
import { MONSTER } from './monsters.js';

/** A tile one way up, with its edges read rightwards or downwards. */
type Piece = { id: number; pixels: Grid } & Record<'top' | 'bottom' | 'left' | 'right', string>;

function pieceOf(id: number, pixels: Grid): Piece {
  const edges = [pixels.row(0), pixels.row(TILE - 1), pixels.column(0), pixels.column(TILE - 1)];
  const [top, bottom, left, right] = edges.map((edge) => edge.join('')) as [string, string, string, string];
  return { id, pixels, top, bottom, left, right };
}

/** Lays the tiles row by row, and takes one back when nothing fits after it. */
function arrange(pieces: Piece[], side: number, laid: Piece[] = []): Grid<Piece> | undefined {
  if (laid.length === side * side) return Grid.from(chunks(laid, side));
  const [before, above] = [laid.length % side > 0 ? laid.at(-1) : undefined, laid[laid.length - side]];
  const isOuter = (edge: string, id: number): boolean =>
    pieces.every((other) => other.id === id || other.top !== edge);
  for (const piece of pieces) {
    if ((before && before.right !== piece.left) || (above && above.bottom !== piece.top)) continue;
    if ((!before && !isOuter(piece.left, piece.id)) || (!above && !isOuter(piece.top, piece.id))) continue;
    const whole = !laid.some(({ id }) => id === piece.id) && arrange(pieces, side, [...laid, piece]);
    if (whole) return whole;
  }
  return undefined;
}

/** The top left corner of each monster. */
function monstersIn(image: Grid): Point[] {
  return image.points().filter((at) => MONSTER.cells.every((cell) => image.at(move(at, cell)) === '#'));
}

/** The picture without the tiles' borders, the way up that shows the most monsters. */
function imageOf(layout: Grid<Piece>): Grid {
  const inner = TILE - 2;
  const image = Grid.filled(layout.width * inner, layout.height * inner, ({ x, y }) => {
    const { pixels } = layout.at(point(Math.floor(x / inner), Math.floor(y / inner)))!;
    return pixels.at(point((x % inner) + 1, (y % inner) + 1))!;
  });
  return maxBy(image.orientations(), (turned) => monstersIn(turned).length);
}

export default working(Day, {
  parse(_input, { side, layout }) {
    const tiles = sortBy(layout, ({ tile }) => tile.id).map(({ tile }) => tile);
    return arrange(
      tiles.flatMap(({ id, pixels }) =>
        Grid.from<string>(chunks(pixels, TILE))
          .orientations()
          .map((turned) => pieceOf(id, turned)),
      ),
      side,
    )!;
  },
  part1(layout, show) {
    const ids = layout.map(({ id }) => id);
    const corners = ids.findAll((_, at) => ids.neighbours(at).length === 2).map((at) => ids.at(at)!);
    show.table(ids.rows().map((tiles, y) => ({ row: y + 1, tiles })));
    show.note(`The corners are ${corners.join(', ')}.`);
    return exactProduct(corners);
  },
  part2(layout, show) {
    const image = imageOf(layout);
    const monsters = monstersIn(image);
    const covered = new PointSet(monsters.flatMap((at) => MONSTER.cells.map((cell) => move(at, cell))));
    show.map('The picture', image, { O: covered });
    show.row({
      'all #': image.count('#'),
      monsters: monsters.length,
      'they cover': covered.size,
      at: monsters,
    });
    return image.count('#') - covered.size;
  },
});
