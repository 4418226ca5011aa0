import type { Worker } from 'node:worker_threads';
import { Pool } from '@adventkit/core';
import { collectWork, countPieces, Fault, performPiece, type Batch, type Work } from '@adventkit/core/host';
import { evaluate } from './load.js';
import { threadScript } from './node-modules.js';
import type { Bundle } from './protocol.js';

/** Where the threads of one batch meet: the next piece to take, and the first that is no longer wanted. */
const enum Slot {
  Next,
  End,
}

interface Order {
  readonly serial: number;
  /** The function's place among those that the bundle marks. */
  readonly work: number;
  readonly batch: Batch;
  readonly slots: Int32Array;
}

interface Piece {
  readonly serial: number;
  readonly index: number;
  readonly value?: unknown;
  readonly hasFailed?: boolean;
}

const MOST_PIECES = 2 ** 30;

/**
 * The pool under `aoc`. Every thread takes the next piece when it is free, and this one works too, so a short
 * batch is done before the others have started and loses nothing by them.
 */
export class ThreadPool extends Pool {
  private workers: Worker[] | undefined;
  private serial = 0;
  private waiting = 0;

  constructor(
    private readonly bundle: Bundle,
    private readonly works: readonly Work[],
  ) {
    super();
  }

  /** Each has a copy of the day's modules, which must not reach another part. */
  close(): void {
    for (const worker of this.workers ?? []) void worker.terminate();
  }

  protected override async perform(work: Work, original: Batch): Promise<unknown[]> {
    if (!this.works.includes(work))
      throw new Fault('threaded(…) must be called at the top of a module, not inside a part');
    const count = Math.min(countPieces(original), MOST_PIECES);
    if (count < 2) return super.perform(work, original);

    const batch = structuredClone(original);
    const slots = new Int32Array(new SharedArrayBuffer(8)).fill(count, Slot.End);
    const order = { serial: ++this.serial, work: this.works.indexOf(work), batch, slots };
    const pieces: Piece[] = [];
    const workers = (this.workers ??= this.start());
    for (const worker of workers) worker.postMessage(order);
    takePieces(work, order, (piece) => (pieces[piece.index] = piece));
    await this.collect(workers, order, pieces);

    // An error cannot cross from a thread whole, so the piece that failed first runs once more here.
    const values = pieces.slice(0, slots[Slot.End]).map(({ index, value, hasFailed }) => {
      if (!hasFailed) return value;
      performPiece(work, batch, index);
      throw new Fault(
        'a threaded function failed once and not again, so it keeps state between pieces. Move that state inside it',
      );
    });
    return batch.stopsAtFirst ? values.slice(-1) : values;
  }

  /** Waits until every piece that is still wanted has come in. */
  private async collect(workers: Worker[], { serial, slots }: Order, pieces: Piece[]): Promise<void> {
    let arrived = 0;
    const isComplete = (): boolean => {
      while (pieces[arrived]) arrived++;
      return arrived >= Atomics.load(slots, Slot.End);
    };
    if (isComplete()) return;
    const undo: (() => void)[] = [];
    this.waiting++;
    try {
      await new Promise<void>((resolve, reject) => {
        const take = (piece: Piece): void => {
          if (piece.serial === serial) pieces[piece.index] = piece;
          if (isComplete()) resolve();
        };
        const ended = (): void => reject(new Fault('a thread of the pool ended. Return a result or throw'));
        for (const worker of workers) {
          worker.on('message', take).on('error', reject).on('exit', ended).ref();
          undo.push(() => worker.off('message', take).off('error', reject).off('exit', ended));
        }
      });
    } finally {
      for (const step of undo) step();
      // Idle threads must not hide a promise that never settles.
      if (--this.waiting === 0) for (const worker of workers) worker.unref();
    }
  }

  private start(): Worker[] {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const size =
      Number(process.env.AOC_THREADS) || process.getBuiltinModule('node:os').availableParallelism();
    return Array.from({ length: size - 1 }, () => {
      const options = { eval: true, execArgv: [], resourceLimits: { stackSizeMb: 60 } };
      const worker = new Worker(threadScript('servePool', this.bundle), options).setMaxListeners(0);
      worker.unref();
      return worker;
    });
  }
}

/** The program of each other thread. */
export function servePool(bundle: Bundle): void {
  const port = process.getBuiltinModule('node:worker_threads').parentPort!;
  const works = collectWork(() => evaluate(bundle));
  port.on('message', (order: Order) =>
    takePieces(works[order.work]!, order, (piece) => port.postMessage(piece)),
  );
}

function takePieces(work: Work, { serial, batch, slots }: Order, deliver: (piece: Piece) => void): void {
  const endAfter = (index: number): void => {
    for (let end; (end = Atomics.load(slots, Slot.End)) > index + 1;)
      Atomics.compareExchange(slots, Slot.End, end, index + 1);
  };
  for (let index; (index = Atomics.add(slots, Slot.Next, 1)) < Atomics.load(slots, Slot.End);) {
    try {
      const value = performPiece(work, batch, index);
      if (batch.stopsAtFirst && value !== undefined) endAfter(index);
      deliver({ serial, index, value });
    } catch {
      endAfter(index);
      deliver({ serial, index, hasFailed: true });
    }
  }
}
