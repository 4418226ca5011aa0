import { Fault } from '../fault.js';

/** A column and a row, as the libraries' `Point` has them. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** A table's cell. A boolean is shown as yes or no, a place as `(x,y)`, and a list with commas. */
export type Cell = string | number | bigint | boolean | undefined | Place | Iterable<Cell>;

/** A table's row. Its keys are the columns' headings. */
export type Row = Readonly<Record<string, Cell>>;

/** A grid, lines of text, or places, which are drawn as `#`. */
export type Picture = string | Iterable<Place> | { readonly width: number; readonly height: number };

/** Places to draw over a map, under the character to draw them with. Those under `path` are joined by arrows. */
export type Marks = Readonly<Record<string, Iterable<Place>>>;

/** A working has declined an input. @internal */
export class TooLarge extends Fault {}

/**
 * Takes a working's steps. Show every step: a long table or a long run is cut to its start and its end for you.
 * This class itself drops them all, which is how a working runs when only its answer is wanted.
 */
export class Show {
  /** Whether the steps are kept. Ask only to skip slow work that nothing but a step needs. */
  readonly isOn: boolean = false;

  /** A sentence. */
  note(_text: string): void {}

  /**
   * A table's row. Rows that follow each other with the same keys make one table.
   *
   * @example show.row({ line, 'first digit': first, 'last digit': last });
   */
  row(_row: Row): void {}

  /** A whole table. */
  table(_rows: Iterable<Row>): void {}

  /**
   * A map as it is now. Small maps that follow each other stand side by side.
   *
   * @example show.map('The route', maze, { path: route, O: traps });
   */
  map(_title: string, _picture: Picture, _marks?: Marks): void {}

  /**
   * Declines an input that would take the working too long.
   *
   * @example show.limit(width * height, 10_000, 'tiles');
   */
  limit(count: number | bigint, most: number, things: string): void {
    if (count > most)
      throw new TooLarge(`it has ${count} ${things}, and the working takes on no more than ${most}`);
  }
}
