import type { KeyHome } from '@shared/calls/models';

/** Where the Claude key is kept. It never reaches a plain file, a log, a trace or the renderer. */
export interface Keys {
  read(): string | undefined;
  /** An empty key forgets the one that is kept. */
  write(key: string): void;
  home(): KeyHome;
}

/** A key from the environment, or one held until the process ends. */
export function keysForThisRun(): Keys {
  let held = '';
  return {
    read: () => held || process.env.ANTHROPIC_API_KEY || undefined,
    write(key) {
      held = key;
    },
    home: () => (held ? 'this-run' : process.env.ANTHROPIC_API_KEY ? 'environment' : 'none'),
  };
}
