import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type * as Threads from 'node:worker_threads';
import type { Bundle } from './protocol.js';
import { noteUseOfNode } from './residue.js';

const READERS = ['readFile', 'readFileSync', 'createReadStream', 'open', 'openSync', 'existsSync'];
const WRITERS = ['writeFile', 'writeFileSync', 'appendFile', 'appendFileSync', 'createWriteStream'];

let onFile: ((path: string, isWritten: boolean) => void) | undefined;
let isSpying = false;

/** Tells of each file that a solution opens by its path, for `watch`. */
export function listenForFiles(listener: typeof onFile): void {
  onFile = listener;
}

/** Loads what a bundle has left out: Node's own modules, and whatever is named only at run time. */
export function requireFromNode(id: string, from: string, bundle: Bundle): unknown {
  noteUseOfNode();
  const exported: unknown = process.getBuiltinModule('node:module').createRequire(from)(id);
  if (/^(node:)?fs\b/.test(id) && onFile && !isSpying) spyOnFiles();
  return /^(node:)?worker_threads$/.test(id)
    ? withBundledWorkers(exported as typeof Threads, bundle)
    : exported;
}

/** This changes `fs` itself, which is safe because the process is not used again. */
function spyOnFiles(): void {
  isSpying = true;
  const fs = process.getBuiltinModule('node:fs');
  for (const module of [fs, fs.promises] as unknown as Record<string, (...args: unknown[]) => unknown>[]) {
    for (const name of [...READERS, ...WRITERS].filter((candidate) => candidate in module)) {
      const original = module[name]!;
      module[name] = (...args): unknown => {
        const [target, flags] = args;
        const isWritten =
          WRITERS.includes(name) ||
          (name.startsWith('open') && typeof flags === 'string' && /[wa+]/.test(flags));
        const path = pathOf(target);
        if (path && !path.includes('node_modules')) onFile?.(path, isWritten);
        return original(...args);
      };
    }
  }
}

/** Node cannot start TypeScript, so a `Worker` on one of the day's own files gets that file's bundle. */
function withBundledWorkers(threads: typeof Threads, bundle: Bundle): typeof Threads {
  class Worker extends threads.Worker {
    constructor(target: string | URL, options: Threads.WorkerOptions = {}) {
      const path = options.eval ? undefined : pathOf(target);
      const built = path && bundle.workers?.[relative(dirname(bundle.path), path).replace(/js$/, 'ts')];
      if (built) super(threadScript('runWorker', { ...bundle, ...built }), { ...options, eval: true });
      else super(target, options);
    }
  }
  return { ...threads, Worker };
}

/** The script of a thread that loads this program, and calls one of its exports with a bundle. */
export function threadScript(name: 'runWorker' | 'servePool', bundle: Bundle): string {
  return `require(${JSON.stringify(join(__dirname, 'launch-solver.cjs'))}).program.${name}(${JSON.stringify(bundle)})`;
}

function pathOf(target: unknown): string | undefined {
  if (typeof target === 'string') return resolve(target);
  return target instanceof URL && target.protocol === 'file:' ? fileURLToPath(target) : undefined;
}
