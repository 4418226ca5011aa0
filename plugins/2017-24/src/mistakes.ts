import { mistakes } from '@adventkit/core';
import { maxBy, max, sum } from '@adventkit/lib';
import Working from './explain.js';

/** The strength of the bridge that starts with a component, and then always takes the strongest that fits. */
function greedyFrom(component: number[], port: number, components: number[][]): number {
  const [strength, others] = [sum(component), components.filter((other) => other !== component)];
  const fitting = others.filter((other) => other.includes(strength - port));
  if (fitting.length === 0) return strength;
  return (
    strength +
    greedyFrom(
      maxBy(fitting, (other) => sum(other)),
      strength - port,
      others,
    )
  );
}

export default mistakes(Working, [
  {
    name: 'always the strongest next',
    if: 'a bridge always goes on with the strongest component that fits, and the others are never tried',
    part1: (components) =>
      max(
        components.filter((first) => first.includes(0)),
        (first) => greedyFrom(first, 0, components),
      ),
  },
]);
