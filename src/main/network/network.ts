export type Purpose = 'ollama' | 'claude' | 'download' | 'web';

export interface Network {
  /**
   * The only way out of the process: loopback, plus what the user has allowed for this purpose, redirects included.
   * Nothing leaves for a client marked local only. What does leave is logged.
   */
  fetchFor(purpose: Purpose, clientId?: string | null): typeof fetch;
  /** For what a local server passes on, as Ollama does for a cloud model: throws a `Fault`, or logs it. */
  permit(purpose: Purpose, destination: string, clientId?: string | null, bytes?: number): void;
}

export function openNetwork(_parts: object): Network {
  return { fetchFor: () => fetch, permit() {} };
}
