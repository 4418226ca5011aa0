import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault } from '@adventkit/core/host';
import { fingerprint, fingerprintOf } from '../build/fingerprint.js';
import type { Control } from '../control.js';
import { Settings } from '../store/settings.js';
import { buildErrorsIn } from './error-output.js';
import { runInShell, type Launch } from './shell.js';

/** A compiler may have many dependencies to build, and still must not hang the command. */
const BUILD_SECONDS = 600;

/** Runs programs' build commands, each once for each change of its sources. The products stay out of the repository. */
@injectable()
export class ProgramBuilds {
  /** One build runs at a time, since two may share files. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(@inject(Settings) private readonly settings: Settings) {}

  /** A folder that all of a repository's builds share. */
  cacheOf(root: string): string {
    return join(this.settings.cacheFolder, 'builds', nameOf(root));
  }

  /** Where the product of one build goes. The recipe is all that tells it from the repository's other builds. */
  outOf(root: string, recipe: string): string {
    return join(this.cacheOf(root), nameOf(recipe), 'program');
  }

  /** Builds, unless these sources are what the last build read. With no sources it cannot tell, and builds. */
  ensure(
    out: string,
    launch: Launch,
    sources: readonly string[],
    control: Pick<Control, 'signal'>,
  ): Promise<void> {
    const build = async (): Promise<void> => {
      const path = join(dirname(out), 'sources');
      const stamp = sources.map((source) => `${fingerprintOf(source)} ${source}\n`).join('');
      if (stamp && existsSync(path) && readFileSync(path, 'utf8') === stamp) return;
      // What an earlier build left must not pass for this one's.
      rmSync(dirname(out), { recursive: true, force: true });
      mkdirSync(dirname(out), { recursive: true });
      await runBuild(launch, control);
      writeFileSync(path, stamp);
    };
    return (this.last = this.last.then(build, build));
  }

  /** Makes the next use build again, for when the product has gone. */
  forget(out: string): void {
    rmSync(join(dirname(out), 'sources'), { force: true });
  }
}

export async function runBuild(launch: Launch, { signal }: Pick<Control, 'signal'>): Promise<void> {
  const { failure, missing, timedOut, stdout, stderr } = await runInShell(launch, {
    timeoutSeconds: BUILD_SECONDS,
    signal,
  });
  if (timedOut)
    throw new Fault(
      `the build did not end within ${BUILD_SECONDS} s. Run it yourself to see why: ${launch.command}`,
    );
  if (failure) throw new Fault(`the build ${failure}${missing ? '' : buildErrorsIn(`${stdout}${stderr}`)}`);
}

/** Two checksums, so that two builds do not come to share a folder. */
function nameOf(text: string): string {
  return [text, [...text].reverse().join('')]
    .map((each) => Number(fingerprint(each).split(':')[1]).toString(36))
    .join('');
}
