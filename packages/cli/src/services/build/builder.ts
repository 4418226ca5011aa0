import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import type { Plugin } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { faultOf } from '../../base/fault-of.js';
import { BUILD_ID, isCheckout, TOOL_ROOT } from '../../base/tool.js';
import type { Bundle } from '../../child/protocol.js';
import { writeWhole } from '../store/write-whole.js';
import { Terminal } from '../terminal.js';
import { fingerprint, isFresh, type Sources } from './fingerprint.js';
import { workingFilesIn } from './working-entry.js';

export interface Build extends Bundle {
  readonly sources: Sources;
  /** Why it could not be stored. It still runs, since the solver gets the code itself. */
  readonly unsaved?: string;
}

/** The last line of a bundle. Being in the same file, it can never describe another build. */
interface Trailer extends Pick<Bundle, 'workers'> {
  readonly identity: string;
  readonly sources: [key: string, fingerprint: string][];
}

const TRAILER_MARK = '\n// adventkit build ';

/** Gives each plugin's current build, from its dist/ if that is fresh. */
@injectable()
export class Builder {
  /** An installed copy has the shipped days' builds, and may not be able to write new ones. */
  private readonly trustsShipped = !isCheckout(TOOL_ROOT);
  private hasWarned = false;

  constructor(@inject(Terminal) private readonly terminal: Terminal) {}

  build({ folder }: Plugin): Promise<Build> {
    return this.current(folder, false);
  }

  /** The one bundle of a plugin's working and mistakes, if it has either. The day's own bundle holds neither. */
  async buildWorking({ folder }: Plugin): Promise<Build | undefined> {
    return workingFilesIn(folder).length > 0 ? this.current(folder, true) : undefined;
  }

  private async current(folder: string, isWorking: boolean): Promise<Build> {
    const path = join(folder, 'dist', isWorking ? 'working.cjs' : 'index.cjs');
    const isTrusted = this.trustsShipped && dirname(dirname(folder)) === TOOL_ROOT;
    return readStored(path, isTrusted) ?? (await this.rebuild(folder, path, isWorking));
  }

  private async rebuild(folder: string, path: string, isWorking: boolean): Promise<Build> {
    const [{ compile }, { isCurrentKit }] = await Promise.all([import('./compile.js'), import('./kit.js')]);
    const { code, map, workers, sources, kit } = await compile(folder, path, isWorking);
    if (!this.hasWarned && !isCurrentKit(kit)) {
      this.terminal.warn(
        `${displayPath(kit)} is from another version of adventkit. Run \`aoc init .\` in the workspace`,
      );
      this.hasWarned = true;
    }

    const trailer: Trailer = {
      identity: identityOf(path, code),
      sources: [...sources].map(([key, print]) => [relative(path, key), print]),
      workers,
    };
    const fault = await faultOf(async () => {
      await writeWhole(`${path}.map`, map, { fsync: false });
      await writeWhole(path, `${code}${TRAILER_MARK}${JSON.stringify(trailer)}\n`, { fsync: false });
    });
    return { path, code, workers, sources, ...(fault && { map, unsaved: fault.message }) };
  }
}

function readStored(path: string, isTrusted: boolean): Build | undefined {
  try {
    const text = readFileSync(path, 'utf8');
    const end = text.lastIndexOf(TRAILER_MARK);
    const code = text.slice(0, end);
    const trailer = JSON.parse(text.slice(end + TRAILER_MARK.length)) as Trailer;
    const sources = new Map(
      isTrusted ? [] : trailer.sources.map(([key, print]) => [resolve(path, key), print]),
    );
    const isCurrent = isTrusted || (trailer.identity === identityOf(path, code) && isFresh(sources));
    return isCurrent ? { path, code, workers: trailer.workers, sources } : undefined;
  } catch {
    return undefined;
  }
}

/** A build is void if the tool has changed, the folder has moved, or the code has been touched. */
function identityOf(path: string, code: string): string {
  return `${BUILD_ID} ${fingerprint(path)} ${fingerprint(code)}`;
}
