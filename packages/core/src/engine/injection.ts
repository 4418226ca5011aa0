import 'reflect-metadata';
import * as tsyringe from 'tsyringe';
import { Fault } from '../fault.js';

/** A class that names a dependency. */
export type Token<Instance = unknown> = abstract new (...injected: never[]) => Instance;

/** A token, and the object that a run gets in its place. */
export type Replacement = readonly [token: Token, instance: unknown];

type Constructor = new (...injected: unknown[]) => unknown;

/** The `@inject` tokens of each class, by position. tsyringe has no public way to read its own. */
const declared = new WeakMap<object, (Token | undefined)[]>();

/** Marks a class whose constructor takes injected parameters. Each parameter needs `@inject`. */
export function injectable(): (target: Token) => void {
  return (target) => {
    declared.set(target, declared.get(target) ?? []);
    tsyringe.injectable()(target as Constructor);
  };
}

/** Fills a constructor parameter with this run's instance of a class. */
export function inject(token: Token): ParameterDecorator {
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
  const tokens = tokensOf(target);
  const donor = tokens.length === 0 ? donorOf(target) : undefined;
  if (donor) {
    let instance: unknown;
    container.register(type, { useFactory: () => (instance ??= constructHeir(container, target, donor)) });
    return;
  }
  container.register(type, { useClass: type }, { lifecycle: tsyringe.Lifecycle.ContainerScoped });
  if (tokens.length > 0) injectable()(target);
  for (const token of tokens) register(container, token);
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
function donorOf(target: Token): Token | undefined {
  const parent = Object.getPrototypeOf(target) as Token | null;
  if (typeof parent !== 'function') return undefined;
  const tokens = declared.get(parent);
  return tokens && tokens.length + parent.length > 0 ? parent : donorOf(parent);
}

/**
 * Constructs a class that inherits injected parameters. Nothing tells an inherited constructor from one that calls
 * `super` with values of its own, so this watches the call, and fills it in only if it is empty.
 */
function constructHeir(container: tsyringe.DependencyContainer, target: Token, donor: Token): unknown {
  let heir = target;
  while (Object.getPrototypeOf(heir) !== donor) heir = Object.getPrototypeOf(heir) as Token;
  const resolve = (token: Token): unknown => {
    register(container, token);
    return container.resolve(token as Constructor);
  };
  const construct: ProxyHandler<Token>['construct'] = (_, given, made) => {
    Object.setPrototypeOf(heir, donor);
    return Reflect.construct(donor, given.length > 0 ? given : tokensOf(donor).map(resolve), made) as object;
  };
  Object.setPrototypeOf(heir, new Proxy(donor, { construct }));
  try {
    return new (target as Constructor)();
  } finally {
    Object.setPrototypeOf(heir, donor);
  }
}
