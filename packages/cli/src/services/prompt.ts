import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { Fault } from '@adventkit/core/host';

/** Asks on the terminal. What is typed to a secret question is not shown. */
export function ask(question: string, isSecret = false): Promise<string> {
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: isSecret ? silence : process.stderr,
    terminal: true,
  });
  if (isSecret) process.stderr.write(question);
  return new Promise<string>((resolve, reject) => {
    lines.on('close', () => {
      process.stderr.write(isSecret ? '\n' : '');
      reject(new Fault('cancelled, and nothing was changed'));
    });
    lines.question(question, (answer) => {
      resolve(answer.trim());
      lines.close();
    });
  });
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await ask(`${question} [y/N] `));
}
