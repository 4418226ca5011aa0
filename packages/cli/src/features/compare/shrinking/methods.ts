/** Where a smaller input came from. */
export interface Method {
  /** As the report and the JSON give it. */
  readonly name: string;
  /** It is a whole input of its own, which keeps the puzzle's promises and tells nothing of the user's. */
  readonly isValid?: boolean;
  readonly isExample?: boolean;
  /** It was cut in a way that may have broken a promise of the puzzle. */
  readonly isCut?: boolean;
}

export const METHODS = {
  example: { name: 'an example', isValid: true, isExample: true },
  generator: { name: 'the generator', isValid: true },
  prefix: { name: 'a prefix of the input' },
  record: { name: 'one record' },
  lines: { name: 'dropping lines', isCut: true },
  items: { name: 'shortening lines', isCut: true },
  numbers: { name: 'shrinking numbers', isCut: true },
} as const satisfies Record<string, Method>;
