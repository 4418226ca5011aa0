import type { Token } from '@adventkit/core';
import type { ArgumentsCamelCase, Argv } from 'yargs';

/** Gives a feature or a service, with all that it needs. Only commands have it. */
export type Use = <Service>(token: Token<Service>) => Service;

export interface Command<Flags = unknown> {
  /** Its name and positional arguments, as yargs writes them. */
  readonly usage: string;
  readonly summary: string;
  flags(this: void, yargs: Argv): Argv<Flags>;
  /** Says whether nothing failed. */
  run(flags: ArgumentsCamelCase<Flags>, use: Use): boolean | Promise<boolean>;
}

/** Infers the type of the flags that `run` gets. */
export function command<Flags>(definition: Command<Flags>): Command {
  return definition;
}
