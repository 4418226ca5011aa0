import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ancestors } from '../../base/ancestors.js';
import { TOOL_ROOT } from '../../base/tool.js';
import { TRACED_ANSWER, TRACED_FOLDER, TRACED_SECONDS, type Tracing } from '../../child/trace/protocol.js';
import { environment } from '../process-group.js';
import type { Code } from './languages.js';
import { upTo } from './tree.js';

const SCRIPTS = process.platform === 'win32' ? 'Scripts' : 'bin';
const TOOL_FOLDERS = [join('node_modules', '.bin'), join('.venv', SCRIPTS), join('venv', SCRIPTS)];

/**
 * The environment that a program's owner has in their editor or under `npm run`: the repository's own tools come
 * first, and adventkit's `tsx` and Node last.
 *
 * @param placed Where a folder of the repository is for this run.
 */
export function programEnvironment(
  code: Code | undefined,
  placed: (folder: string) => string,
): NodeJS.ProcessEnv {
  const env = environment();
  const folders = code ? upTo(code.root, dirname(code.file)) : [];
  const own = folders.flatMap((folder) => TOOL_FOLDERS.map((name) => join(folder, name))).filter(existsSync);
  const ours = ancestors(TOOL_ROOT)
    .map((folder) => join(folder, TOOL_FOLDERS[0]!))
    .filter(existsSync);
  // Windows spells it `Path`.
  const name = Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  env[name] = joined([...own, env[name], ...ours, dirname(process.execPath)]);

  const imports = code?.file.endsWith('.py') ? pythonRoots(code, folders).map(placed) : [];
  if (imports.length > 0) env.PYTHONPATH = joined([env.PYTHONPATH, ...imports]);
  const gopath = code?.file.endsWith('.go') ? gopathOf(code, folders) : undefined;
  if (gopath) Object.assign(env, { GO111MODULE: 'off', GOPATH: joined([placed(gopath), env.GOPATH]) });
  env.NODE_OPTIONS = preloading(env, join(TOOL_ROOT, 'dist', 'unbuffered.cjs'));
  // Python would leave __pycache__ in the repository, and lose what it has printed when it is stopped.
  return { PYTHONDONTWRITEBYTECODE: '1', PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8', ...env };
}

/** An environment in which Python and Node report the calls and variables of the code in a folder. */
export function withTracers(env: NodeJS.ProcessEnv, folder: string, tracing: Tracing): NodeJS.ProcessEnv {
  const tracers = join(TOOL_ROOT, 'dist', 'trace');
  return {
    ...env,
    [TRACED_FOLDER]: folder,
    [TRACED_ANSWER]: tracing.answer ?? '',
    [TRACED_SECONDS]: String(tracing.stopAfterSeconds ?? ''),
    PYTHONPATH: joined([tracers, env.PYTHONPATH]),
    NODE_OPTIONS: preloading(env, join(tracers, 'node.cjs')),
  };
}

/** The options under which Node loads this script before any program. */
function preloading({ NODE_OPTIONS = '' }: NodeJS.ProcessEnv, script: string): string {
  return `${NODE_OPTIONS} --require ${JSON.stringify(script)}`;
}

/** The folders above a script that hold a module which it imports. PyCharm finds such a module, and Python does not. */
function pythonRoots({ text }: Code, [own, ...above]: readonly string[]): string[] {
  const modules = Array.from(
    text.matchAll(/(?:^[ \t]*(?:from|import)\s+|import_module\(["'])(\w+)/gm),
    ([, module]) => module!,
  );
  const has = (folder: string, module: string): boolean =>
    existsSync(join(folder, `${module}.py`)) || existsSync(join(folder, module));
  const missing = modules.filter((module) => !has(own!, module));
  // With util/util.py, `import util` means the file, unless the source goes on to name it within its folder.
  const isInner = (folder: string, module: string): boolean =>
    existsSync(join(folder, module, `${module}.py`)) &&
    !new RegExp(`${module}(\\.| import .*)${module}|from ${module}\\.`).test(text);
  const roots = above.flatMap((folder) =>
    missing
      .filter((module) => has(folder, module))
      .flatMap((module) => (isInner(folder, module) ? [join(folder, module), folder] : folder)),
  );
  return [...new Set(roots)];
}

/** Before Go had modules, it looked for an imported package in the `src` folder of a path that people set themselves. */
function gopathOf({ text }: Code, folders: readonly string[]): string | undefined {
  if (folders.some((folder) => existsSync(join(folder, 'go.mod')))) return undefined;
  const imports = Array.from(
    text.matchAll(/^[ \t]*(?:import +)?(?:[\w.]+ +)?"([\w./-]+)"\s*$/gm),
    ([, path]) => path!,
  );
  const holdsPackage = (folder: string): boolean =>
    imports.some((path) => existsSync(path.startsWith('.') ? join(folder, path) : join(folder, 'src', path)));
  return folders.find(holdsPackage);
}

function joined(folders: readonly (string | undefined)[]): string {
  return folders.filter(Boolean).join(delimiter);
}
