import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { emitKeypressEvents, type Key } from 'node:readline';
import { inject, injectable } from '@adventkit/core';
import { plural } from '../../base/text/quantities.js';
import { UsageError } from '../../base/usage-error.js';
import { writeWhole } from '../../services/store/write-whole.js';
import { Terminal } from '../../services/terminal.js';
import { Playback, stillOf } from './playback.js';
import { Reel } from './reel.js';

/** `aoc run --show` and `--record`. */
@injectable()
export class Frames {
  constructor(@inject(Terminal) private readonly terminal: Terminal) {}

  /** Runs a day, and then presents what it showed. It says whether both went well. */
  async present(
    { show, record }: { show?: boolean; record?: string },
    run: (onEvent: Reel['take']) => Promise<boolean>,
  ): Promise<boolean> {
    const { terminal } = this;
    if (record) requireReplaceable(record);
    const reel = new Reel();
    const isWell = await run(reel.take);
    const { frames } = reel;
    if (frames.length === 0) {
      terminal.note(
        `The day showed no frame${record ? ', so nothing was recorded' : ''}. Inject Screen, and call screen.show(grid)`,
      );
      return isWell && !record;
    }

    if (record) {
      await writeWhole(resolve(record), (await import('./gif.js')).gifOf(frames));
      terminal.note(`Wrote ${plural(frames.length, 'frame')} to ${record}`);
    }
    if (show && terminal.isInteractive) await this.play(new Playback(frames));
    else if (show)
      terminal.note(
        `${stillOf(frames.at(-1)!)}\nThis is the last of ${plural(frames.length, 'frame')}. A terminal plays them all.`,
      );
    return isWell;
  }

  private async play(playback: Playback): Promise<void> {
    const { stdin, stdout } = process;
    const screen = this.terminal.takeScreen();
    let timer: NodeJS.Timeout | undefined;
    const draw = (): void => {
      clearTimeout(timer);
      screen.paint(playback.lines(stdout.columns || 80, stdout.rows || 24));
      if (!playback.isPaused) timer = setTimeout(() => (playback.tick(), draw()), playback.delayMs);
    };

    emitKeypressEvents(stdin);
    stdin.setRawMode(true);
    stdout.on('resize', draw);
    await new Promise<void>((quit) => {
      process.on('SIGTERM', quit);
      stdin.on('end', quit).on('keypress', (text: string | undefined, { name, ctrl }: Key) => {
        if (name === 'q' || name === 'escape' || ctrl) return quit();
        playback.press(name ?? text ?? '?');
        draw();
      });
      draw();
    });
    clearTimeout(timer);
    stdin.setRawMode(false).removeAllListeners('keypress').pause();
    screen.release();
  }
}

/** A recording takes the place of an earlier one, and of no other file. */
function requireReplaceable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isFile() && (stats.size === 0 || readFileSync(path).toString('latin1', 0, 4) === 'GIF8')) return;
  throw new UsageError(
    `${path} is not a GIF, and was left as it is. --record names the file to write, as in --record day.gif`,
  );
}
