import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { inject, injectable } from '@adventkit/core';
import { decodeText, Fault } from '@adventkit/core/host';
import { readCookie, SiteError } from '@adventkit/site';
import { ask } from '../../services/prompt.js';
import { Accounts } from '../../services/site/accounts.js';
import { Settings, type Credentials } from '../../services/store/settings.js';
import { Terminal } from '../../services/terminal.js';

export interface LoginFlags {
  readonly file?: string;
  readonly contact?: string;
}

/** `aoc login`. */
@injectable()
export class Login {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Settings) private readonly settings: Settings,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** A cookie that the site rejects does not replace the stored one. */
  async run(flags: LoginFlags): Promise<boolean> {
    const { settings, terminal } = this;
    const known = settings.credentials();
    const cookie = await this.findCookie(flags, known);
    const contact = flags.contact?.trim() || known.contact || (await this.askContact());
    const { client } = await this.accounts.open({ cookie, contact });

    let isAccepted: boolean | undefined;
    try {
      isAccepted = await client.isLoggedIn();
    } catch (error) {
      if (!(error instanceof SiteError)) throw error;
      terminal.warn(`the cookie could not be checked: ${error.message}`);
    }
    if (isAccepted === false) {
      throw new Fault(
        `the site did not accept the cookie from ${cookie?.origin}, which has probably expired. Copy a new one from your browser`,
      );
    }

    await settings.login.update((stored) =>
      Object.assign(stored, { session: readCookie(cookie!.text), contact }),
    );
    terminal.print(
      `Stored the cookie from ${cookie?.origin}, and the contact ${contact}, in ${settings.login.path}`,
    );
    const override = settings.fromVariable('AOC_SESSION');
    if (override && readCookie(override.text) !== readCookie(cookie!.text)) {
      terminal.warn('AOC_SESSION holds another cookie, which comes first. Unset it to use the stored one');
    }
    return true;
  }

  private async findCookie({ file }: LoginFlags, known: Credentials): Promise<Credentials['cookie']> {
    const { terminal } = this;
    if (file !== undefined && file !== '-') return { text: readCookieFile(file), origin: 'the file' };
    if (!process.stdin.isTTY) {
      const text = decodeText(await buffer(process.stdin)).trim();
      if (text) return { text, origin: 'standard input' };
      if (known.cookie) return known.cookie;
      throw new Fault('no cookie was given. Pipe it in, give --file FILE, or run `aoc login` in a terminal');
    }
    terminal.note(
      'Log in to the site in your browser. In the developer tools, copy the cookie named "session".',
    );
    if (known.cookie) terminal.note(`Press Enter alone to use the one in ${known.cookie.origin}.`);
    const text = await ask('Cookie (not shown): ', true);
    return text ? { text, origin: 'the prompt' } : known.cookie;
  }

  private async askContact(): Promise<string> {
    const { terminal } = this;
    if (!process.stdin.isTTY)
      throw new Fault('the site asks for a contact in every request. Give --contact EMAIL');
    terminal.note(
      'The site asks tools to say who runs them. Your contact goes into the User-Agent of each request.',
    );
    return ask('Contact (an email address or a URL): ');
  }
}

function readCookieFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch {
    // The path is not shown, since it may be the cookie itself, pasted by mistake.
    throw new Fault('the file given to --file cannot be read. Check its path');
  }
}
