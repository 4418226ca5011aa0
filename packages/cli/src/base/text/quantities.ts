/** A measured time, to about three digits. */
export function duration(ns: number): string {
  const [scale, unit] = ns >= 999.5e6 ? [1e9, 's'] : ns >= 999.5e3 ? [1e6, 'ms'] : [1e3, 'µs'];
  const value = ns / scale;
  return `${value.toFixed(value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2)} ${unit}`;
}

/** A time to wait, such as `2m 16s`. */
export function countdown(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const amounts = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const first = amounts.findIndex((amount) => amount > 0);
  return amounts
    .map((amount, i) => `${amount}${'dhms'[i]}`)
    .slice(first)
    .join(' ');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function bar(fraction: number, length: number, empty = '░'): string {
  const filled = Math.round(Math.min(Math.max(fraction || 0, 0), 1) * length);
  return '█'.repeat(filled) + empty.repeat(length - filled);
}
