import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault, hasCode, messageOf, type Part, type PluginKey } from '@adventkit/core/host';
import { bold, dim, red } from '../../base/text/style.js';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/control.js';
import { PROGRAMS_FILE } from '../../services/programs/programs-file.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';
import { Runnables } from '../../solving/runnables.js';
import { select, selectOne } from '../../solving/selection.js';
import { Cycle, type Focus, type WatchOptions } from './cycle.js';
import { FileWatcher } from './file-watcher.js';
import { HomeFolder } from './home-folder.js';
import { checkTypesSoon } from './type-check.js';

/** Sends the day's answer. */
export type Submitter = (options: Control & { part?: Part }) => Promise<unknown>;

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const FOCUS_KEYS: Record<string, Focus> = { a: 'all', e: 'examples', i: 'input' };

/** `aoc watch`. */
@injectable()
export class Watch {
  private readonly watcher = new FileWatcher(() => this.rerun(false));
  private readonly home = new HomeFolder();
  private running = new AbortController();
  /** A submission holds back reruns, so that its verdict is not wiped off the screen. */
  private isSubmitting = false;
  private isRerunDue = false;
  private session!: {
    key: PluginKey;
    options: WatchOptions;
    submit: Submitter;
    end(): void;
    crash(error: unknown): void;
  };

  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Cycle) private readonly cycle: Cycle,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It ends when the user quits. */
  run(key: PluginKey, options: WatchOptions, submit: Submitter): Promise<boolean> {
    this.catalogue.forget();
    const { plugins, broken } = select(this.catalogue.of(key), key);
    this.watcher.add([...plugins, ...broken].map(({ folder }) => join(folder, 'package.json')));
    this.watcher.add([join(this.workspace.root, PROGRAMS_FILE)]);
    return new Promise((resolve, reject) => {
      this.session = { key, options, submit, end: () => resolve(true), crash: reject };
      if (process.stdin.isTTY) process.stdin.setRawMode(true);
      process.stdin.setEncoding('utf8').on('data', (text: string) => this.press(text));
      process.stdin.on('error', () => {}).resume();
      process.stdout.on('error', () => this.quit());
      this.rerun(true, true);
    });
  }

  private press(text: string): void {
    // Pasted text must not act as keys, least of all as the one that submits.
    const key = text.trim().toLowerCase();
    const focus = /^[1-9]$/.test(key)
      ? Number(key)
      : Object.hasOwn(FOCUS_KEYS, key)
        ? FOCUS_KEYS[key]
        : undefined;
    if (focus) this.session.options = { ...this.session.options, focus };
    if (key === 'q' || text.includes(CTRL_C) || text.includes(CTRL_D)) this.quit();
    else if (focus || key === 'r' || text === '\r') this.rerun(true);
    else if (key === 's' && !this.isSubmitting) void this.submit();
  }

  private rerun(mayFetch: boolean, keepsScreen = false): void {
    this.isRerunDue = this.isSubmitting;
    if (this.isSubmitting) return;
    const { catalogue, watcher } = this;
    const { key, options } = this.session;
    if (process.stdout.isTTY && !keepsScreen) this.terminal.clearScreen();
    void this.perform((signal) => {
      // The processes that wait were started in the folder that has gone.
      if (this.home.enterAgain()) this.runnables.reset();
      catalogue.forget();
      const plugin = selectOne(catalogue.of(key), key);
      return this.cycle
        .run(plugin, { ...options, signal, watcher, mayFetch })
        .then(() => checkTypesSoon(plugin.folder, signal, (text) => this.terminal.print(text)));
    });
  }

  private async submit(): Promise<void> {
    const { file, params = {}, part, timeoutSeconds } = this.session.options;
    if (file !== undefined || Object.keys(params).length > 0) {
      return this.terminal.print(
        'Nothing was submitted: with --input or --param, this is not the day’s answer.',
      );
    }
    this.isSubmitting = true;
    await this.perform((signal) => this.session.submit({ part, timeoutSeconds, signal }));
    this.isSubmitting = false;
    if (this.isRerunDue) this.rerun(false, true);
  }

  /** Ends what is running, and runs this in its place. */
  private async perform(action: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    const { terminal } = this;
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    try {
      await action(signal);
    } catch (error) {
      if (signal.aborted) return;
      // A file may go at any moment of a run, and its coming back starts the next.
      if (!(error instanceof Fault) && !hasCode(error, 'ENOENT')) return this.session.crash(error);
      terminal.print(`${red('✗')} ${messageOf(error)}`);
    }
    if (signal.aborted) return;
    terminal.print(
      process.stdin.isTTY ? `\n${keysText(this.session.options.focus)}` : 'Watching for changes.\n',
    );
    this.runnables.warmUp();
  }

  private quit(): void {
    this.running.abort();
    this.watcher.close();
    this.session.end();
  }
}

function keysText(focus: Focus): string {
  const choices = Object.entries(FOCUS_KEYS).map(([key, name]) =>
    (name === focus ? bold : dim)(`${key} ${name}`),
  );
  const one = typeof focus === 'number' ? bold(`1-9 example ${focus}`) : dim('1-9 one example');
  return [...choices.toSpliced(2, 0, one), dim('r rerun'), dim('s submit'), dim('q quit')].join(dim(' · '));
}
