import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Fault, formatJson, hasCode, isRecord, messageOf, readJson } from '@adventkit/core/host';
import { displayPath } from '../workspace.js';

/** The version of every stored file's format. */
export const FORMAT = 1;

/** After this long without a sign of life, a lock's holder counts as killed. */
const STALE_LOCK_MS = 4000;

/** A JSON file with a format version. One that is damaged or too new is reported, and never written to. */
export class StoredFile<Content extends object> {
  constructor(
    readonly path: string,
    private readonly empty: () => Content,
    private readonly isValid: (content: Record<string, unknown>) => boolean,
    private readonly mode?: number,
  ) {}

  read(): Content {
    let content: unknown;
    try {
      content = readJson(this.path);
    } catch {
      // The parser's message quotes the file, which may hold the cookie.
      throw damaged(this.path, 'it cannot be read as JSON');
    }
    if (content === undefined) return this.empty();
    if (!isRecord(content)) throw damaged(this.path, 'it is not a JSON object');
    checkFormat(this.path, content.format);
    if (!this.isValid(content)) throw damaged(this.path, 'a field is missing or has the wrong type');
    return content as Content;
  }

  /** Reads, changes and writes under a lock, so that two commands at once lose nothing. */
  update<Value>(change: (content: Content) => Value): Promise<Value> {
    return withLock(this.path, async () => {
      const content = this.read();
      const before = JSON.stringify(content);
      const value = change(content);
      if (JSON.stringify(content) !== before) {
        await writeWhole(this.path, formatJson({ format: FORMAT, ...content }), this.mode);
      }
      return value;
    });
  }
}

export function checkFormat(path: string, format: unknown): void {
  if (typeof format === 'number' && format > FORMAT) {
    throw new Fault(
      `${displayPath(path)} has format ${format}, which is newer than this tool. Upgrade adventkit`,
    );
  }
  if (format !== FORMAT) throw damaged(path, 'it has no format version');
}

/** After a crash the file has its old content or its new, never a part of either. */
export async function writeWhole(path: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically.sync(path, typeof content === 'string' ? content : Buffer.from(content), { mode });
  } catch (error) {
    throw new Fault(`cannot write ${displayPath(path)}: ${messageOf(error)}`);
  }
}

export async function withLock<Value>(path: string, action: () => Promise<Value>): Promise<Value> {
  const { lock } = await import('proper-lockfile');
  let release: (() => Promise<void>) | undefined;
  while (!release) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      release = await lock(path, {
        realpath: false,
        stale: STALE_LOCK_MS,
        update: 1000,
        onCompromised: () => {},
      });
    } catch (error) {
      if (!hasCode(error, 'ELOCKED')) {
        throw new Fault(`cannot write to ${displayPath(dirname(path))}: ${messageOf(error)}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 10 + Math.random() * 40));
    }
  }
  try {
    return await action();
  } finally {
    await release().catch(() => {});
  }
}

function damaged(path: string, why: string): Fault {
  return new Fault(
    `${displayPath(path)} is damaged (${why}) and was left as it is. Repair it, or move it away`,
  );
}
