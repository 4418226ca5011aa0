import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { hasCode, messageOf } from '../fault.js';
import { InputError } from './input-error.js';
import { decodeSource, MAX_INPUT_BYTES, tooLarge, type Source } from './loader.js';

/** There is no file. That fails one day, but only skips a day of many. */
export class MissingInput extends InputError {}

export function readSourceFile(path: string): Source {
  let descriptor: number;
  try {
    descriptor = openSync(path, 'r');
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR'))
      throw new MissingInput('the file does not exist. Check the path');
    throw new InputError(`the file cannot be read: ${messageOf(error)}`);
  }
  try {
    const stats = fstatSync(descriptor);
    if (stats.isDirectory()) throw new InputError('this is a folder, not a file. Name the input file in it');
    if (stats.size > MAX_INPUT_BYTES) throw tooLarge();
    return decodeSource(stats.isFile() ? readFileSync(descriptor) : readDevice(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

export async function readSourceStream(stream: AsyncIterable<Uint8Array>): Promise<Source> {
  const chunks = new Chunks();
  for await (const chunk of stream) chunks.add(chunk);
  return decodeSource(chunks.join());
}

/** A pipe or a device has no size to check beforehand, and may have no end. */
function readDevice(descriptor: number): Uint8Array {
  const chunks = new Chunks();
  const buffer = new Uint8Array(65_536);
  for (let length; (length = readSync(descriptor, buffer)) > 0;) chunks.add(buffer.slice(0, length));
  return chunks.join();
}

class Chunks {
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  add(chunk: Uint8Array): void {
    this.size += chunk.length;
    if (this.size > MAX_INPUT_BYTES) throw tooLarge();
    this.chunks.push(chunk);
  }

  join(): Uint8Array {
    return Buffer.concat(this.chunks);
  }
}
