import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import { ancestors } from '../../base/ancestors.js';
import { displayPath } from '../../base/display-path.js';
import { KIT_FOLDER, TOOL_ROOT } from '../../base/tool.js';
import { KIT_NAME } from '../workspace.js';
import { fingerprintOf } from './fingerprint.js';
import { narrowed, suffixFor } from './library-entry.js';
import type { SourceLog } from './source-log.js';

const CHUNK_ENDING = '.adventkit.js';

/**
 * Matches every path but those of the library's shared files. There are dozens, and a hook that ran for each of them
 * would take most of a build's time. Their names are hashes of their content, so they need no fingerprint. esbuild's
 * patterns have no lookbehind, so this lists each way to differ from the ending.
 */
export const NOT_A_CHUNK = new RegExp(
  Array.from(
    CHUNK_ENDING,
    (mark, at) => `(^|[^${mark}])${CHUNK_ENDING.slice(at + 1).replaceAll('.', '\\.')}$`,
  ).join('|'),
);

/**
 * The one route to adventkit's libraries: the .adventkit/ of the plugin's workspace, which its editor and jest
 * read too. A plugin with no such folder above it gets the tool's own, of which that is a copy.
 */
export function kitFor(folder: string, sources: SourceLog): string {
  const candidates = folder.startsWith(join(TOOL_ROOT, 'plugins', sep)) ? [] : ancestors(folder);
  for (const kit of candidates.map((ancestor) => join(ancestor, KIT_NAME))) {
    sources.note(join(kit, 'core', 'package.json'));
    if (existsSync(join(kit, 'core', 'package.json'))) return kit;
  }
  return KIT_FOLDER;
}

export function isCurrentKit(kit: string): boolean {
  return fingerprintOf(join(kit, 'checksum')) === fingerprintOf(join(KIT_FOLDER, 'checksum'));
}

/** Core comes from the solver. Whoever imports a library gets the kit's, so that no class exists twice. */
export function resolveKit(kit: string, sources: SourceLog): Plugin {
  return {
    name: 'kit',
    setup(builder) {
      builder.onResolve({ filter: /^@adventkit\// }, ({ path: specifier, importer }) => {
        if (specifier === '@adventkit/core') return { path: specifier, external: true };
        const [, name = '', subject = 'index'] = specifier.split('/');
        if (!existsSync(join(KIT_FOLDER, name))) return undefined;
        const path = join(kit, name, `${subject}.js`);
        sources.note(path);
        if (existsSync(path)) {
          const suffix = name === 'lib' ? suffixFor(path, specifier, importer) : undefined;
          return { path, suffix, sideEffects: false };
        }
        const subjects = readdirSync(join(KIT_FOLDER, 'lib')).filter((entry) =>
          existsSync(join(KIT_FOLDER, 'lib', entry, 'index.d.ts')),
        );
        const text = existsSync(join(KIT_FOLDER, name, `${subject}.js`))
          ? `${displayPath(kit)} is from an older adventkit, and has no ${specifier}. Run \`aoc init .\` in the workspace`
          : `there is no ${specifier}. The subjects of @adventkit/lib/… are ${subjects.join(', ')}`;
        return { errors: [{ text }] };
      });
      builder.onLoad({ filter: /[\\/]lib[\\/]\w+\.js$/ }, ({ path, suffix }) =>
        suffix.startsWith('?only=') ? { contents: narrowed(path, suffix) } : undefined,
      );
    },
  };
}
