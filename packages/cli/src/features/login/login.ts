import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { inject, injectable } from '@adventkit/core';
import { decodeText, Fault } from '@adventkit/core/host';
import { CookieRefused, readCookie } from '@adventkit/site';
import { faultOf } from '../../base/fault-of.js';
import { ask } from '../../services/prompt.js';
import { Accounts, type Session } from '../../services/site/accounts.js';
import { Settings, type Cookie, type Credentials } from '../../services/store/settings.js';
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
    const candidates = await this.findCookies(flags, known);
    const contact = flags.contact?.trim() || known.contact || (await this.askContact());
    const cookie = await this.firstAccepted(candidates, contact);

    await settings.login.update((stored) =>
      Object.assign(stored, { session: readCookie(cookie.text), contact }),
    );
    terminal.print(
      `Stored the cookie from ${cookie.origin}, and the contact ${contact}, in ${settings.login.path}`,
    );
    const override = settings.fromVariable('AOC_SESSION');
    if (override && readCookie(override.text) !== readCookie(cookie.text)) {
      terminal.warn('AOC_SESSION holds another cookie, which comes first. Unset it to use the stored one');
    }
    return true;
  }

  private async firstAccepted([cookie, ...others]: readonly Cookie[], contact: string): Promise<Cookie> {
    const { accounts, terminal } = this;
    let session: Session | undefined;
    const fault = await faultOf(async () =>
      accounts.identify((session = await accounts.session({ cookie, contact, otherCookies: [] }))),
    );
    if (!fault) return cookie!;
    if (fault instanceof CookieRefused || !session) {
      if (others.length === 0) throw fault;
      terminal.warn(`the cookie from ${cookie!.origin} does not work`);
      return this.firstAccepted(others, contact);
    }
    // While the site is away, a first cookie may as well be stored, but none that works should make room for it.
    if (this.settings.login.read().session)
      throw new Fault(`the cookie could not be checked, so the stored one stays: ${fault.message}`);
    terminal.warn(`the cookie could not be checked: ${fault.message}`);
    return cookie!;
  }

  /** The cookie that the user gives, or else all that are already on this machine. */
  private async findCookies({ file }: LoginFlags, known: Credentials): Promise<Cookie[]> {
    const { terminal } = this;
    const found = known.cookie ? [known.cookie, ...known.otherCookies] : [];
    if (file !== undefined && file !== '-') return [{ text: readCookieFile(file), origin: 'the file' }];
    if (!process.stdin.isTTY) {
      const text = decodeText(await buffer(process.stdin)).trim();
      if (text) return [{ text, origin: 'standard input' }];
      if (known.cookie) return found;
      throw new Fault('no cookie was given. Pipe it in, give --file FILE, or run `aoc login` in a terminal');
    }
    terminal.note(
      'Log in to the site in your browser. In the developer tools, copy the cookie named "session".',
    );
    if (known.cookie) terminal.note(`Press Enter alone to use the one in ${known.cookie.origin}.`);
    const text = await ask('Cookie (not shown): ', true);
    return text ? [{ text, origin: 'the prompt' }] : found;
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
