import { resolve } from 'node:path';
import { missingFileIn } from './missing-file.js';

const root = resolve('/home/me/aoc');

test.each([
  "FileNotFoundError: [Errno 2] No such file or directory: 'data/7.txt'",
  'panic: open data/7.txt: no such file or directory',
  `System.IO.FileNotFoundException: Could not find file '${root}/data/7.txt'.`,
  "PathNotFoundException: Cannot open file, path = 'data/7.txt' (OS Error: No such file or directory, errno = 2)",
  '** (File.Error) could not read file "data/7.txt": no such file or directory',
  'SystemError: opening file "data/7.txt": No such file or directory',
  "  cannot open file 'data/7.txt': No such file or directory",
  'Warning: file_get_contents(data/7.txt): Failed to open stream: No such file or directory',
  'program: data/7.txt: openFile: does not exist (No such file or directory)',
  `open-input-file: cannot open input file\n  path: ${root}/data/7.txt\n  system error: No such file or directory`,
  'Error: unhandled exception: cannot open: data/7.txt [IOError]',
  'lua: day7.lua:1: data/7.txt: No such file or directory',
])('%j names its file', (message) => {
  expect(missingFileIn(message, root, root)).toBe(resolve(root, 'data/7.txt'));
});

test('a file that lies far from the repository is none of its inputs', () => {
  expect(missingFileIn('open /etc/words: no such file or directory', root, root)).toBeUndefined();
});
