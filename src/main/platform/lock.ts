import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

/** A holder renews its lock while it lives; one that was killed gives way after this long. */
const STALE_MS = 10_000;

async function acquire(path: string, signal?: AbortSignal): Promise<() => Promise<void>> {
  for (;;) {
    try {
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised() {} });
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === 'ELOCKED')) throw error;
      await setTimeout(50, undefined, { signal });
    }
  }
}

/** Runs `work` while no other process, and no other caller in this one, holds the lock beside `path`. */
export async function withLock<Result>(
  path: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const release = await acquire(path, signal);
  try {
    return await work();
  } finally {
    // A lock that went stale while the machine slept is no longer ours to release.
    await release().catch(() => {});
  }
}
