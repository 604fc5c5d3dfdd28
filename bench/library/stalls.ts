import { existsSync, readFileSync } from 'node:fs';

const SCHEDULER = '/proc/thread-self/schedstat';
const reportsWaiting = existsSync(SCHEDULER);

/** The clock, less the time that this thread stood waiting for a processor, where the system tells it. */
function ownTime(): number {
  const waited = reportsWaiting ? Number(readFileSync(SCHEDULER, 'latin1').split(' ')[1]) / 1e6 : 0;
  return performance.now() - waited;
}

/** Starts to watch the main thread. The returned function stops, and gives its longest stall in milliseconds. */
export function watchStalls(): () => number {
  let [longest, last] = [0, ownTime()];
  const timer = setInterval(() => {
    const now = ownTime();
    [longest, last] = [Math.max(longest, now - last), now];
  }, 5);
  return () => {
    clearInterval(timer);
    return longest;
  };
}
