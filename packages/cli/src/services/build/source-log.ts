import { statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { ancestors } from '../../base/ancestors.js';
import { fingerprint, fingerprintOf, lookupOf } from './fingerprint.js';

/** Collects the fingerprint of everything that decides what a build contains. */
export class SourceLog extends Map<string, string> {
  note(key: string): void {
    if (!this.has(key)) this.set(key, fingerprintOf(key));
  }

  /** Notes every place where an import is looked for, whether or not it is found there. */
  noteImport(specifier: string, from: string): void {
    if (isBuiltin(specifier)) return;
    if (specifier.startsWith('.') || isAbsolute(specifier)) return this.noteModule(resolve(from, specifier));
    const name = /^(@[^/]*\/)?[^/]*/.exec(specifier)![0];
    for (const folder of ancestors(from)) {
      // A manifest can name its own package, and give `#` imports their meaning.
      this.note(join(folder, 'package.json'));
      for (const path of new Set([name, specifier])) this.noteModule(join(folder, 'node_modules', path));
    }
  }

  /** Notes a file, or a folder that stands for one through its manifest or its index. */
  noteModule(path: string): void {
    this.note(lookupOf(path));
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
    this.note(join(path, 'package.json'));
    this.note(lookupOf(join(path, 'index')));
  }

  noteCompiled(path: string, content: Uint8Array): void {
    this.set(path, fingerprint(content));
    this.note(lookupOf(path));
    // The nearest manifest says whether the file is an ES module.
    for (const folder of ancestors(dirname(path))) {
      this.note(join(folder, 'package.json'));
      if (this.get(join(folder, 'package.json')) !== 'absent') break;
    }
  }
}
