import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';
import type { Control } from '../../services/control.js';

/** A program that ends sooner than this has only what is not an answer shown. */
const HELD_MS = 1000;
const MOST_HELD = 2 ** 20;

/**
 * Passes on what a program prints. Which lines are answers is known only at its end, so it holds the first moments
 * back. After them it may show all as it comes, since a slow program's lines are how its owner follows it.
 */
export class Printing {
  private held: { text: string; stream: string }[] | undefined = [];
  private heldLength = 0;
  private readonly decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
  private readonly timer?: NodeJS.Timeout;

  constructor(
    private readonly onEvent: NonNullable<Control['onEvent']>,
    isFollowed = false,
  ) {
    if (isFollowed) this.timer = setTimeout(() => this.release(), HELD_MS);
  }

  readonly add = (chunk: Buffer, stream: 'stdout' | 'stderr'): void => {
    const text = this.decoders[stream].write(chunk);
    if (!this.held) return this.show(text);
    this.held.push({ text, stream });
    if ((this.heldLength += text.length) > MOST_HELD) this.release();
  };

  /** Shows what is still held, without these lines, which the report shows in its own way. */
  release(shownElsewhere: readonly string[] = []): void {
    clearTimeout(this.timer);
    const skipped = new Set(shownElsewhere.flatMap((text) => text.split('\n')).map((line) => line.trim()));
    const lines = stripVTControlCharacters(this.held?.map(({ text }) => text).join('') ?? '').split(
      /(?<=\n)/,
    );
    this.held = undefined;
    const rest = lines.filter((line) => line.trim() === '' || !skipped.has(line.trim())).join('');
    if (rest.trim() !== '') this.show(rest);
  }

  private show(text: string): void {
    this.onEvent({ type: 'output', text: stripVTControlCharacters(text).replaceAll('\r\n', '\n') });
  }
}
