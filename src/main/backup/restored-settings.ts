import type { Settings } from '@shared/settings';

/** The backup's settings, except that the network stays on only where it is on in both, and for the same address. */
export function restoredSettings(current: Settings, backedUp: Partial<Settings>): Settings {
  const restored = { ...current, ...backedUp };
  return {
    ...restored,
    firstRunDone: current.firstRunDone || restored.firstRunDone,
    allowClaude: current.allowClaude && restored.allowClaude,
    allowRemoteOllama:
      current.allowRemoteOllama && restored.allowRemoteOllama && current.ollamaHost === restored.ollamaHost,
    allowWeb: current.allowWeb && restored.allowWeb && current.outsideUrl === restored.outsideUrl,
  };
}
