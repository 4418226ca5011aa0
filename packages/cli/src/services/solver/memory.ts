import { readFileSync } from 'node:fs';

/** V8 limits its heap but not typed arrays, which could take the whole machine. Only Linux tells cheaply. */
export function takesTooMuchMemory(pid: number | undefined): boolean {
  const { totalmem } = process.getBuiltinModule('node:os');
  try {
    const kibibytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    return Number(kibibytes) * 1024 > Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;
  } catch {
    return false;
  }
}

/** Whether V8's last words say that it ran out of memory. */
export function isOutOfMemory(stderr: string): boolean {
  return /heap out of memory|Fatal (JavaScript|process) (invalid|out of memory|OOM)|Allocation failed/i.test(
    stderr,
  );
}
