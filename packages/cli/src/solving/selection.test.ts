import type { Registry } from '@adventkit/core/host';
import { readSelection, select, type SelectionFlags } from './selection.js';

const read = (flags: SelectionFlags, now = '2025-12-03T04:59Z') =>
  readSelection(flags, {
    now: () => Date.parse(now),
    pluginHere: () => ({ year: 2020, day: 7, variant: 'fast' }),
  });

test.each<[SelectionFlags, object]>([
  [
    { year: '2023', day: '04' },
    { year: 2023, day: 4 },
  ],
  [
    { year: '2023/4', variant: 'plain' },
    { year: 2023, day: 4, variant: 'plain' },
  ],
  [{ year: '2023' }, { year: 2023 }],
  [{ year: 'today' }, { year: 2025, day: 2 }],
  [{ all: true }, {}],
  [{}, { year: 2020, day: 7, variant: 'fast' }],
])('%j selects %j', (flags, selection) => {
  expect(read(flags)).toEqual(selection);
});

test('what is not in the calendar is refused', () => {
  expect(() => read({ year: '2025', day: '13' })).toThrow(/days 1 to 12/);
  expect(() => read({ year: '2023', all: true })).toThrow(/either/);
  expect(() => read({ year: 'today' }, '2026-11-30T12:00Z')).toThrow(/newest is `2025 12`/);
});

test('a variant is selected only by name, and a broken plugin stands in its day’s place', () => {
  const plugins = [
    { year: 2020, day: 1 },
    { year: 2020, day: 1, variant: 'fast' },
  ];
  const broken = [{ year: 2020, day: 2 }];
  const registry = { plugins, broken } as unknown as Registry;
  expect(select(registry, { year: 2020 })).toEqual({ plugins: [plugins[0]], broken });
  expect(select(registry, { variant: 'fast' })).toEqual({ plugins: [plugins[1]], broken: [] });
});
