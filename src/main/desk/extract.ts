import { openReader, type Reading } from '../library/readers/reader';
import type { Spawn } from '../platform/worker';

/** What the library would read from a file. It needs no data folder, so it stands beside the desk. */
export async function extract(
  spawn: Spawn,
  path: string,
  options: { password?: string; signal?: AbortSignal },
): Promise<Reading> {
  const reader = openReader({ spawn });
  try {
    return await reader.read(path, options);
  } finally {
    reader.close();
  }
}
