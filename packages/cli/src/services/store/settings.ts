import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { decodeText, isRecord } from '@adventkit/core/host';
import { StoredFile } from './stored-file.js';

export interface Credentials {
  /** As it was found, before any checking. */
  readonly cookie?: { readonly text: string; readonly origin: string };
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
    return new StoredFile<Login>(
      join(this.configHome, 'adventkit', 'login.json'),
      () => ({}),
      isValid,
      0o600,
    );
  }

  get pace(): StoredFile<Pace> {
    const isValid = ({ lastRequest, coolDowns }: Record<string, unknown>): boolean =>
      typeof lastRequest === 'number' && isRecord(coolDowns);
    const empty = (): Pace => ({ lastRequest: 0, coolDowns: {} });
    return new StoredFile(join(this.configHome, 'adventkit', 'pace.json'), empty, isValid, 0o600);
  }

  credentials(): Credentials {
    const { session, contact } = this.login.read();
    const stored = session ? { text: session, origin: this.login.path } : undefined;
    return {
      cookie: this.fromVariable('AOC_SESSION') ?? stored ?? this.otherToolsCookie(),
      contact: this.env.AOC_CONTACT?.trim() || contact,
    };
  }

  /** The cookie that aocd or aoc-cli already has. */
  otherToolsCookie(): Credentials['cookie'] {
    const { AOCD_CONFIG_DIR, AOCD_DIR } = this.env;
    const systemConfig =
      process.platform === 'darwin' ? join(homedir(), 'Library', 'Application Support') : this.configHome;
    const files = [
      join(AOCD_CONFIG_DIR || AOCD_DIR || join(homedir(), '.config', 'aocd'), 'token'),
      join(homedir(), '.adventofcode.session'),
      join(systemConfig, 'adventofcode.session'),
    ];
    const inFiles = files
      .filter((path) => existsSync(path))
      .map((origin) => ({ text: /\S+/.exec(decodeText(readFileSync(origin)))?.[0] ?? '', origin }));
    return this.fromVariable('ADVENT_OF_CODE_SESSION') ?? inFiles.find(({ text }) => text !== '');
  }

  fromVariable(origin: string): Credentials['cookie'] {
    const text = this.env[origin]?.trim();
    return text ? { text, origin } : undefined;
  }

  private get configHome(): string {
    const system = process.platform === 'win32' ? this.env.APPDATA : undefined;
    return this.env.XDG_CONFIG_HOME || system || join(homedir(), '.config');
  }
}
