import { unstyled } from '../../base/text/style.js';
import { typeErrorsText } from './type-errors.js';

const textOf = (...lines) => unstyled(typeErrorsText(lines.join('\r\n'), '/nowhere') ?? 'nothing');

test('the first few errors are shown, and the rest counted', () => {
  const errors = [1, 2, 3, 4, 5].map((n) => `src/a (b).ts(${n},2): error TS2322: Wrong ${n}.\r\n  Because.`);
  expect(textOf(...errors)).toMatch(
    /^5 type errors\n.*a \(b\)\.ts:1:2 {2}Wrong 1\.\n.*\n.*Wrong 3\.\nand 2 more$/,
  );
});

test('right types and faulty tests show nothing', () => {
  expect(textOf('')).toBe('nothing');
  expect(textOf('src/index.test.ts(1,1): error TS2304: Wrong.')).toBe('nothing');
});

test.each(['error TS2688: No jest.', 'tsconfig.json(1,3): error TS5083: No jest.'])(
  '%j is not taken for right types',
  (line) => expect(textOf(line)).toBe('Types may not have been checked. TypeScript says: No jest.'),
);
