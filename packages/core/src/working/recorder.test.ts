import { Recorder } from './recorder.js';

function stepsOf(work) {
  const recorder = new Recorder();
  work(recorder);
  return recorder.steps();
}

function mapOf(picture, marks = {}) {
  const [{ title, rows }] = stepsOf((show) => show.map('Map', picture, marks));
  return [title, ...rows.map((row) => row.join(''))];
}

const at = (x, y) => ({ x, y });

test('rows with the same keys make one table, of cells as they were then', () => {
  const list = [1, 2];
  const steps = stepsOf((show) => {
    show.row({ a: list, b: true });
    list.pop();
    show.row({ a: at(1, 2), b: undefined });
    show.row({ c: [[1, 2], [3]] });
  });
  expect(steps).toEqual([
    {
      kind: 'table',
      columns: ['a', 'b'],
      rows: [
        ['1, 2', 'yes'],
        ['(1,2)', ''],
      ],
    },
    { kind: 'table', columns: ['c'], rows: [['[1, 2], [3]']] },
  ]);
});

test('a long run keeps its start and its end, and counts the rest', () => {
  const steps = stepsOf((show) => Array.from({ length: 1000 }, (_, round) => show.note(`round ${round}`)));
  const gap = steps.find(({ kind }) => kind === 'gap');
  expect([steps[0].text, steps.at(-1).text]).toEqual(['round 0', 'round 999']);
  expect(steps.length).toBeLessThan(80);
  expect(steps.length - 1 + gap.count).toBe(1000);
});

test('a path gets arrows, and later marks cover earlier ones', () => {
  const path = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
  expect(mapOf('S..\n...', { path, O: [at(0, 1), at(9, 9)] })).toEqual(['Map', 'S>.', 'Ov.']);
});

test('places are drawn from their own corner, and a vast map is cropped', () => {
  expect(mapOf([at(-1, 5), at(1, 5)])).toEqual(['Map (from -1,5)', '#.#']);
  const [title, ...rows] = mapOf([at(0, 0), at(1e9, 1e9)]);
  expect([title, rows.length, rows[0].length]).toEqual([expect.stringMatching(/top left corner/), 40, 100]);
});

test('wide cells keep their columns', () => {
  const grid = {
    width: 2,
    height: 2,
    rows: () => [
      [1, 10],
      [200, 3],
    ],
  };
  expect(mapOf(grid, { O: [at(1, 1)] })).toEqual(['Map', '  1  10', '200   O']);
});
