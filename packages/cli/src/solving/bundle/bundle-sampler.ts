import { Fault } from '@adventkit/core/host';
import type { Samples } from '../../child/protocol.js';
import type { SolverProcess } from '../../services/solver/solver-process.js';
import { jobOn, type Solver, type SolverRequest } from '../../services/solver/solver.js';
import type { Sampler } from '../runnable.js';

/** A day does the same work each time, unless it is random, so only a drop below this share counts. */
const SAME_WORK = 0.9;

/** Samples one bundle, in a process of its own so that no other code affects what V8 makes of it. */
export class BundleSampler implements Sampler {
  private readonly child: SolverProcess;

  constructor(
    private readonly solver: Solver,
    private readonly request: SolverRequest,
    private readonly timeoutSeconds: number,
  ) {
    this.child = solver.start();
  }

  async sample(forMs: number): Promise<Samples> {
    const job = { kind: 'sample', ...jobOn(this.request), forMs } as const;
    const timeoutSeconds = this.timeoutSeconds && this.timeoutSeconds + Math.ceil(forMs / 1000);
    const ending = await this.child.perform(job, this.request.source.bytes, { timeoutSeconds });
    if (ending.type === 'died') throw new Fault(`the solution ${ending.failure.message}`);
    return ending.value;
  }

  async keepsResults(): Promise<boolean> {
    const child = this.solver.start();
    const job = { kind: 'count-work', ...jobOn(this.request) } as const;
    const ending = await child.perform(job, this.request.source.bytes, {
      timeoutSeconds: 3 * this.timeoutSeconds,
    });
    child.kill();
    return ending.type === 'done' && ending.value[1] < SAME_WORK * ending.value[0];
  }

  close(): void {
    this.child.kill();
  }
}
