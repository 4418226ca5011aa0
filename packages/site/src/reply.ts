import { parse } from 'parse5';
import { findAll, flowedText } from './html.js';

/** What the site said to an answer. */
export interface Reply {
  /** Only the first four judge the answer. */
  readonly verdict:
    'right' | 'wrong' | 'too-high' | 'too-low' | 'too-soon' | 'wrong-level' | 'empty' | 'unknown';
  /** How long the site will take no answer, for any puzzle. */
  readonly waitSeconds?: number;
  readonly text: string;
}

const VERDICTS: [RegExp, Reply['verdict']][] = [
  [/That's not the right answer.*your answer is too high/i, 'too-high'],
  [/That's not the right answer.*your answer is too low/i, 'too-low'],
  [/That's not the right answer/i, 'wrong'],
  [/That's the right answer|You've finished every puzzle/i, 'right'],
  [/You gave an answer too recently/i, 'too-soon'],
  [/You don't seem to be solving the right level/i, 'wrong-level'],
  [/You need to actually provide an answer/i, 'empty'],
];

const SECONDS_IN: Partial<Record<string, number>> = { h: 3600, m: 60, s: 1 };
/** The site's shortest penalty, assumed when a reply names none that can be read. */
const USUAL_WAIT = 60;

export function readReply(html: string): Reply {
  const document = parse(html);
  const [main = document] = findAll(document, 'main');
  const text = flowedText(findAll(main, 'article')[0] ?? main).replace(
    /\s*\[(Return|Continue) to [^\]]*\]/g,
    '',
  );
  // The echo is the user's own text, which must not be taken for a verdict.
  const said = text.replace(/\(You guessed .*/, '').replaceAll('’', "'");

  const verdict = VERDICTS.find(([pattern]) => pattern.test(said))?.[1] ?? 'unknown';
  const isPenalised = ['wrong', 'too-high', 'too-low', 'too-soon'].includes(verdict);
  return { verdict, text, waitSeconds: isPenalised ? (readWait(said) ?? USUAL_WAIT) : undefined };
}

/** Reads "You have 2m 16s left to wait" and "please wait one minute". */
function readWait(text: string): number | undefined {
  const phrase =
    /You have ([\dhms ]+) left to wait/i.exec(text) ?? /please wait (\w+ (?:hour|minute|second))/i.exec(text);
  const amounts = [...(phrase?.[1] ?? '').replace(/^(one|an?) /i, '1').matchAll(/(\d+) ?([hms])/g)];
  if (amounts.length === 0) return undefined;
  return amounts.reduce((sum, [, count, unit]) => sum + Number(count) * SECONDS_IN[unit!]!, 0);
}
