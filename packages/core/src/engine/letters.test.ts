import { readAnswer } from './answer.js';
import { FONTS } from './glyphs.js';
import { readLetters } from './letters.js';

function paint(letters: string, height = 6) {
  const pitch = height === 6 ? 5 : 8;
  const row = (y: number) =>
    [...letters].map((letter) => FONTS[height]![letter]!.split(' ')[y]!.padEnd(pitch, '.'));
  return Array.from({ length: height }, (_, y) => row(y).join('')).join('\n');
}

const framed = (picture: string, mark: string) => {
  const edge = mark.repeat(picture.indexOf('\n') + 2);
  return `${edge}\n${picture.replace(/^|$/gm, mark)}\n${edge}`;
};

test.each([6, 10])('every pair of letters %i high is read', (height) => {
  const letters = Object.keys(FONTS[height]!);
  const pairs = letters.flatMap((a) => letters.map((b) => a + b));
  expect(pairs.map((pair) => readLetters(paint(pair, height)))).toEqual(pairs);
});

test.each<[string, (picture: string) => string]>([
  [
    'blocks on spaces, with ragged lines',
    (picture) => picture.replaceAll('#', '█').replaceAll('.', ' ').replace(/ +$/gm, ''),
  ],
  ['swapped marks', (picture) => picture.replace(/./g, (mark) => (mark === '#' ? '.' : '#'))],
  ['spaces on blocks', (picture) => picture.replaceAll('#', ' ').replaceAll('.', '█')],
  ['emoji', (picture) => picture.replaceAll('#', '🎄').replaceAll('.', '⬛️')],
  ['cells two wide', (picture) => picture.replace(/./g, '$&$&')],
  ['a margin', (picture) => `\n\n${framed(framed(picture, '.'), ' ')}\n`],
  ['a lit frame', (picture) => framed(framed(picture, '.'), '#')],
])('it reads %s', (_, change) => {
  expect(readAnswer(change(paint('JYIE'))).answer).toBe('JYIE');
});

test('no letter is guessed: any one changed cell leaves a picture', () => {
  const picture = paint('FOE');
  for (const { 0: mark, index } of picture.matchAll(/./g)) {
    const changed = picture.slice(0, index) + (mark === '#' ? '.' : '#') + picture.slice(index + 1);
    expect(readAnswer(changed)).toEqual({ answer: changed, picture: changed });
  }
});
