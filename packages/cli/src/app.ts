import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Registry } from '@adventkit/core/host';
import { Builder } from './build/builder.js';
import { Clock } from './clock.js';
import { Terminal } from './render/terminal.js';
import type { Account } from './site/account.js';
import { Solver } from './solver/solver.js';
import { Settings } from './store/settings.js';
import { Store } from './store/store.js';
import { findWorkspace, pluginFolders, type Workspace } from './workspace.js';

/** The composition root: every collaborator of the commands is wired here, and made on first use. */
export class App {
  readonly terminal = new Terminal();
  readonly clock = new Clock();
  readonly builder = new Builder();
  readonly settings = new Settings(process.env);
  readonly solver: Solver;
  /** From `--plugins`. */
  addedPlugins: readonly string[] = [];

  #workspace?: Workspace;
  #registry?: Registry;
  #store?: Store;

  constructor(earlySolver?: ChildProcess) {
    this.solver = new Solver(earlySolver);
  }

  get workspace(): Workspace {
    return (this.#workspace ??= findWorkspace(process.cwd()));
  }

  get registry(): Registry {
    return (this.#registry ??= new Registry(pluginFolders(this.workspace, this.addedPlugins)));
  }

  get store(): Store {
    return (this.#store ??= new Store(join(this.workspace.root, 'inputs')));
  }

  /** Makes the next use of the registry read the manifests again. */
  forgetPlugins(): void {
    this.#registry = undefined;
  }

  /** The user's account at the site. It fails, with the next step, if the cookie or the contact is missing. */
  async account(credentials = this.settings.credentials()): Promise<Account> {
    const { openAccount } = await import('./site/account.js');
    return openAccount(credentials, this.settings, this.clock);
  }
}
