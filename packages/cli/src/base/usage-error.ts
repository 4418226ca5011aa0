import { Fault } from '@adventkit/core/host';

/** The command line is wrong, which gives exit status 2. */
export class UsageError extends Fault {}
