import { setImmediate } from 'node:timers/promises';

const STRETCH_MS = 15;

/** Awaited inside a long loop, the returned function lets other work in whenever the loop has run for a stretch. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < STRETCH_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
