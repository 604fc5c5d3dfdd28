import type { KeyHome } from '@shared/calls/models';

/** The place of one key: its own name, and the environment variable that stands in for it. */
export interface KeySlot {
  name: string;
  variable: string;
}

/** Where API keys are kept. They never reach a plain file, a log, a trace or the renderer. */
export interface Keys {
  read(slot: KeySlot): Promise<{ key?: string; home: KeyHome }>;
  /** An empty key forgets the one that is kept. */
  write(slot: KeySlot, key: string): Promise<void>;
}

/** Keys from the environment, or held until the process ends. */
export function keysForThisRun(): Keys {
  const held = new Map<string, string>();
  return {
    async read({ name, variable }) {
      if (held.get(name)) return { key: held.get(name), home: 'this-run' };
      return process.env[variable] ? { key: process.env[variable], home: 'environment' } : { home: 'none' };
    },
    write: async ({ name }, key) => void held.set(name, key),
  };
}
