import { existsSync, statSync } from 'node:fs';
import { ancestors } from '../../base/ancestors.js';

/** The folder that a command was started in, which a change of branch may remove and make again. */
export class HomeFolder {
  private readonly path = process.cwd();

  /** Moves to the folder that now has the path, or the nearest above it, and says whether that is a move. */
  enterAgain(): boolean {
    const folder = ancestors(this.path).find((candidate) => existsSync(candidate))!;
    const [wanted, here] = [statSync(folder), statSync('.', { throwIfNoEntry: false })];
    if (here?.ino === wanted.ino && here.dev === wanted.dev) return false;
    process.chdir(folder);
    return true;
  }
}
