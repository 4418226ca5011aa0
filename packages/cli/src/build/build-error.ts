import { Fault } from '@adventkit/core/host';
import type { Sources } from './builder.js';

export class BuildError extends Fault {
  constructor(
    message: string,
    /** The files whose change could mend the build. */
    readonly sources: Sources,
  ) {
    super(message);
  }
}
