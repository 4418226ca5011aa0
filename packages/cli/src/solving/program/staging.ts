// Puts an input where a program will find it by itself, in a scratch copy of its repository.
import { dirname } from 'node:path';
import { decodeText, Fault } from '@adventkit/core/host';
import { ancestors } from '../../base/ancestors.js';
import { namesPath, redirected, type Move } from '../../services/programs/absolute-paths.js';
import { isFile } from '../../services/programs/file-pattern.js';
import { reachedFrom, sourcesLike } from '../../services/programs/imports.js';
import { codeOf, embedsFiles, type Code } from '../../services/programs/languages.js';
import type { Program } from '../../services/programs/program-days.js';
import { sourcesOf } from '../../services/programs/program-sources.js';
import type { Place } from '../../services/programs/scratch.js';
import { sourceText } from '../../services/programs/source-text.js';
import { holds } from '../../services/programs/tree.js';

/** Where a path of the repository is for one run. */
export type Placed = (path: string) => string;

export class Staging {
  private embeds?: boolean;
  private naming?: Code[];

  /** @param opens The files at which the program may open its input. */
  constructor(
    private readonly program: Program,
    private readonly code: Code | undefined,
    private readonly cwd: string,
    private readonly opens: readonly string[],
  ) {}

  /** Whether it finds its input by itself, and is handed none. */
  get isNeeded(): boolean {
    return this.opens.length > 0 || this.program.literal !== undefined;
  }

  /** Whether a compiler would put the input or its path into the program, which is then built for each input. */
  get hasInputInside(): boolean {
    const { code, program } = this;
    const embeds = (path: string): boolean => isFile(path) && embedsFiles(codeOf('', path));
    if (!code || !this.isNeeded) return false;
    return (this.embeds ??=
      program.literal !== undefined ||
      embedsFiles(code) ||
      sourcesOf(program).some(embeds) ||
      this.sourcesWithPaths.length > 0);
  }

  /** @param hidden Files that the copy is to lack. */
  into(place: Place, input: Uint8Array, hidden: readonly string[] = []): Placed {
    const { opens, cwd, code, sourcesWithPaths } = this;
    const { root, literal } = this.program;
    // Such a file may lie anywhere, as among its owner's downloads, and nothing around it is needed.
    const far = opens.filter(
      (path) => !holds(root, path) && sourcesWithPaths.some(({ text }) => namesPath(text, path)),
    );
    const [opened] = opens.filter((path) => !far.includes(path));
    const near = [...(code ? [dirname(code.file)] : []), cwd, ...(opened ? [dirname(opened)] : [])];
    const top = ancestors(root).find((folder) => near.every((path) => holds(folder, path)));
    if (!top) throw new Fault('the program and its input are on different drives. Put them on one');

    const copy = place.copyOf(top);
    copy.refresh(this, near);
    for (const path of hidden) copy.put(path);
    for (const path of opens) copy.put(path, input);
    const moves = [...far.map((path): Move => [path, place.input]), [root, copy.pathOf(root)] as const];
    for (const { file, text } of sourcesWithPaths) copy.put(file, Buffer.from(redirected(text, moves)));
    if (literal)
      copy.put(literal.file, Buffer.from(redirected(literal.sourceWith(decodeText(input)), moves)));
    return (path) => copy.pathOf(path);
  }

  /** The sources that it may run, as far as they have the absolute path of its input or of its repository. */
  private get sourcesWithPaths(): Code[] {
    const { code, program, opens } = this;
    if (!code || this.naming) return this.naming ?? [];
    const hasPath = (file: string): boolean => {
      const text = sourceText(file);
      return [program.root, ...opens].some((path) => namesPath(text, path));
    };
    // Following the imports takes longer, and most repositories have no such path at all.
    const files = sourcesLike(program).some(hasPath) ? [...reachedFrom([code.file], program)] : [];
    return (this.naming = files.filter(hasPath).map((file) => codeOf(program.root, file)));
  }
}
