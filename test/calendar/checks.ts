import { InputError, Random } from '@adventkit/core';
import { labelOf, partsOf, sourceOf, textOf, type Plugin } from '@adventkit/core/host';
import { countsFor, first } from './counts.js';
import { generatorFault } from './generator.js';
import { Peer } from './peer.js';
import { describe, examplesOf, isLocatedError, type Case, type Subject } from './subject.js';
import { workingFaults } from './working.js';

const SAVED_FORMS: Record<string, (text: string) => string> = {
  'a BOM and CRLF': (text) => `\ufeff${text}\n`.replaceAll('\n', '\r\n'),
  'blank lines at the end': (text) => `${text}\n\n\n`,
  'trimmed line ends': (text) => text.replace(/ +$/gm, ''),
  'spaces after each line': (text) => `${text.replace(/$/gm, '  ')}\n \n`,
};

const JUNK = ['', '', '', ' ', '\n', '\n\n', ',', '-', '0', '7', 'x', '#', '.', 'é'];

/** Days whose input is like no other day's. */
const UNMISTAKABLE = ['2023/2', '2023/4'];

export interface Findings {
  /** The first fault that each check finds. */
  faults: string[];
  /** How many questions the peer was asked, and how many of them it answered. */
  peer?: { asked: number; answered: number };
}

export type Mode = 'short' | 'long' | 'working';

export async function check(day: Subject, all: readonly Plugin[], mode: Mode): Promise<Findings> {
  const isLong = mode === 'long';
  const counts = countsFor(day.plugin, isLong);
  if (mode === 'working') return { faults: await workingFaults(day, countsFor(day.plugin, true).worked) };
  const peer = isLong ? new Peer(day.plugin) : undefined;
  const examples = examplesOf(day.plugin);
  const cases = day.hasGenerator ? [...examples, day.generated(1, 0.002), day.generated(2, 0.02)] : examples;
  const others = all.filter(({ year, day: number }) => year !== day.plugin.year || number !== day.plugin.day);
  const faults = [
    partsOf(day.plugin).every((part) => examples.some(({ parts }) => parts.includes(part)))
      ? undefined
      : 'a part has no example',
    await savedFormFault(day, first(counts.saved, cases)),
    await foreignFault(
      day,
      others.filter((other) => UNMISTAKABLE.includes(labelOf(other))),
    ),
    await damageFault(day, first(counts.damaged, cut(cases))),
    await damageFault(day, first(counts.damaged, mutated(cases))),
    await damageFault(day, first(counts.damaged, foreign(day, new Random(day.plugin.day).shuffle(others)))),
    day.plugin.variant ? undefined : await generatorFault(day, counts.generated, peer),
    ...(await workingFaults(day, counts.worked)),
  ];
  return { faults: faults.filter((fault) => fault !== undefined), peer: peer?.tally };
}

async function savedFormFault(day: Subject, cases: Iterable<Case>) {
  for (const clean of cases) {
    const wanted = (await day.run(clean)).map(describe).join();
    for (const [form, save] of Object.entries(SAVED_FORMS)) {
      const text = save(clean.text);
      // A day sees nothing but what the loader gives it.
      if (textOf(sourceOf(text)) === clean.text) continue;
      const name = `${clean.name} with ${form}`;
      const found = (await day.run({ ...clean, name, text })).map(describe).join();
      if (found !== wanted) return `${name} gives ${found}, not ${wanted}`;
    }
  }
  return undefined;
}

async function foreignFault(day: Subject, others: readonly Plugin[]) {
  for (const other of foreign(day, others)) {
    const taken = (await day.run(other)).find((outcome) => !isLocatedError(outcome));
    if (taken) return `${other.name} is not refused at a line and column, but gives ${describe(taken)}`;
  }
  return undefined;
}

/** Whatever the input, a part gives an answer or a located error. */
async function damageFault(day: Subject, cases: Iterable<Case>) {
  for (const damaged of cases) {
    const name = `${damaged.name}, ${JSON.stringify(damaged.text.slice(-300))},`;
    try {
      const outcomes = await day.run({ ...damaged, name });
      const bad = outcomes.find((outcome) => outcome.kind !== 'answered' && !isLocatedError(outcome));
      if (bad)
        return `${name} gives part ${bad.part} neither an answer nor a located error: ${describe(bad)}`;
    } catch (error) {
      // The loader refuses what is left empty.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

function* foreign(day: Subject, others: readonly Plugin[]): Generator<Case> {
  for (const other of others) {
    const text = examplesOf(other)[0]?.text;
    if (text) yield { name: `the example of ${labelOf(other)}`, text, parts: partsOf(day.plugin) };
  }
}

function* cut(cases: readonly Case[]): Generator<Case> {
  const places = cases.flatMap((whole) => Array.from(whole.text, (_, end) => ({ whole, end })));
  for (const { whole, end } of new Random(1).shuffle(places)) {
    yield { ...whole, name: `${whole.name} cut short`, text: whole.text.slice(0, end) };
  }
}

/** Slips of the keyboard, and lines that are lost or doubled, as they are when `compare` shrinks an input. */
function* mutated(cases: readonly Case[]): Generator<Case> {
  const random = new Random(1);
  while (cases.length > 0) {
    const whole = random.pick(cases);
    const separator = random.pick(['', '', '\n']);
    const pieces = whole.text.split(separator);
    const insert = random.chance(0.5) ? [random.pick(pieces)] : separator ? [] : [random.pick(JUNK)];
    const text = pieces.toSpliced(random.int(0, pieces.length), random.int(0, 1), ...insert).join(separator);
    yield { ...whole, name: `${whole.name} with a slip`, text };
  }
}
