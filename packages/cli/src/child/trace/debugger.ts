import { Session, type Debugger, type Runtime } from 'node:inspector';

/** The debugger hands a value over by calling this global with it. */
const RECEIVER = '__adventkitReceive';

/** V8's debugger, for the thread that it runs on. It answers at once, and resumes when a listener returns. */
export class OwnDebugger {
  readonly session = new Session();
  private received: unknown;

  constructor() {
    Object.defineProperty(globalThis, RECEIVER, { value: (value: unknown) => (this.received = value) });
    this.session.connect();
  }

  ask<Answer>(method: string, params?: object): Partial<Answer> {
    let answer: Partial<Answer> = {};
    this.session.post(method, params, (_, result) => (answer = result ?? {}));
    return answer;
  }

  variablesIn({ object }: Debugger.Scope): [name: string, value: unknown][] {
    return Object.entries(this.valueOf(object) as object);
  }

  /** The value itself, of which the debugger gives only a description. */
  valueOf({ objectId, type, value, unserializableValue: text }: Runtime.RemoteObject): unknown {
    if (text !== undefined) return type === 'bigint' ? BigInt(text.slice(0, -1)) : Number(text);
    if (objectId === undefined) return value;
    const functionDeclaration = `function () { ${RECEIVER}(this); }`;
    this.ask('Runtime.callFunctionOn', { objectId, functionDeclaration });
    return this.received;
  }
}
