import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText, Fault, hasCode, messageOf } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';

/** A folder's files, by their paths below it. A folder that does not exist has none. */
export function readTree(folder: string): Map<string, string> {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = paths.filter(
    (path) => !/^(node_modules|dist)\b/.test(path) && statSync(join(folder, path)).isFile(),
  );
  // The built-in templates end in .template, which keeps npm, git and the linters from acting on them.
  return new Map(
    files.map((path) => [path.replace(/\.template$/, ''), decodeText(readFileSync(join(folder, path)))]),
  );
}

/** Fills in `{{name}}`, and keeps what is between `{{#name}}` and `{{/name}}` only if that value is set. */
export function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template
    .replace(
      /\{\{#(\w+)\}\}(\r?\n)?([^]*?)\{\{\/\1\}\}(\r?\n)?/g,
      (_, name: string, isBlock: string | undefined, body: string, end = '') =>
        // A section that starts on a line of its own takes its last line break along.
        (values[name] ? body : '') + (isBlock ? '' : (end as string)),
    )
    .replace(/\{\{(\w+)\}\}/g, (whole, name: string) => values[name] ?? whole);
}

export function writeTree(folder: string, files: Iterable<[string, string]>): void {
  for (const [path, content] of files) {
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    } catch (error) {
      if (!hasCode(error, 'ENOSPC', 'EDQUOT')) throw error;
      throw new Fault(`cannot write ${displayPath(join(folder, path))}: ${messageOf(error)}`);
    }
  }
}
