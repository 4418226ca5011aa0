/** A step of a working, as plain data. */
export type Step = Note | Table | MapStep | Gap;

export interface Note {
  readonly kind: 'note';
  readonly text: string;
}

export interface Table {
  readonly kind: 'table';
  readonly columns: readonly string[];
  readonly rows: (readonly string[])[];
  /** How many rows were left out, and the index of the row that follows them. */
  gap?: { readonly before: number; count: number };
}

export interface MapStep {
  readonly kind: 'map';
  readonly title: string;
  /** The cells, all of one width. */
  readonly rows: readonly (readonly string[])[];
  /** The marked cells. Each kind of mark has a layer of its own, from 0. */
  readonly marks: readonly { readonly x: number; readonly y: number; readonly layer: number }[];
}

/** Steps that were left out of a long run. */
export interface Gap {
  readonly kind: 'gap';
  count: number;
}

/** The columns that maps share when they stand side by side, and the space between two. */
export const PAGE = { width: 80, gutter: 3 };

/** The columns that a map takes with its title. */
export function widthOfMap({ title, rows }: MapStep): number {
  return Math.max(title.length, ...rows.map((row) => row.join('').length));
}
