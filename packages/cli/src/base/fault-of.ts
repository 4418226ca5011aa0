import { Fault } from '@adventkit/core/host';

/** What an action gives, or else the fault that it ends in. A bug still throws. */
export async function orFault<Value>(action: () => Value | Promise<Value>): Promise<Value | Fault> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** The fault that an action ends in, if it does. */
export async function faultOf(action: () => unknown): Promise<Fault | undefined> {
  const outcome = await orFault(action);
  return outcome instanceof Fault ? outcome : undefined;
}
