import { STATUS_CODES } from 'node:http';

/** "Internal Server Error", "Bad Gateway" and the like. A shorter one could be among a puzzle's random words. */
const STATUS_PHRASES = Object.entries(STATUS_CODES).flatMap(([status, phrase = '']) =>
  Number(status) >= 400 && phrase.length > 6 ? phrase : [],
);
const OTHER_PHRASES = [
  'error',
  'exception',
  'unavailable',
  'maintenance',
  'upstream',
  'denied',
  'timed out',
  'timeout',
  'time-out',
  'rate limit(ed)?',
  'try again',
  'went wrong',
];
const COMPLAINT = new RegExp(`\\b(${[...STATUS_PHRASES, ...OTHER_PHRASES].join('|')})\\b`, 'i');
const MARKUP = /^\s*<(\?xml\b|(head|body|title|h1|p|div|center|script|meta)[\s>])/i;

/** Whether a reply reads as the complaint of a server or a proxy, which some of them send with status 200. */
export function isErrorText(text: string): boolean {
  const opening = text.slice(0, 200);
  return COMPLAINT.test(opening) || MARKUP.test(opening);
}
