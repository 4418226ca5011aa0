import { readFileSync } from 'node:fs';
import { decodeText } from '@adventkit/core/host';

export function sourceText(path: string): string {
  return decodeText(readFileSync(path));
}
