import type * as Crypto from 'node:crypto';
import type { Random } from '@adventkit/core';
import { advance, isAtVault, type Walk } from './rooms.js';

/** A passcode of eight letters with one shortest path to the vault. Every scale is alike. */
export function generate(random: Random): string {
  // A generator cannot wait for the service, and a run of the day should not pay for loading this.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { hash } = require('node:crypto') as typeof Crypto;
  for (;;) {
    const passcode = random.text(8);
    let walks: Walk[] = [{ text: passcode, x: 0, y: 0 }];
    while (walks.length > 0 && !walks.some(isAtVault))
      walks = advance(
        walks,
        walks.map(({ text }) => hash('md5', text)),
      );
    if (walks.filter(isAtVault).length === 1) return passcode;
  }
}
