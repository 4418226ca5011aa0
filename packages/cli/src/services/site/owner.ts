import { digest } from '../../base/digest.js';
import type { Earned, Ledger } from '../store/ledger.js';

/** Before it knew users' ids, adventkit named an account by the first digits of its cookie's hash. */
const COOKIE_NAME = /^[\da-f]{16}$/;

export function nameOfCookie(token: string): string {
  return digest(token).slice(0, 16);
}

/** Tells whose a stored record is. */
export class Owner {
  /** What new records call this account: its id at the site or, if that is not known, its cookie's name. */
  readonly id: string;

  constructor(
    cookieName: string,
    /** The user of each cookie that the site has been asked about. */
    private readonly users: Readonly<Record<string, string>>,
  ) {
    this.id = users[cookieName] || cookieName;
  }

  owns(account: string | undefined): boolean {
    return account !== undefined && (this.users[account] || account) === this.id;
  }

  /** A cookie that expired before the site was asked about it may have been this account's, or another's. */
  mayOwn(account: string | undefined): boolean {
    return account === undefined || this.owns(account) || (COOKIE_NAME.test(account) && !this.users[account]);
  }

  /** Puts the id in place of this account's cookies, so that the ledger means the same on another machine. */
  claim(ledger: Ledger): void {
    for (const record of [...ledger.guesses, ...(ledger.download ? [ledger.download] : [])]) {
      if (this.owns(record.account)) record.account = this.id;
    }
  }

  /** What the site has shown this account of a day. */
  progressIn({ progress, stars, download, guesses }: Ledger): Earned {
    if (progress)
      return Object.entries(progress).find(([account]) => this.owns(account))?.[1] ?? { stars: 0 };
    // A ledger from before stars were kept by account.
    const accounts = [download?.account, ...guesses.map(({ account }) => account)];
    return { stars: accounts.every((account) => this.mayOwn(account)) ? (stars ?? 0) : 0 };
  }

  noteProgress(ledger: Ledger, { stars, answers }: Earned): void {
    const known = this.progressIn(ledger);
    ledger.stars = Math.max(ledger.stars ?? 0, stars);
    ledger.progress = {
      ...ledger.progress,
      [this.id]: {
        stars: Math.max(ledger.progress ? known.stars : 0, stars),
        answers: answers ?? known.answers,
      },
    };
  }
}
