import { plainText, type Block, type Span } from '@adventkit/site';
import { bold, cyan, green, unstyled } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import width from '../../base/text/width.js';

const WIDEST = 100;

/** A part's text, wrapped to the terminal. Code blocks are never wrapped, since their shape is their meaning. */
export function puzzleText(article: readonly Block[], columns: number): string {
  const render = (block: Block): string => {
    if (block.kind === 'heading') return bold(green(plainText(block).trim()));
    if (block.kind === 'pre') return indent(styled(block.spans, false).replace(/\n+$/, ''), 4);
    const margin = 2 * block.depth;
    const text = indent(wrap(styled(block.spans, true), Math.min(columns, WIDEST) - margin), margin);
    return block.kind === 'item' ? `${' '.repeat(margin - 2)}- ${text.trimStart()}` : text;
  };
  const gap = (index: number): string =>
    index === 0 ? '' : article[index - 1]!.kind === 'item' && article[index]!.kind === 'item' ? '\n' : '\n\n';
  return article.map((block, index) => gap(index) + render(block)).join('');
}

function styled(spans: readonly Span[], marksCode: boolean): string {
  return spans
    .map(({ text, isCode, isEmphasised }) => {
      const coloured = isCode && marksCode ? cyan(text) : text;
      return isEmphasised ? bold(coloured) : coloured;
    })
    .join('');
}

function wrap(text: string, columns: number): string {
  const lines: string[] = [];
  for (const word of text.trim().split(/ +/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && width(unstyled(longer)) <= columns) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join('\n');
}
