import type { Source } from '@adventkit/core/host';
import { digest } from '../base/digest.js';
import {
  acceptedFor,
  guessesFor,
  objectionsTo,
  type Ledger,
  type Question,
} from '../services/store/ledger.js';
import type { Judge } from './result.js';

export function judgeBy(expected: string | undefined, answer: string): ReturnType<Judge> {
  if (expected === undefined) return { status: 'solved' };
  return { status: answer === expected ? 'correct' : 'wrong', expected };
}

/** Judges by the accepted answers and the site's verdicts for this very input. */
export function judgeByLedger(ledger: Ledger, source: Source, params?: Question['params']): Judge {
  if (ledger.answers.length + ledger.guesses.length === 0) return () => ({ status: 'solved' });
  const input = digest(source.bytes);
  return (part, answer) => {
    const accepted = acceptedFor(ledger, { part, input, params });
    const [objection] = objectionsTo(answer, guessesFor(ledger, { part, input, params }));
    // The site's word counts for more than an answer that the user accepted.
    if (objection && (!accepted || (accepted.by === 'user' && accepted.answer === answer))) {
      return { status: 'wrong', note: objection };
    }
    return judgeBy(accepted?.answer, answer);
  };
}
