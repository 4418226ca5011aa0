import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '@adventkit/core/host';
import { applyEdits, modify } from 'jsonc-parser';

/**
 * A file of the user's, to be added to. Each byte is one character, so whatever is not edited goes back as it came, in
 * any encoding. Only UTF-16, which neither git nor npm can read, becomes UTF-8.
 */
export function readBytewise(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  return (bytes.includes(0) ? Buffer.from(decodeText(bytes)) : bytes).toString('latin1');
}

export function bytesOf(bytewise: string): Buffer {
  return Buffer.from(bytewise, 'latin1');
}

/** The text with those of the lines that it lacks added at its end. */
export function withLines(text: string, wanted: string): string {
  const present = splitBom(text)[1].split(/\r?\n/);
  const missing = wanted.split(/\r?\n/).filter((line) => line && !present.includes(line));
  if (missing.length === 0) return text;
  const newline = newlineOf(text);
  return `${text}${text === '' || text.endsWith('\n') ? '' : newline}${missing.join(newline)}${newline}`;
}

/** A JSON text with one value set, in the text's own layout. The other values keep their spelling. */
export function withValue(text: string, path: string[], value: unknown): string {
  const [bom, json] = splitBom(text);
  const indentation = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: !indentation.includes('\t'),
    tabSize: indentation.length,
    eol: newlineOf(json),
  };
  return bom + applyEdits(json, modify(json, path, value, { formattingOptions }));
}

function splitBom(text: string): [bom: string, rest: string] {
  return text.startsWith('\xef\xbb\xbf') ? [text.slice(0, 3), text.slice(3)] : ['', text];
}

function newlineOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
