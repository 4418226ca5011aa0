import { Fault } from '@adventkit/core/host';

export class SiteError extends Fault {}

/** The request never left this machine. */
export class Unreachable extends SiteError {}

/** The site does not take the cookie. */
export class CookieRefused extends SiteError {}

/** The board is not this user's to see. */
export class NoAccess extends SiteError {}

/** An answer was sent, but no verdict came back. */
export class OutcomeUnknown extends SiteError {
  constructor(cause: string) {
    super(
      `${cause} after the answer was sent, so the outcome is unknown. \`aoc read\` shows whether it was accepted`,
    );
  }
}
