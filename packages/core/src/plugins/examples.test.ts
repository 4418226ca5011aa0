import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readExamples } from './examples.js';

const folder = mkdtempSync(join(tmpdir(), 'adventkit-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(json: string | Buffer) {
  writeFileSync(join(folder, 'examples.json'), json);
  return readExamples(folder);
}

test('a file as Windows saves it is read, and 0 is an answer', () => {
  const [example] = read(Buffer.from('\ufeff[{ "text": "a", "part2": 0 }]\r\n', 'utf16le'));
  expect([...example!.expected]).toEqual([[2, '0']]);
});

test.each([
  ['{}', /must be a list/],
  ['[\n{,}]', /examples\.json:2 is not valid JSON/],
  ['[{ "text": "a", "part_1": 1 }]', /example 1: unknown key "part_1"/],
  ['[{ "text": "a", "part1": 9007199254740993 }]', /Quote a large number/],
  ['[{ "text": "a", "file": "a.txt" }]', /either "file" or "text"/],
])('%j is refused', (json, cause) => {
  expect(() => read(json)).toThrow(cause);
});
