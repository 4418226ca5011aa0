import 'reflect-metadata';
import * as tsyringe from 'tsyringe';
import { Fault } from '../fault.js';
import { Solution } from './solution.js';

/** A class that names a dependency. */
export type Token<Instance = unknown> = abstract new (...injected: never[]) => Instance;

/** A token, and the object that a run gets in its place. */
export type Replacement = readonly [token: Token, instance: unknown];

type Constructor = new (...injected: unknown[]) => unknown;

/** The `@inject` tokens of each class, by position. tsyringe has no public way to read its own. */
const declared = new WeakMap<object, (Token | undefined)[]>();

/** Marks a class whose constructor takes injected parameters. Each parameter needs `@inject`. */
export function injectable(): (target: Token) => void {
  return (target) => tsyringe.injectable()(target as Constructor);
}

/** Fills a constructor parameter with this run's instance of a class. */
export function inject(token: Token): ParameterDecorator {
  return (target, key, position) => {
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
  const container = tsyringe.container.createChildContainer();
  for (const [token, instance] of replacements) {
    if (instance === undefined)
      throw new Fault(`the replacement for ${token.name} is undefined. Give an object`);
    container.register(token as Constructor, { useFactory: () => instance });
  }
  register(container, target);
  return container.resolve(target as Constructor) as Instance;
}

/** Registers a class and all that it needs, one instance of each for the container. */
function register(container: tsyringe.DependencyContainer, target: Token): void {
  const type = target as Constructor;
  if (container.isRegistered(type)) return;
  container.register(type, { useClass: type }, { lifecycle: tsyringe.Lifecycle.ContainerScoped });

  const tokens = tokensOf(target);
  if (tokens.length === 0) return;
  // tsyringe would pass `undefined` to a subclass that only inherits its constructor's decorators.
  tokens.forEach((token, position) => inject(token)(target, undefined, position));
  injectable()(target);
  for (const token of tokens) register(container, token);
}

/** The tokens of the nearest constructor that takes parameters. Every parameter must have one. */
function tokensOf(target: Token): Token[] {
  const tokens = declared.get(target) ?? [];
  const count = Math.max(target.length, tokens.length);
  if (count === 0) return inheritedTokens(target);

  return Array.from({ length: count }, (_, position) => {
    const token = tokens[position];
    if (typeof token === 'function') return token;
    throw new Fault(
      `constructor parameter ${position + 1} of ${target.name} has nothing to inject. Put @inject(ItsClass) before it, and define that class above ${target.name}`,
    );
  });
}

function inheritedTokens(target: Token): Token[] {
  const parent = Object.getPrototypeOf(target) as Token;
  if (parent === Solution || parent === Function.prototype) return [];
  // Built-in classes report parameters that are optional, and a class that calls `super(…)` supplies its own.
  const isSupplied =
    String(parent).includes('[native code]') || /\bsuper\s*\((?!\s*\.\.\.)/.test(String(target));
  return isSupplied ? [] : tokensOf(parent);
}
