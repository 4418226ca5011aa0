import { childrenOf, hasClass, isInvisible, type Node } from './html.js';

export interface Span {
  readonly text: string;
  readonly isCode: boolean;
  readonly isEmphasised: boolean;
}

/** A puzzle's text is a flat list of these. Only `pre` keeps its line breaks and spaces. */
export interface Block {
  readonly kind: 'heading' | 'paragraph' | 'item' | 'pre';
  /** How many lists it is inside. */
  readonly depth: number;
  readonly spans: Span[];
}

type Context = Omit<Block, 'spans'> & Omit<Span, 'text'>;

const KINDS: Partial<Record<string, Block['kind']>> = {
  h2: 'heading',
  p: 'paragraph',
  li: 'item',
  pre: 'pre',
};

export function readArticle(article: Node): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;

  const visit = (node: Node, context: Context): void => {
    if ('value' in node || node.nodeName === 'br') {
      const { kind, depth, isCode, isEmphasised } = context;
      const raw = 'value' in node ? node.value : '\n';
      if (!open) blocks.push((open = { kind, depth, spans: [] }));
      open.spans.push({ text: kind === 'pre' ? raw : raw.replace(/\s+/g, ' '), isCode, isEmphasised });
    } else if ('tagName' in node && !isInvisible(node)) {
      const kind = context.kind === 'pre' ? undefined : KINDS[node.tagName];
      const inner = {
        kind: kind ?? context.kind,
        depth: context.depth + Number(node.tagName === 'li'),
        isCode: context.isCode || node.tagName === 'code',
        isEmphasised: context.isEmphasised || (node.tagName === 'em' && !hasClass(node, 'star')),
      };
      if (kind) open = undefined;
      for (const child of childrenOf(node)) visit(child, inner);
      if (kind) open = undefined;
    }
  };

  visit(article, { kind: 'paragraph', depth: 0, isCode: false, isEmphasised: false });
  return blocks.filter((block) => plainText(block).trim() !== '');
}

export function plainText({ spans }: Pick<Block, 'spans'>): string {
  return spans.map(({ text }) => text).join('');
}

/** A stretch of neighbouring spans, with the block's text on each side. */
export interface Run {
  readonly text: string;
  readonly isCode: boolean;
  readonly before: string;
  readonly after: string;
}

export function runsOf({ spans }: Block, flag: 'isEmphasised' | 'isCode'): Run[] {
  const textOf = (start: number, end?: number): string => plainText({ spans: spans.slice(start, end) });
  return spans.flatMap((span, start) => {
    if (!span[flag] || spans[start - 1]?.[flag]) return [];
    let end = start;
    while (spans[end]?.[flag]) end++;
    const isCode = spans.slice(start, end).every((inner) => inner.isCode);
    return { text: textOf(start, end).trim(), isCode, before: textOf(0, start), after: textOf(end) };
  });
}
