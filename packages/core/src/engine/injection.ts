import 'reflect-metadata';
import * as tsyringe from 'tsyringe';
import { Fault } from '../fault.js';
import { misuse } from '../misuse.js';

/** A class that names a dependency. */
export type Token<Instance = unknown> = abstract new (...injected: never[]) => Instance;

/** A token, and the object that a run gets in its place. */
export type Replacement = readonly [token: Token, instance: unknown];

type Constructor = new (...injected: unknown[]) => unknown;

/** The `@inject` tokens of each class, by position. tsyringe has no public way to read its own. */
const declared = new WeakMap<object, (Token | undefined)[]>();

/** Marks a class whose constructor takes injected parameters. Each parameter needs `@inject`. */
export function injectable(): (target: Token) => void {
  if (arguments.length > 0) throw new Fault('@injectable needs its brackets. Write @injectable()');
  return (target) => {
    declared.set(target, declared.get(target) ?? []);
    tsyringe.injectable()(target as Constructor);
  };
}

/** Fills a constructor parameter with this run's instance of a class. */
export function inject(token: Token): ParameterDecorator {
  if (arguments.length > 1) throw new Fault('@inject takes one class. Write @inject(ItsClass)');
  return (target, key, position) => {
    if (key !== undefined) {
      throw new Fault(
        `@inject is on ${String(key)}, but it fills only constructor parameters. Write constructor(@inject(${token?.name}) …)`,
      );
    }
    const tokens = declared.get(target) ?? [];
    tokens[position] = token;
    declared.set(target, tokens);
    tsyringe.inject(token as Constructor)(target, key, position);
  };
}

/** Resolves a class in a child container of its own, so that nothing injected outlives the instance. @internal */
export function instantiate<Instance>(
  target: Token<Instance>,
  replacements: readonly Replacement[],
): Instance {
  replacements.forEach(checkReplacement);
  const needsNothing = target.length === 0 && !declared.has(target) && !injectedBaseOf(target);
  if (needsNothing && !replacements.some(([token]) => token === target))
    return new (target as Constructor)() as Instance;

  const container = tsyringe.container.createChildContainer();
  for (const [token, instance] of replacements)
    container.register(token as Constructor, { useFactory: () => instance });
  return resolve(container, target) as Instance;
}

function checkReplacement(pair: Replacement): void {
  if (typeof pair?.[0] !== 'function')
    misuse('a replacement is a class and an object', pair, 'replace: [[Log, myLog]]');
  if (pair[1] === undefined)
    throw new Fault(`the replacement for ${pair[0].name} is undefined. Give an object`);
}

/** Gives the container's one instance of a class. Whatever it needs is registered on the way. */
function resolve(container: tsyringe.DependencyContainer, target: Token): unknown {
  const type = target as Constructor;
  if (!container.isRegistered(type)) {
    const argumentsOf = (owner: Token): unknown[] =>
      tokensOf(owner).map((token) => resolve(container, token));
    const construct = (): unknown => {
      const base = tokensOf(target).length === 0 && injectedBaseOf(target);
      return base
        ? constructSubclass(target, base, () => argumentsOf(base))
        : new type(...argumentsOf(target));
    };
    container.register(type, { useFactory: tsyringe.instanceCachingFactory(construct) });
  }
  return container.resolve(type);
}

/** The tokens of a class's own constructor. Every parameter must have one. */
function tokensOf(target: Token): Token[] {
  const tokens = declared.get(target) ?? [];
  return Array.from({ length: Math.max(target.length, tokens.length) }, (_, position) => {
    const token = tokens[position];
    if (typeof token === 'function') return token;
    throw new Fault(
      `constructor parameter ${position + 1} of ${target.name} has nothing to inject. Put @inject(ItsClass) before it, and define that class above ${target.name}`,
    );
  });
}

/** The nearest ancestor whose constructor is meant to be injected. */
function injectedBaseOf(target: Token): Token | undefined {
  const parent = Object.getPrototypeOf(target) as Token | null;
  if (typeof parent !== 'function') return undefined;
  const tokens = declared.get(parent);
  return tokens && tokens.length + parent.length > 0 ? parent : injectedBaseOf(parent);
}

/**
 * Constructs a class that declares no parameters, and extends one that has them injected. Its constructor may be
 * inherited, or may call `super` with values of its own, and nothing tells which. So for this one call, a class stands
 * between the two, and fills in the arguments if there are none.
 */
function constructSubclass(target: Token, base: Token, injected: () => unknown[]): unknown {
  let child = target;
  while (Object.getPrototypeOf(child) !== base) child = Object.getPrototypeOf(child) as Token;
  class Between extends (base as new (...given: unknown[]) => object) {
    constructor(...given: unknown[]) {
      super(...(given.length > 0 ? given : injected()));
    }
  }
  Object.setPrototypeOf(child, Between);
  try {
    return new (target as Constructor)();
  } finally {
    Object.setPrototypeOf(child, base);
  }
}
