import { join } from 'node:path';
import { Fault, type PluginKey } from '@adventkit/core/host';
import type { App } from '../app.js';
import { dim, red } from '../render/style.js';
import { select, selectOne } from '../selection.js';
import { runCycle, type WatchOptions } from './cycle.js';
import { FileWatcher } from './file-watcher.js';

const CTRL_C = '\x03';
const CTRL_D = '\x04';

/** `aoc watch`. It ends when the user quits. */
export function watch(app: App, key: PluginKey, options: WatchOptions): Promise<boolean> {
  return new Promise((resolve, reject) => new Watch(app, key, options, resolve, reject).start());
}

class Watch {
  private readonly watcher = new FileWatcher(() => this.rerun(false));
  private running = new AbortController();
  /** A submission holds back reruns, so that its verdict is not wiped off the screen. */
  private isSubmitting = false;
  private isRerunDue = false;

  constructor(
    private readonly app: App,
    private readonly key: PluginKey,
    private readonly options: WatchOptions,
    private readonly onQuit: (isWell: boolean) => void,
    private readonly onBug: (error: unknown) => void,
  ) {}

  start(): void {
    const { plugins, broken } = select(this.app.registry, this.key);
    this.watcher.add([...plugins, ...broken].map(({ folder }) => join(folder, 'package.json')));
    if (process.stdin.isTTY) process.stdin.setRawMode(true);
    process.stdin.setEncoding('utf8').on('data', (text: string) => this.press(text));
    process.stdin.on('error', () => {});
    process.stdout.on('error', () => this.quit());
    this.rerun(true);
  }

  private press(text: string): void {
    // Pasted text must not act as keys, least of all as the one that submits.
    const key = text.trim().toLowerCase();
    if (key === 'q' || text.includes(CTRL_C) || text.includes(CTRL_D)) this.quit();
    else if (key === 'r' || text === '\r') this.rerun(true);
    else if (key === 's' && !this.isSubmitting) void this.submit();
  }

  private rerun(mayFetch: boolean, keepsScreen = false): void {
    this.isRerunDue = this.isSubmitting;
    if (this.isSubmitting) return;
    const { app, watcher } = this;
    if (process.stdout.isTTY && !keepsScreen) app.terminal.clearScreen();
    void this.perform((signal) => {
      app.forgetPlugins();
      return runCycle(app, selectOne(app.registry, this.key), { ...this.options, signal, watcher, mayFetch });
    });
  }

  private async submit(): Promise<void> {
    const { file, params = {}, part, timeoutSeconds } = this.options;
    if (file !== undefined || Object.keys(params).length > 0) {
      return this.app.terminal.print(
        'Nothing was submitted: with --input or --param, this is not the day’s answer.',
      );
    }
    this.isSubmitting = true;
    await this.perform(async (signal) => {
      const { submit } = await import('../site/submit.js');
      await submit(this.app, this.key, { part, timeoutSeconds, signal });
    });
    this.isSubmitting = false;
    if (this.isRerunDue) this.rerun(false, true);
  }

  /** Ends what is running, and runs this in its place. */
  private async perform(action: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { terminal, solver } = this.app;
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    try {
      await action(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Fault)) return this.onBug(error);
      terminal.print(`${red('✗')} ${error.message}`);
    }
    if (signal.aborted) return;
    terminal.print(process.stdin.isTTY ? dim('\nr rerun · s submit · q quit') : 'Watching for changes.\n');
    solver.keepReady(2);
  }

  private quit(): void {
    this.running.abort();
    this.watcher.close();
    this.onQuit(true);
  }
}
