import { inspect } from 'node:util';
import { Input } from '@adventkit/core';
import fc from 'fast-check';
import { code, FlatGrid, Grid, OUTSIDE } from './index.js';

const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 1, numRuns: 100 });
const pictures = (marks) =>
  fc.integer({ min: 1, max: 6 }).chain((width) =>
    fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 6,
    }),
  );
const borders = fc.record({ border: fc.constantFrom(undefined, '#', '.'), thickness: fc.constantFrom(1, 3) });
const inputOf = (rows) => Input.from(rows.join('\n'));

describe.each([
  ['Grid', Grid],
  ['FlatGrid', FlatGrid],
])('%s', (_, Kind) => {
  test('it prints as it was read, whatever spaces surround it', () => {
    check(pictures('.#'), (rows) => {
      const grid = Kind.read(
        inputOf([' ', ...rows.map((row, y) => ' '.repeat(y) + row + ' \t\r'), ' ']),
        '.#',
      );
      expect([String(grid), inspect(grid)]).toEqual([rows.join('\n'), rows.join('\n')]);
      expect(grid.count('#')).toBe(rows.join('').split('#').length - 1);
    });
  });

  test('trimmed trailing spaces change nothing', () => {
    for (const text of [' #  \n    \n### \n  ', ' #\n\n###'])
      expect(String(Kind.read(Input.from(text), ' #'))).toBe(' # \n   \n###');
  });

  test.each([
    ['S.\n.', 2, 2, 'this row has 1 cells'],
    ['S.\n...', 2, 3, 'this row has 3 cells'],
    ['S.\n\n..', 2, 1, 'this row has 0 cells'],
    ['\n  S.\n  .x\n.', 3, 4, 'expected one of "S.", found "x"'],
    ['S.\n.\xa0', 2, 2, 'U+00A0'],
    ['S.\n .S', 2, 3, 'only one "S"'],
    ['..', 1, 1, 'expected a "S"'],
  ])('%j fails at its place', (text, line, column, message) => {
    expect(() => Kind.read(Input.from(text), 'S.').copy().find('S')).toThrow(
      expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
    );
  });

  test('digits are numbers', () => {
    const grid = Kind.digits(Input.from('09\n19'));
    expect([grid.count(9), String(grid)]).toEqual([2, '09\n19']);
    expect(() => Kind.digits(Input.from('0x'))).toThrow('expected a digit');
    expect(() => Kind.read(Input.from('a b'))).toThrow('list its marks');
  });
});

test('a Grid turns, flips and changes as its rows would', () => {
  check(pictures('abc'), (rows) => {
    const grid = Grid.from(rows);
    const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]));
    expect([grid.columns(), grid.transpose().rows()]).toEqual([columns, columns]);
    expect(grid.rotate().rows()).toEqual(columns.map((column) => column.toReversed()));
    expect(grid.flip().rows()).toEqual(rows.map((row) => [...row].reverse()));
    expect(String(Grid.filled(grid.width, grid.height, ({ x, y }) => rows[y][x]))).toBe(String(grid));
    for (let y = -1; y < 7; y++) for (let x = -1; x < 7; x++) expect(grid.at({ x, y })).toBe(rows[y]?.[x]);
    grid.copy().set({ x: 0, y: 0 }, 'z');
    expect(grid.count('z')).toBe(0);
    expect(() => grid.set({ x: grid.width, y: 0 }, 'z')).toThrow('outside');
  });
  expect(new Set(Grid.from(['ab', 'cd']).orientations().map(String)).size).toBe(8);
  expect(String(Grid.from([[1, 20]]).map((n) => n > 1))).toBe('.#');
});

test('a FlatGrid has the points, neighbours and regions of a Grid', () => {
  check(fc.tuple(pictures('.#o'), borders), ([rows, options]) => {
    const grid = Grid.read(inputOf(rows));
    const flat = FlatGrid.read(inputOf(rows), '.#o', options);
    const pointsOf = (positions) =>
      [...positions].filter((at) => flat.isInside(at)).map((at) => flat.pointAt(at));
    expect(pointsOf(flat.positions())).toEqual(grid.points());
    expect(flat.findAll('#o').map((at) => flat.pointAt(at))).toEqual(grid.findAll((cell) => cell !== '.'));
    expect(new Set(flat.cells.filter((_, at) => !flat.isInside(at)))).toEqual(
      new Set([options.border ? code(options.border) : OUTSIDE]),
    );
    for (const at of flat.positions()) {
      expect(pointsOf(flat.steps.map((step) => at + step))).toEqual(grid.neighbours(flat.pointAt(at)));
      expect(pointsOf(flat.allSteps.map((step) => at + step))).toEqual(grid.surrounding(flat.pointAt(at)));
    }
    const open = grid
      .map((cell) => cell !== '#')
      .regions()
      .filter(([first]) => grid.at(first) !== '#');
    for (const [walls, regions] of [
      [undefined, grid.regions()],
      ['#', open],
      [(at) => flat.cells[at] !== code('#'), open],
    ]) {
      const labels = new Int32Array(flat.cells.length).fill(-1);
      regions.forEach((region, label) => region.forEach(({ x, y }) => (labels[flat.indexOf(x, y)] = label)));
      expect(flat.regions(walls)).toEqual({ labels, sizes: regions.map((region) => region.length) });
    }
  });
});

test('distances agree with relaxing every step', () => {
  check(fc.tuple(pictures('...#S'), borders), ([rows, options]) => {
    const flat = FlatGrid.read(inputOf(rows), '.#S', options);
    const starts = flat.findAll('S');
    const far = Array.from(flat.cells, (_, at) => (starts.includes(at) ? 0 : Infinity));
    for (let round = 0; round < 36; round++)
      for (const at of flat.findAll('.')) far[at] = Math.min(...flat.steps.map((step) => far[at + step] + 1));
    const expected = Int32Array.from(far, (steps) => (steps < Infinity ? steps : -1));
    expect(flat.distances(starts, '#')).toEqual(expected);
    expect(flat.distances([...starts, ...starts], (to) => flat.cells[to] !== code('#'))).toEqual(expected);
  });
  expect(() => FlatGrid.blank(2, 2).distances(0, '#')).toThrow('not a position');
});

test('a FlatGrid of digits takes a digit as text or as a value', () => {
  const grid = FlatGrid.digits(Input.from('9.\n19'), { border: '9', others: '.' });
  expect([grid.cells[0], grid.count('9'), grid.count(9), grid.find('.')]).toEqual([
    9,
    2,
    2,
    grid.indexOf(1, 0),
  ]);
});

test('a very wide grid prints whole', () => {
  const text = `${'.#.'.repeat(70_000)}\n${'##.'.repeat(70_000)}`;
  expect(String(FlatGrid.read(Input.from(text)))).toBe(text);
});
