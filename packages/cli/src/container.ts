import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Token } from '@adventkit/core';
import 'reflect-metadata';
import { container as root, instanceCachingFactory, type InjectionToken } from 'tsyringe';
import type { Use } from './commands/command.js';
import { Builder } from './services/build/builder.js';
import { Catalogue } from './services/catalogue.js';
import { Clock } from './services/clock.js';
import { ProgramBuilds } from './services/programs/program-builds.js';
import { ownersInput } from './services/programs/program-days.js';
import { Scratch } from './services/programs/scratch.js';
import { Solver } from './services/solver/solver.js';
import { Settings } from './services/store/settings.js';
import { Store } from './services/store/store.js';
import { Terminal } from './services/terminal.js';
import { findWorkspace, Workspace } from './services/workspace.js';

/** The services whose instances must be shared, made on first use. Features and other classes need no entry. */
export function createContainer(earlySolver?: ChildProcess): {
  use: Use;
  addPlugins(folders: readonly string[]): void;
} {
  const container = root.createChildContainer();
  const use: Use = <Service>(token: Token<Service>) => container.resolve(token as InjectionToken<Service>);
  const share = <Service>(token: Token<Service>, make: () => Service): unknown =>
    container.register(token as InjectionToken<Service>, { useFactory: instanceCachingFactory(make) });
  let added: readonly string[] = [];

  container.registerSingleton(Terminal).registerSingleton(Clock).registerSingleton(Builder);
  container.registerSingleton(ProgramBuilds).registerSingleton(Scratch);
  share(Solver, () => new Solver(earlySolver));
  share(Settings, () => new Settings(process.env));
  share(Workspace, () => findWorkspace(process.cwd()));
  share(Store, () => {
    const workspace = use(Workspace);
    return new Store(join(workspace.root, 'inputs'), (puzzle) =>
      ownersInput(workspace.root, workspace.entries, puzzle),
    );
  });
  share(Catalogue, () => new Catalogue(use(Workspace), added, use(Terminal)));

  return { use, addPlugins: (folders) => void (added = folders) };
}
