import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { decodeText, isRecord } from '@adventkit/core/host';
import { StoredFile } from './stored-file.js';

/** As it was found, before any checking. */
export interface Cookie {
  readonly text: string;
  readonly origin: string;
}

export interface Credentials {
  readonly cookie?: Cookie;
  /** Those that it hides, in order. */
  readonly otherCookies: readonly Cookie[];
  readonly contact?: string;
}

interface Login {
  session?: string;
  contact?: string;
}

/** What every workspace of one user shares, in milliseconds since the epoch. */
export interface Pace {
  lastRequest: number;
  /** When each account may answer again. */
  coolDowns: Record<string, number>;
}

/** The user's own settings: the environment, and the config folder. */
export class Settings {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  get baseUrl(): string {
    return this.env.AOC_BASE_URL || 'https://adventofcode.com';
  }

  get login(): StoredFile<Login> {
    const isValid = ({ session = '', contact = '' }: Record<string, unknown>): boolean =>
      typeof session === 'string' && typeof contact === 'string';
    return new StoredFile<Login>(join(this.folder, 'login.json'), () => ({}), isValid, 0o600);
  }

  get pace(): StoredFile<Pace> {
    const isValid = ({ lastRequest, coolDowns }: Record<string, unknown>): boolean =>
      typeof lastRequest === 'number' && isRecord(coolDowns);
    const empty = (): Pace => ({ lastRequest: 0, coolDowns: {} });
    return new StoredFile(join(this.folder, 'pace.json'), empty, isValid, 0o600);
  }

  /** The id of each cookie's user, by the cookie's name. It is empty where the site did not show one. */
  get accounts(): StoredFile<{ users: Record<string, string> }> {
    const isValid = ({ users }: Record<string, unknown>): boolean =>
      isRecord(users) && Object.values(users).every((id) => typeof id === 'string');
    return new StoredFile(join(this.folder, 'accounts.json'), () => ({ users: {} }), isValid, 0o600);
  }

  /** For what can be made again, such as the builds of programs. */
  get cacheFolder(): string {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = this.env;
    return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'adventkit');
  }

  get folder(): string {
    return join(this.configHome, 'adventkit');
  }

  credentials(): Credentials {
    const { session, contact } = this.login.read();
    const stored = session ? { text: session, origin: this.login.path } : undefined;
    const found = [
      this.fromVariable('AOC_SESSION'),
      stored,
      this.fromVariable('ADVENT_OF_CODE_SESSION'),
      ...this.otherToolsCookies(),
    ];
    const [cookie, ...otherCookies] = found.filter((candidate) => candidate !== undefined);
    return { cookie, otherCookies, contact: this.env.AOC_CONTACT?.trim() || contact };
  }

  /** The cookies that aocd and aoc-cli keep in files. */
  private otherToolsCookies(): Cookie[] {
    const aocd = (this.env.AOCD_CONFIG_DIR || this.env.AOCD_DIR || '~/.config/aocd').replace(
      /^~(?=$|[\\/])/,
      homedir,
    );
    const systemConfig =
      process.platform === 'darwin' ? join(homedir(), 'Library', 'Application Support') : this.configHome;
    const files = [
      join(aocd, 'token'),
      join(homedir(), '.adventofcode.session'),
      join(systemConfig, 'adventofcode.session'),
    ];
    return files
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      .map((origin) => ({ text: /\S+/.exec(decodeText(readFileSync(origin)))?.[0] ?? '', origin }))
      .filter(({ text }) => text !== '');
  }

  fromVariable(origin: string): Cookie | undefined {
    const text = this.env[origin]?.trim();
    return text ? { text, origin } : undefined;
  }

  private get configHome(): string {
    const system = process.platform === 'win32' ? this.env.APPDATA : undefined;
    return this.env.XDG_CONFIG_HOME || system || join(homedir(), '.config');
  }
}
