import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { shellWord } from './shell-word.js';

function on(platform: string, text: string) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform')!;
  Object.defineProperty(process, 'platform', { value: platform });
  try {
    return shellWord(text);
  } finally {
    Object.defineProperty(process, 'platform', real);
  }
}

test.each([
  ['in/01.txt', 'in/01.txt'],
  ['python3 day7.py {}', '"python3 day7.py {}"'],
  ["it's", '"it\'s"'],
  ['C:\\work\\José', '"C:\\work\\José"'],
  ['@a,b', '"@a,b"'],
  ['', '""'],
])('%s is %s in every shell', (text, word) => {
  expect([on('linux', text), on('win32', text)]).toEqual([word, word]);
});

test.each([
  ['say "hi"', '"say ""hi"""'],
  ['C:\\my work\\', '"C:\\my work\\\\"'],
  ['a%PATH%b', '"a"%"PATH"%"b"'],
])('%s is %s for cmd.exe', (text, word) => {
  expect(on('win32', text)).toBe(word);
});

test('sh reads any text back', () => {
  const unit = fc.constantFrom(...'a \'"\\$`!%\n*;&{}~#é');
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 });
  const script = `printf '%s\\0' ${texts.map(shellWord).join(' ')}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0')).toEqual([...texts, '']);
});
