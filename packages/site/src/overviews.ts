// The pages that are about an account, and not about one puzzle.
import { parse } from 'parse5';
import { attributeOf, findAll, flowedText, hasClass, type Node } from './html.js';

type Reading<Value> = Value | 'logged out' | undefined;

export function readUserId(html: string): string | undefined {
  return findAll(parse(html), 'code').flatMap(
    (code) => /^ownerproof-(\d+)-/.exec(flowedText(code))?.[1] ?? [],
  )[0];
}

/** The stars of each open day. */
export function readYear(html: string): Reading<Map<number, number>> {
  const document = parse(html);
  const [calendar] = findAll(document, 'pre', 'calendar');
  if (isLoggedOut(document)) return 'logged out';
  if (!calendar) return undefined;
  const stars = new Map<number, number>();
  for (const link of findAll(calendar, 'a')) {
    const day = /(?:^|\s)calendar-day(\d+)(?:\s|$)/.exec(attributeOf(link, 'class'))?.[1];
    const isDone = hasClass(calendar, 'calendar-perfect') || hasClass(link, 'calendar-verycomplete');
    if (day) stars.set(Number(day), isDone ? 2 : Number(hasClass(link, 'calendar-complete')));
  }
  return stars;
}

/** The stars of each year. */
export function readEvents(html: string): Reading<Map<number, number>> {
  const document = parse(html);
  if (isLoggedOut(document)) return 'logged out';
  const years = findAll(document, 'div', 'eventlist-event').flatMap((event): [number, number][] => {
    const year = /^\[(\d{4})\]/.exec(flowedText(event))?.[1];
    const [count] = findAll(event, 'span', 'star-count');
    return year ? [[Number(year), count ? parseInt(flowedText(count), 10) || 0 : 0]] : [];
  });
  return years.length > 0 ? new Map(years) : undefined;
}

export function readBoardIds(html: string): Reading<number[]> {
  const document = parse(html);
  if (isLoggedOut(document)) return 'logged out';
  const ids = findAll(document, 'a').flatMap(
    (link) => /\/private\/view\/(\d+)/.exec(attributeOf(link, 'href'))?.[1] ?? [],
  );
  return [...new Set(ids.map(Number))];
}

function isLoggedOut(document: Node): boolean {
  return findAll(document, 'a').some((link) => attributeOf(link, 'href').endsWith('/auth/login'));
}
