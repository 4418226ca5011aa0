import type { Example } from '@adventkit/core/host';
import type { Slip } from './number-slips.js';

/** A mistake after which a right program solves another input, or solves it with other parameters. */
export interface Misreading extends Slip {
  readonly text?: string;
  readonly params?: Example['params'];
}

/** How inputs part their records. An input of two blocks is two lists, and not a list of blocks. */
const RECORDS = [
  { record: 'line', separator: '\n', fewest: 2 },
  { record: 'block of lines', separator: '\n\n', fewest: 3 },
];
const ITEMS = { record: 'item of the line', separator: ',', fewest: 2 };

export const RECORD_DROPPED = 'record dropped';

export function misreadings(text: string, examples: readonly Example[]): Misreading[] {
  const dropped = (text.includes('\n') ? RECORDS : [ITEMS]).flatMap(({ record, separator, fewest }) => {
    const records = text.split(separator);
    if (records.length < fewest) return [];
    return Object.entries({ first: records.slice(1), last: records.slice(0, -1) }).map(([end, kept]) => ({
      name: `${end} ${RECORD_DROPPED}`,
      if: `the ${end} ${record} is left out`,
      text: kept.join(separator),
    }));
  });

  const kept = new Map<string, Misreading>();
  for (const { params } of examples) {
    const values = Object.entries(params).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
    const when = `a number from the example is still in your code: ${values.join(', ')}`;
    if (values.length > 0) kept.set(when, { name: "the example's parameters", if: when, params });
  }
  return [...kept.values(), ...dropped];
}
