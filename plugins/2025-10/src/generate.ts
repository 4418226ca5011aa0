import { scaled, type Random } from '@adventkit/core';
import { range, sortBy, sum, times } from '@adventkit/lib/collections';
import { maskOf, Panel } from './panel.js';

/**
 * Machines of up to ten lights, whose lights and joltages can be reached. Every light is wired and some must come on,
 * no two buttons are alike, and at most three do only what others can. In a large input, some need over 100 presses.
 */
export function generate(random: Random, scale: number): string {
  const mostLights = Math.min(10, scaled(16, Math.sqrt(scale), 4));
  const mostPresses = Math.min(20, scaled(40, Math.sqrt(scale), 6));
  return times(scaled(165, scale, 3), () => {
    const lights = range(random.int(4, mostLights));
    const buttons = wiring(random, lights);
    const effect = (presses: number[]): number[] =>
      lights.map((light) => sum(buttons, (wires, button) => (wires.includes(light) ? presses[button]! : 0)));

    let diagram = '';
    while (!diagram.includes('#')) {
      diagram = effect(buttons.map(() => random.int(0, 1)))
        .map((toggles) => '.#'[toggles % 2])
        .join('');
    }
    const presses = buttons.map(() => random.int(0, mostPresses));
    presses[random.int(0, buttons.length - 1)] = random.int(1, mostPresses * (random.chance(0.4) ? 9 : 1));
    return `[${diagram}] ${buttons.map((wires) => `(${wires.join()})`).join(' ')} {${effect(presses).join()}}`;
  }).join('\n');
}

function wiring(random: Random, lights: number[]): number[][] {
  const count = lights.length + random.int(-2, 2);
  for (;;) {
    const buttons = times(count, () => sortBy(random.sample(lights, random.int(1, lights.length - 1))));
    const masks = buttons.map(maskOf);
    const isWhole = new Set(buttons.flat()).size === lights.length;
    if (isWhole && new Set(masks).size === count && new Panel(masks).spare <= 3) return buttons;
  }
}
