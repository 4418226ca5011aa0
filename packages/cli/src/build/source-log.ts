import { existsSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { fingerprint, fingerprintFile } from './fingerprint.js';

const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock'];

/** Collects the fingerprint of every file that decides what a build contains. */
export class SourceLog extends Map<string, string> {
  note(path: string): void {
    if (!this.has(path)) this.set(path, fingerprintFile(path));
  }

  noteCompiled(path: string, content: Uint8Array): void {
    this.set(path, fingerprint(content));

    // A package's manifest says which of its files an import means.
    const manifest = ancestors(dirname(path))
      .map((folder) => join(folder, 'package.json'))
      .find((candidate) => this.has(candidate) || existsSync(candidate));
    if (manifest) this.note(manifest);

    const installed = path.indexOf(`${sep}node_modules${sep}`);
    // An upgrade may leave the old version's files where they are, and only move a link.
    if (installed >= 0) for (const name of LOCKFILES) this.note(join(path.slice(0, installed), name));
    // `./grid` means grid.ts as soon as there is one, and no longer grid.js or grid/index.ts.
    else this.note(path.replace(/(?<![\\/]src)[\\/]index\.[jt]s$|\.js$/, '.ts'));
  }

  /** Notes where an import that failed may yet appear. */
  noteUnresolved(specifier: string, from: string): void {
    const stem = resolve(from, specifier.replace(/\.[jt]s$/, ''));
    const candidates = specifier.startsWith('.')
      ? [resolve(from, specifier), `${stem}.ts`, `${stem}.js`, join(stem, 'index.ts')]
      : ancestors(from).map((folder) => join(folder, 'node_modules', specifier, 'package.json'));
    for (const path of candidates) this.note(path);
  }
}

function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}
