import type { Peer } from './peer.js';
import { describe, type Subject } from './subject.js';

const SMALLEST = 0.002;
const SMALL_ENOUGH = 400;
const SCALES = [SMALLEST, 0.005, 0.01, 0.02, 0.05, 0.1, 0.3];

/** Every generated input is solved with no warning. With a peer, large inputs are tried too, and it must agree. */
export async function generatorFault(day: Subject, count: number, peer?: Peer): Promise<string | undefined> {
  const { noGenerator, fixedSize, peerFaults = [] } = day.exceptions;
  if (!day.hasGenerator) return noGenerator ? undefined : 'it has no generator';

  const [small, real] = [day.generated(1, SMALLEST).text, day.generated(1, 1).text];
  if (day.generated(1, SMALLEST).text !== small) return 'one seed gives two different inputs';
  if (!fixedSize && small.length > Math.max(SMALL_ENOUGH, real.length / 10)) {
    return `its smallest input has ${small.length} characters, and a real one ${real.length}`;
  }

  const rounds = Array.from({ length: count }, (_, index) => SCALES[index % SCALES.length]!);
  const scales = peer
    ? [SMALLEST, 1, 10, ...rounds.slice(1), ...Array<number>(Math.floor(count / 17)).fill(1)]
    : rounds;
  for (const [index, scale] of scales.entries()) {
    const input = day.generated(index + 1, scale);
    if (day.refuses(input.text)) return `${input.name}: allowsCut refuses it`;
    for (const outcome of await day.run(input)) {
      const { part } = outcome;
      const subject = `${input.name}: part ${part}`;
      if (outcome.kind !== 'answered') return `${subject} gives ${describe(outcome)}`;
      if (outcome.warnings) return `${subject} warns: ${outcome.warnings.join('; ')}`;
      if (outcome.answer.includes('\n')) return `${subject} draws no letters`;

      // The peer's integers and tables are sized for real inputs.
      const isExcused = peerFaults.some(
        (fault) => fault.part === part && scale < (fault.belowScale ?? Infinity),
      );
      if (!peer || scale > 1 || isExcused) continue;
      day.announce(`the peer, on ${input.name}`);
      const answer = peer.answer(part, input.text, scale, outcome.answer);
      if (answer !== undefined && answer !== outcome.answer)
        return `${subject} gives ${outcome.answer}, and the peer ${answer}`;
    }
  }
  return peer?.silence();
}
