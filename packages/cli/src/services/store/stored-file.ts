import { Fault, formatJson, isRecord, readJson } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { withLock } from './lock.js';
import { writeWhole } from './write-whole.js';

/** The version of every stored file's format. */
export const FORMAT = 1;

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
        await writeWhole(this.path, formatJson({ format: FORMAT, ...content }), { mode: this.mode });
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

function damaged(path: string, why: string): Fault {
  return new Fault(
    `${displayPath(path)} is damaged (${why}) and was left as it is. Repair it, or move it away`,
  );
}
