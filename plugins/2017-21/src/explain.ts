import { working, type Show } from '@adventkit/core';
import { chunks, Grid, range, sum, times } from '@adventkit/lib';
import Day from './index.js';

/** The rows that each square becomes, by its own rows with / between them. */
type Book = Map<string, string[]>;

const twoIfEven = (width: number): number => (width % 2 === 0 ? 2 : 3);

function enhance(image: string[], book: Book, side: number): string[] {
  return chunks(image, side).flatMap((band) => {
    const squares = range(0, image.length, side).map((x) =>
      book.get(band.map((row) => row.slice(x, x + side)).join('/'))!,
    );
    return times(side + 1, (y) => squares.map((square) => square[y]).join(''));
  });
}

export function pixelsOn(book: Book, show: Show, iterations: number, sideFor = twoIfEven): number {
  show.limit(iterations, 18, 'iterations');
  const images = [['.#.', '..#', '###']];
  const lit = (image: string[]): number => sum(image, (row) => row.replaceAll('.', '').length);
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const side = sideFor(images.at(-1)!.length);
    const image = enhance(images.at(-1)!, book, side);
    show.row({ iteration, 'cut into squares of': side, 'new size': image.length, on: lit(image) });
    images.push(image);
  }
  images
    .slice(0, 6)
    .forEach((image, iteration) => show.map(iteration ? `After ${iteration}` : 'Start', image.join('\n')));
  return lit(images.at(-1)!);
}

export default working(Day, {
  parse(input): Book {
    const rules = chunks(
      input.text.match(/[.#/]+/g)!.map((square) => square.split('/')),
      2,
    );
    return new Map(
      rules.flatMap(([from, to]) =>
        Grid.from(from)
          .orientations()
          .map((turned) => [turned.toString().replaceAll('\n', '/'), to]),
      ),
    );
  },
  part1: (book, show, { iterations }) => pixelsOn(book, show, iterations),
  part2: (book, show, { moreIterations }) => pixelsOn(book, show, moreIterations),
});
