/**
 * `N` items, which can be destructured with no `undefined`. It is a plain array unless `N` is a literal up to 8.
 * @example
 * const corner: Tuple<number, 3> = [1, 2, 3];
 */
export type Tuple<T, N extends number> = N extends 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 ? Grown<T, N, []> : T[];

type Grown<T, N extends number, Items extends T[]> = Items['length'] extends N
  ? Items
  : Grown<T, N, [...Items, T]>;
