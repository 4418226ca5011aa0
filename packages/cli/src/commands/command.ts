import type { ArgumentsCamelCase, Argv } from 'yargs';
import type { App } from '../app.js';

export interface Command<Flags = unknown> {
  /** Its name and positional arguments, as yargs writes them. */
  readonly usage: string;
  readonly summary: string;
  flags(this: void, yargs: Argv): Argv<Flags>;
  /** Says whether nothing failed. */
  run(app: App, flags: ArgumentsCamelCase<Flags>): boolean | Promise<boolean>;
}

/** Infers the type of the flags that `run` gets. */
export function command<Flags>(definition: Command<Flags>): Command {
  return definition;
}
