import { Fault } from '@adventkit/core/host';
import type { Sources } from './fingerprint.js';

export class BuildError extends Fault {
  constructor(
    message: string,
    /** The files whose change could mend the build. */
    readonly sources: Sources,
  ) {
    super(message);
  }
}
