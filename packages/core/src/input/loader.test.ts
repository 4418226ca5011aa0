import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeSource, MAX_INPUT_BYTES, sourceOf, textOf } from './loader.js';
import { readSourceFile } from './read-source.js';

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each<[string, string | Buffer]>([
  ['LF', ' a \n\né\n'],
  ['no final newline', ' a \n\né'],
  ['CRLF and a BOM', '\ufeff a \r\n\r\né\r\n\r\n'],
  ['CR', ' a \r\ré\r'],
  ['UTF-16 LE', utf16(' a \r\n\r\né\r\n')],
  ['UTF-16 BE', utf16(' a \n\né').swap16()],
])('%s gives the normal form, with its spaces', (_, raw) => {
  expect(textOf(sourceOf(raw))).toBe(' a \n\né');
});

test('dropped lines still count', () => {
  expect(sourceOf('\r\n\r\nx').firstLine).toBe(3);
});

test.each<[string | Buffer, RegExp]>([
  ['', /empty/],
  ['\ufeff \n\n', /empty/],
  ['a\0b', /binary/],
  [Buffer.from([0x89, 0x50]), /binary/],
  [utf16('abc').subarray(0, 5), /UTF-16/],
  ['\n<!doctype HTML>', /HTML/],
  ['<!-- saved -->\n<html lang="en">', /HTML/],
  ['Puzzle inputs differ by user.', /log in/],
  ["Please don't repeatedly request this endpoint", /locked/],
  [`53616c7465645f5f${'ab'.repeat(40)}`, /cookie/],
  [`{ "session": "${'ab'.repeat(48)}" }`, /cookie/],
  [`${'c0ffee'.repeat(16)}\n`, /cookie/],
  ['404 Not Found\n', /error message/],
])('%j is refused', (raw, cause) => {
  expect(() => sourceOf(raw)).toThrow(cause);
});

test('angle brackets alone are an input', () => {
  expect(textOf(sourceOf('<{([<!>'))).toBe('<{([<!>');
});

test('a folder, a missing file and too much input each have their cause', () => {
  expect(() => readSourceFile(tmpdir())).toThrow(/folder/);
  expect(() => readSourceFile(join(__dirname, 'missing.txt'))).toThrow(/does not exist/);
  expect(() => decodeSource(new Uint8Array(MAX_INPUT_BYTES + 1))).toThrow(/64 MiB/);
});

test('many comments are an input, and do not hang the check for HTML', () => {
  expect(textOf(sourceOf('<!-- c -->\n'.repeat(90))).split('\n')).toHaveLength(90);
});
