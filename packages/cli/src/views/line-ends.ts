import type { LineEnds } from '../solving/program/line-ends.js';

/** What is amiss with the user's file, and what to do about it, for a program that does well with these line ends. */
export function blameText(name: string, own: LineEnds, { newline, ending, quirk }: LineEnds): string {
  if (quirk)
    return `how ${name} is saved. It has ${quirk}, which the site's inputs do not. Download the input again, or save it as plain UTF-8 without that`;
  if (newline === '\r\n' && own.newline === '\n')
    return String.raw`how the lines of ${name} end. It expects \r\n, as Windows writes, and the site's inputs have \n alone. Trim the text, and split it at \n`;
  const plain = newline === '\n' ? 'plain line ends and ' : '';
  return ending === ''
    ? `how ${name} ends. It takes a line end for a part of the data, and so needs ${plain}no final newline. Trim the text as soon as you have read it`
    : `how ${name} ends. It needs ${plain}one final newline, as the site's inputs have. Download the input again, or trim the text before you split it into lines`;
}
