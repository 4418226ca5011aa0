// Both directions block. A reply is out before the solution goes on, and so survives a hang or a crash,
// and nothing that a solution left behind can run between jobs.
import { readSync, writeSync } from 'node:fs';
import { CHANNEL, type Ending, type Job, type SolverEvent } from './protocol.js';

const { stringify } = JSON;

export function nextJob(): { job: Job; bytes: Uint8Array } {
  const [jsonLength, inputLength] = new Uint32Array(read(8).buffer);
  return { job: JSON.parse(read(jsonLength!).toString()) as Job, bytes: read(inputLength!) };
}

export function reply(message: SolverEvent | Ending): void {
  const bytes = Buffer.from(`${stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(CHANNEL, bytes, sent);
}

function read(length: number): Buffer {
  const bytes = Buffer.alloc(length);
  for (let got = 0; got < length;) {
    const count = readSync(CHANNEL, bytes, got, length - got, null);
    if (count === 0) process.kill(process.pid, 'SIGKILL');
    got += count;
  }
  return bytes;
}
