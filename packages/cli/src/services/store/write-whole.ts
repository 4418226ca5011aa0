import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Fault, messageOf } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';

/** After a crash the file has its old content or its new, never a part of either. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  options: { mode?: number; fsync?: boolean } = {},
): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically.sync(path, typeof content === 'string' ? content : Buffer.from(content), { ...options });
  } catch (error) {
    throw new Fault(`cannot write ${displayPath(path)}: ${messageOf(error)}`);
  }
}
