import type { DefaultTreeAdapterTypes } from 'parse5';

export type Node = DefaultTreeAdapterTypes.Node;
export type Element = DefaultTreeAdapterTypes.Element;

export function childrenOf(node: Node): Node[] {
  return 'childNodes' in node ? node.childNodes : [];
}

/** The elements below a node that have this tag, and this class if one is given. */
export function findAll(node: Node, tag: string, className?: string): Element[] {
  return childrenOf(node).flatMap((child) => {
    const isMatch = 'tagName' in child && child.tagName === tag && (!className || hasClass(child, className));
    return isMatch ? [child, ...findAll(child, tag, className)] : findAll(child, tag, className);
  });
}

export function hasClass({ attrs }: Element, className: string): boolean {
  return attrs.some(({ name, value }) => name === 'class' && value.split(/\s+/).includes(className));
}

export function isInvisible(node: Node): boolean {
  return ['script', 'style', 'head'].includes(node.nodeName);
}

/** A node's text as a browser flows it, with white space collapsed. */
export function flowedText(node: Node): string {
  const raw = (current: Node): string =>
    'value' in current
      ? current.value
      : childrenOf(current)
          .filter((child) => !isInvisible(child))
          .map(raw)
          .join('');
  return raw(node).replace(/\s+/g, ' ').trim();
}

export function attributeOf({ attrs }: Element, name: string): string {
  return attrs.find((attribute) => attribute.name === name)?.value ?? '';
}
