import { dirname, resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { partsOf, sourceOf, type Part } from '@adventkit/core/host';
import type { DayOutcome } from '../../child/protocol.js';
import type { Control } from '../../services/control.js';
import { examplesOf } from '../../services/examples-file.js';
import { isFile } from '../../services/programs/file-pattern.js';
import { untitled } from '../../services/programs/program-days.js';
import type { Way } from '../../services/programs/programs-file.js';
import type { NamedSource, Runnable } from '../runnable.js';
import { failureKind, missesFile } from './failure-kind.js';
import { otherEndings, type LineEnds } from './line-ends.js';
import type { Program, ReadingAid } from './program.js';
import { Programs } from './programs.js';
import { ShippedAid } from './shipped-aid.js';
import {
  commandsOf,
  directWays,
  foldersOf,
  missingFileIn,
  namesIn,
  readingWay,
  type Subject,
} from './ways.js';

/** A way that was tried, and what the program did. */
export interface Tried {
  readonly way: Way;
  readonly outcomes: readonly DayOutcome[];
  /** Whether what it did was seen to depend on the input that it was given. */
  readonly readsInput: boolean;
  /** The line ends that it needed, if the input's own did not do. */
  readonly lineEnds?: LineEnds;
}

export interface Search extends Control {
  /** The input to try it on. */
  readonly input: NamedSource;
  /** The owner's input. It is hidden, so that a program finds only what a way gives it. */
  readonly ownInput?: string;
  /** Ways that served other days. They are tried first. */
  readonly known?: readonly Way[];
  /** Ways that the owner may have written. They come before any other. */
  readonly stored?: readonly Way[];
  /** Another input of the owner's, whose line ends a generated one gets. */
  readonly lineEndsLike?: string;
}

export const EMPTY_INPUT: NamedSource = {
  name: 'an empty input',
  source: { bytes: new Uint8Array(), firstLine: 1 },
};

/** A wrong program may answer 0 to every puzzle and to an empty input, but is likely to fail on this. */
export const NONSENSE: NamedSource = { name: 'an input of nonsense', source: sourceOf('?\n\n?') };

/** Finds out how a program takes its input, by running it in a scratch copy of its repository. */
@injectable()
export class Discovery {
  constructor(@inject(Programs) private readonly programs: Programs) {}

  /** The first way in which its answers depend on the input. With none, it gives the attempt that explains most. */
  async find(subject: Subject, search: Search): Promise<Tried | undefined> {
    const shipped = this.programs.shipped(subject.puzzle);
    const aid = new ShippedAid(shipped);
    const tried = new Map<string, Tried>();
    const attempt = async (way: Way): Promise<Tried> => {
      const key = JSON.stringify([way.build, way.with, way.cwd, way.reads]);
      if (!tried.has(key)) tried.set(key, await this.try(subject, way, search, aid, shipped));
      return tried.get(key)!;
    };
    const isGood = ({ readsInput, outcomes }: Tried): boolean =>
      readsInput &&
      outcomes.some(
        (outcome) => outcome.kind === 'answered' || (outcome.kind === 'failed' && outcome.error.timedOut),
      );

    const commands = commandsOf(subject);
    const isOwn = (way: Way): boolean =>
      commands.some((own) => way.build === own.build && way.with!.startsWith(own.with!));
    const stored = (search.stored ?? []).map(({ with: command, build, cwd, reads, prints }) => ({
      build,
      with: command,
      prints,
      cwd,
      reads,
    }));
    for (const way of [...stored, ...(search.known ?? []).filter(isOwn)])
      if (isGood(await attempt(way))) return attempt(way);

    for (const command of commands) {
      const hints: Hints = {
        missing: [],
        mayOpenFile: command.build !== undefined || subject.code.file.endsWith('.pl'),
      };
      for (const { way, folder } of waysOf(subject, command, search.ownInput, hints)) {
        const result = await attempt(way);
        if (isGood(result)) return result;
        const message = messageOf(result.outcomes);
        if (/^the (program|build) needs \S+, which was not found/.test(message)) break;
        const path = missingFileIn(message, subject, folder);
        if (path && !way.reads) hints.missing.push([folder, path]);
        hints.mayOpenFile ||=
          missesFile(message) || !/^the program (ended with|printed nothing on)/.test(message);
      }
    }
    const worth = ({ readsInput, outcomes }: Tried): number =>
      4 * Number(readsInput) +
      2 * Number(outcomes.some(({ kind }) => kind === 'answered')) +
      Number(!missesFile(messageOf(outcomes)));
    return [...tried.values()].sort((a, b) => worth(b) - worth(a))[0];
  }

  private async try(
    subject: Subject,
    way: Way,
    search: Search,
    aid: ReadingAid,
    shipped?: Runnable,
  ): Promise<Tried> {
    const { puzzle, code } = subject;
    const { input, ownInput } = search;
    const day = {
      ...puzzle,
      title: untitled(puzzle.day),
      folder: dirname(code.file),
      shipped: false,
      program: { ...subject.program, ...way },
    };
    const hidden = [ownInput, input.path].flatMap((path) => (path === undefined ? [] : resolve(path)));
    const program = this.programs.of(day, {
      hidden,
      isProbe: true,
      aid,
      ownInput: ownInput ?? search.lineEndsLike,
    });
    const parts = partsOf(puzzle);

    const start = performance.now();
    let outcomes = await program.run({ input, parts }, search);
    const seconds = (performance.now() - start) / 1000;
    const right = await aid.answersTo(input, search);
    const isBeyondHelp = (): boolean =>
      missesFile(messageOf(outcomes)) ||
      outcomes.some((outcome) => outcome.kind === 'failed' && outcome.error.timedOut);
    if (missesFile(messageOf(outcomes)) && !outcomes.some(({ kind }) => kind === 'answered'))
      return { way, outcomes, readsInput: false };

    let lineEnds: LineEnds | undefined;
    if (!isRight(outcomes, right) && !isBeyondHelp() && right.size > 0) {
      const other = await withOtherEnding(program, input, parts, right, search);
      if (other) ({ outcomes, lineEnds } = other);
      // If it crashes on the input's ending, other inputs with that ending would not show that it reads them.
      else if (messageOf(outcomes)) program.lineEnds = otherEndings(program.lineEnds)[0]!;
    }

    // Each build of a program that holds its input takes long, and a right answer from a hidden file is proof enough.
    const isProven =
      way.reads !== undefined &&
      isRight(outcomes, right) &&
      (ownInput === undefined || way.build !== undefined);
    const control = { ...search, timeoutSeconds: Math.min(Math.ceil(2 * seconds) + 1, 3) };
    const example = shipped && examplesOf(shipped.plugin)[0];
    const others = [EMPTY_INPUT, ...(example ? [{ name: 'an example', source: example.load() }] : [])];
    const hasAnswered = outcomes.some(({ kind }) => kind === 'answered');
    for (const other of isProven ? [] : [...others, ...(hasAnswered ? [NONSENSE] : [])]) {
      if (
        summaryOf(await program.run({ input: other, parts }, control), outcomes) !==
        summaryOf(outcomes, outcomes)
      )
        return { way, outcomes, readsInput: true, lineEnds };
    }
    return { way, outcomes, readsInput: isProven, lineEnds };
  }
}

/** Tries the input with its other likely endings, and leaves the program with the first under which it is right. */
export async function withOtherEnding(
  program: Program,
  { name, source }: NamedSource,
  parts: readonly Part[],
  right: ReadonlyMap<Part, string>,
  control: Control,
): Promise<{ outcomes: DayOutcome[]; lineEnds: LineEnds } | undefined> {
  const before = program.lineEnds;
  for (const lineEnds of otherEndings(before)) {
    program.lineEnds = lineEnds;
    const outcomes = await program.run({ input: { name, source }, parts }, control);
    if (isRight(outcomes, right)) return { outcomes, lineEnds };
  }
  program.lineEnds = before;
  return undefined;
}

/** Whether it gave an answer, every answer is right, and nothing failed. */
export function isRight(outcomes: readonly DayOutcome[], right: ReadonlyMap<Part, string>): boolean {
  const written = outcomes.filter(({ kind, part }) => kind !== 'unwritten' && right.has(part));
  return (
    written.length > 0 &&
    written.every((outcome) => outcome.kind === 'answered' && outcome.answer === right.get(outcome.part))
  );
}

/** What the attempts so far have shown. */
interface Hints {
  /** The files that errors have named, each with the folder in which the program ran. */
  readonly missing: [folder: string, path: string][];
  /** A script complains of a file that it cannot open, while a compiled program may just crash. */
  mayOpenFile: boolean;
}

/** The likeliest first. The hints grow while the list is gone through. */
function* waysOf(
  subject: Subject,
  command: Way,
  ownInput: string | undefined,
  hints: Hints,
): Generator<{ way: Way; folder: string }> {
  const folders = subject.program.cwd === undefined ? foldersOf(subject) : foldersOf(subject).slice(0, 1);
  const reading = (folder: string, path: string): { way: Way; folder: string } => ({
    way: readingWay(subject, command, folder, path),
    folder,
  });
  const direct = (some: readonly string[]): { way: Way; folder: string }[] =>
    some.flatMap((folder) => directWays(subject, command, folder).map((way) => ({ way, folder })));

  yield* direct(folders.slice(0, 1));
  if (command.with!.includes('{}') && subject.program.reads === undefined) return yield* direct(folders);
  if (ownInput !== undefined) yield* folders.map((folder) => reading(folder, ownInput));
  yield* direct(folders.slice(1));
  if (!hints.mayOpenFile) return;
  // Its owner runs it where the file is. If that is nowhere, the folder that is nearest the source is likeliest.
  const likeliestFirst = (openings: Hints['missing']): { way: Way; folder: string }[] =>
    openings
      .toSorted(([a, x], [b, y]) => Number(isFile(y)) - Number(isFile(x)) || b.length - a.length)
      .map(([folder, path]) => reading(folder, path));
  yield* likeliestFirst(hints.missing);
  for (const name of namesIn(subject.code))
    yield* likeliestFirst(folders.map((folder) => [folder, resolve(folder, name)]));
}

function messageOf(outcomes: readonly DayOutcome[]): string {
  return outcomes.find((outcome) => outcome.kind === 'failed')?.error.message ?? '';
}

/** What a run did, to be held against the first. */
function summaryOf(outcomes: readonly DayOutcome[], first: readonly DayOutcome[]): string {
  const isSlow = (outcome: DayOutcome): boolean => outcome.kind === 'failed' && !!outcome.error.timedOut;
  return outcomes
    .map((outcome, index) => {
      // A slow program that ignores its input would only seem to differ, since this run gets less time than the first.
      const before = first[index]!;
      if (
        isSlow(outcome) &&
        before.kind === 'answered' &&
        first.some((each) => each.kind === 'answered' && each.solveNs > 1e9)
      )
        return before.answer;
      return outcome.kind === 'answered'
        ? outcome.answer
        : outcome.kind === 'failed'
          ? failureKind(outcome.error.message)
          : '';
    })
    .join('\n');
}
