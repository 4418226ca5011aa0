import { forTerminal, unstyled, visible, yellow } from '../base/text/style.js';

/** All output passes through here, and so through `forTerminal`. */
export class Terminal {
  private hasStatus = false;
  /** A solution's printing has left the cursor in the middle of a line. */
  private isMidLine = false;

  get columns(): number {
    return (process.stdout.isTTY && process.stdout.columns) || Infinity;
  }

  /** Whether someone is there to answer a question. */
  get isInteractive(): boolean {
    return Boolean(process.stdout.isTTY && process.stdin.isTTY);
  }

  /** A line of results, on standard output. */
  print(text = ''): void {
    this.endLine();
    this.write(process.stdout, `${text}\n`);
  }

  /** A line for the person and not for a script, on standard error. */
  note(text = ''): void {
    this.endLine();
    this.write(process.stderr, `${text}\n`);
  }

  warn(text: string): void {
    this.note(`${yellow('warning:')} ${text}`);
  }

  /** What a solution printed, which need not be whole lines. */
  log(text: string): void {
    this.write(process.stderr, text);
    this.isMidLine = !unstyled(text).endsWith('\n');
  }

  json(document: object): void {
    // An error's message may have been styled for a terminal.
    const plain = (key: string, value: unknown): unknown =>
      key === 'message' && typeof value === 'string' ? unstyled(value) : value;
    process.stdout.write(`${visible(JSON.stringify(document, plain, 2))}\n`);
  }

  /** A line that the next output replaces. It appears only on a terminal. */
  status(text: string): void {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    this.endLine();
    this.write(process.stderr, text.slice(0, (process.stderr.columns || 80) - 1));
    this.hasStatus = true;
  }

  clearStatus(): void {
    if (this.hasStatus) process.stderr.write('\r\x1b[K');
    this.hasStatus = false;
  }

  clearScreen(): void {
    this.hasStatus = this.isMidLine = false;
    process.stdout.write('\x1b[H\x1b[2J');
  }

  /** Takes the whole screen, and leaves what was on it for afterwards. */
  takeScreen(): { paint(lines: readonly string[]): void; release(): void } {
    const { stdout } = process;
    this.clearStatus();
    stdout.write('\x1b[?1049h\x1b[?25l');
    return {
      paint: (lines) =>
        void stdout.write(
          `\x1b[H${lines.map((line) => `\x1b[2K${forTerminal(line, !process.env.NO_COLOR)}`).join('\r\n')}\x1b[J`,
        ),
      release: () => void stdout.write('\x1b[?25h\x1b[?1049l'),
    };
  }

  /** Resolves once all output has left the process. */
  async flush(): Promise<void> {
    this.clearStatus();
    this.endLine();
    await Promise.all(
      [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
    );
  }

  private endLine(): void {
    if (this.isMidLine) process.stderr.write('\n');
    this.isMidLine = false;
  }

  private write(stream: NodeJS.WriteStream, text: string): void {
    this.clearStatus();
    stream.write(forTerminal(text, stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'));
  }
}
